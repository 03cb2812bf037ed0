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
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** The stored form of a goal: {@code RULE seat=SEAT piece=CELL on=CELL,CELL moves=N}. */
final class GoalText {
  static final String WIN = "win";
  private static final String OWN = "own";
  private static final String ANY = "any";
  private static final List<String> CONDITIONS = List.of("seat", "piece", "on", "moves");

  private GoalText() {}

  static Goal read(State start, String text) {
    List<String> words =
        TypedText.words(text.toLowerCase(Locale.ROOT).replaceAll("(?U)\\s?([=,])\\s?", "$1"));
    if (words.isEmpty()) {
      throw LESSON.error("goal.form", text);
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
    if (words.get(0).equals(WIN)) {
      if (!conditions.isEmpty()) {
        throw LESSON.error("goal.win-alone");
      }
      return Goal.win(start, Integer.parseInt(moves));
    }
    Board board = start.referee().board();
    Cell piece = cell(board, conditions.get("piece"));
    String seat = conditions.getOrDefault("seat", usualSeat(start, piece));
    Reason rule = Reason.of(words.get(0));
    // A game's own rule of that name comes first.
    boolean owning = rule.id().equals(OWN) && !isRule(start.referee(), rule);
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
        Integer.parseInt(moves));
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
