package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;

/**
 * The stored form of a goal: {@code RULE seat=SEAT piece=CELL on=CELL,CELL moves=N}, or {@code
 * good-move among=MOVE,MOVE}.
 */
final class GoalText {
  static final String WIN = "win";
  private static final String OWN = "own";
  private static final String STOP_WIN = "stop-win";
  private static final String GOOD_MOVE = "good-move";
  private static final String AMONG = "among=";
  private static final String ANY = "any";
  private static final List<String> CONDITIONS = List.of("seat", "piece", "on", "moves");

  private GoalText() {}

  static Goal read(State start, String text) {
    List<String> words =
        TypedText.words(text.toLowerCase(Locale.ROOT).replaceAll("(?U)\\s?([=,])\\s?", "$1"));
    if (words.isEmpty()) {
      throw LESSON.error("goal.form", text);
    }
    Reason rule = Reason.of(words.get(0));
    // A game's own rule of the same name comes first.
    String builtIn = isRule(start.referee(), rule) ? "" : rule.id();
    if (builtIn.equals(GOOD_MOVE)) {
      return goodMove(start, words.subList(1, words.size()));
    }
    Map<String, String> conditions = new HashMap<>();
    for (String word : words.subList(1, words.size())) {
      String[] pair = word.split("=", 2);
      if (pair.length < 2
          || !CONDITIONS.contains(pair[0])
          || conditions.put(pair[0], pair[1]) != null) {
        throw LESSON.error("goal.condition", word, CONDITIONS);
      }
    }
    String moves = conditions.remove("moves");
    if (moves == null || !moves.matches("[0-9]{1,6}")) {
      throw LESSON.error("goal.form", text);
    }
    if (words.get(0).equals(WIN) || builtIn.equals(STOP_WIN)) {
      boolean winning = words.get(0).equals(WIN);
      if (!conditions.isEmpty()) {
        throw LESSON.error(winning ? "goal.win-alone" : "goal.stop-win-alone");
      }
      int count = Integer.parseInt(moves);
      return winning ? Goal.win(start, count) : Goal.stopWin(start, count);
    }
    Board board = start.referee().board();
    Cell piece = cell(board, conditions.get("piece"));
    String seat = conditions.getOrDefault("seat", usualSeat(start, piece));
    boolean owning = builtIn.equals(OWN);
    if (!owning && !isRule(start.referee(), rule)) {
      throw LESSON.error("goal.unknown-rule", rule.id());
    }
    String on = conditions.get("on");
    return new Goal(
        start,
        owning ? Goal.Kind.OWN : Goal.Kind.RULE,
        owning ? null : rule,
        seat.equals(ANY) ? null : board.seat(seat),
        piece,
        on == null ? List.of() : Stream.of(on.split(",", -1)).map(board::cell).distinct().toList(),
        List.of(),
        Integer.parseInt(moves));
  }

  private static Goal goodMove(State start, List<String> conditions) {
    if (conditions.size() != 1 || !conditions.get(0).startsWith(AMONG)) {
      throw LESSON.error("goal.good-form");
    }
    return Goal.goodMove(
        start,
        Stream.of(conditions.get(0).substring(AMONG.length()).split(",", -1))
            .filter(move -> !move.isEmpty())
            .map(move -> legal(start, move))
            .distinct()
            .toList());
  }

  private static Move legal(State start, String written) {
    Trial trial = Trial.of(start, start.referee().board().path(written));
    Refusal refusal = trial.refusal();
    if (refusal != null) {
      throw LESSON.error("goal.good-illegal", written, refusal.text());
    }
    return trial.move();
  }

  private static String usualSeat(State start, @Nullable Cell piece) {
    return piece == null ? start.position().toMove().id() : ANY;
  }

  private static @Nullable Cell cell(Board board, @Nullable String name) {
    return name == null ? null : board.cell(name);
  }

  /** Whether a goal or a question can name a rule. */
  static boolean isRule(Referee referee, Reason rule) {
    return referee.card().entry(rule) != null || rule.equals(Reason.NO_MOVE);
  }

  static String write(Goal goal) {
    Reason rule = goal.rule();
    if (goal.kind() == Goal.Kind.WIN) {
      return WIN + " moves=" + goal.moves();
    } else if (goal.kind() == Goal.Kind.STOP_WIN) {
      return STOP_WIN + " moves=" + goal.moves();
    } else if (goal.kind() == Goal.Kind.GOOD_MOVE) {
      return goal.good().stream()
          .map(Move::toString)
          .collect(Collectors.joining(",", GOOD_MOVE + " " + AMONG, ""));
    }
    String seat = goal.seat() == null ? ANY : goal.seat().id();
    String on = goal.on().stream().map(Cell::name).collect(Collectors.joining(","));
    return (rule == null ? OWN : rule.id())
        + (seat.equals(usualSeat(goal.start(), goal.piece())) ? "" : " seat=" + seat)
        + (goal.piece() == null ? "" : " piece=" + goal.piece())
        + (on.isEmpty() ? "" : " on=" + on)
        + " moves="
        + goal.moves();
  }
}
