package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.record.Records.READER;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** What must hold for every game, however it is spelt. */
class ReaderPropertiesTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 300) / 10;

  /** A move as it is to be typed. */
  private record Ply(int count, Seat seat, List<Cell> cells) {
    String joined(String joint) {
      return String.join(joint, cells.stream().map(Cell::name).toList());
    }
  }

  private static final List<String> JOINTS =
      List.of("-", "x", "–", " - ", " to ", " -> ", "→", " => ", " nach ", " \uf0e0 ", " ", "");

  /** Each has a place for the move's number, its seat, its player and the move. */
  static final List<String> LAYOUTS =
      List.of(
          "%4$s\n",
          "%4$s, ",
          "%1$d. %4$s ",
          "%1$d. %4$s {a note}\n",
          "%1$d) %4$s\n",
          "%1$d. %4$s good move\n",
          "%1$d. %4$s (not sure)\nWe thought for a while.\n",
          "Move %1$d: %4$s\n",
          "• %4$s\n",
          "- %4$s\r\n",
          "a) %4$s\n",
          "%2$s: %4$s\n",
          "%2$s %4$s\n",
          "%2$s plays %4$s.\n",
          "%3$s: %4$s\n",
          "%1$d. %3$s %4$s\n",
          "%1$d,%2$s,%4$s,\n",
          "\"%3$s\";\"%4$s\"\n",
          "%1$d\t%4$s\n");

  private static List<State> game(Referee referee, Random random, int plies) {
    List<State> states = new ArrayList<>(List.of(referee.start()));
    for (State last = states.get(0); states.size() <= plies && last.moveCount() > 0; ) {
      last = last.play(random.nextInt(last.moveCount()));
      states.add(last);
    }
    return states;
  }

  private static Ply ply(State after) {
    return new Ply(after.ply(), after.previous().position().toMove(), after.lastMove().cells());
  }

  private static String type(String id, List<Ply> plies, String layout, String joint) {
    StringBuilder text = new StringBuilder("[Variant \"" + id + "\"]\n");
    for (Ply ply : plies) {
      String player = List.of("Ana Roe", "Ben", "Cem Doe", "Dana").get(ply.seat.index());
      text.append(
          String.format(
              Locale.ROOT, layout, ply.count, Tags.player(ply.seat), player, ply.joined(joint)));
    }
    return text.toString();
  }

  /** Returns a cell or two that neither are a legal move nor begin one. */
  private static List<Cell> illegal(State state, Random random) {
    List<Cell> cells = state.referee().board().cells();
    while (true) {
      Cell from = random.nextBoolean() ? state.move(0).from() : pick(cells, random);
      Cell to = pick(cells, random);
      List<Cell> path = state.move(0).isPlacing() ? List.of(to) : List.of(from, to);
      if ((to != from || path.size() == 1)
          && state.moves().stream()
              .map(Move::cells)
              .noneMatch(
                  legal -> path.size() == 1 ? legal.get(0) == to : legal.containsAll(path))) {
        return path;
      }
    }
  }

  private static <T> T pick(List<T> list, Random random) {
    return list.get(random.nextInt(list.size()));
  }

  @Test
  void anIllegalMoveAnywhereInAnySpellingIsAProblem() {
    Random random = new Random(4);
    for (int round = 0; round < Math.max(1, ROUNDS / 15); round++) {
      for (String id : TestGames.ids()) {
        Referee referee = TestGames.referee(id);
        for (String layout : LAYOUTS) {
          for (String joint : referee.board().isPlacingOnly() ? List.of("-") : JOINTS) {
            // 112 may be 1-12 or 11-2, so it is no spelling that a test can insist on.
            if (!joint.isEmpty() || !referee.board().isNumbered()) {
              // Pieces slide only after eighteen placings.
              int length = referee.board().hasReserves() ? 26 : 12;
              checkSpelling(
                  game(referee, random, length), plies -> type(id, plies, layout, joint), random);
            }
          }
        }
      }
    }
  }

  private static void checkSpelling(
      List<State> states, Function<List<Ply>, String> typist, Random random) {
    List<Ply> plies =
        new ArrayList<>(states.stream().skip(1).map(ReaderPropertiesTest::ply).toList());
    String legal = typist.apply(plies);
    assertThat(clean(legal).root().end().replay().position().toString())
        .as(legal)
        .isEqualTo(states.get(plies.size()).position().toString());

    // On an empty board every placing is legal.
    int first = states.get(0).referee().board().hasReserves() ? 1 : 0;
    int at = first + random.nextInt(plies.size() - first);
    Ply wrong = new Ply(at + 1, plies.get(at).seat, illegal(states.get(at), random));
    switch (random.nextInt(3)) {
      case 0 -> plies.add(at, wrong);
      case 1 -> plies.set(at, wrong);
      default -> {
        plies.subList(at, plies.size()).clear();
        plies.add(wrong);
      }
    }
    String text = typist.apply(plies);
    Reading reading =
        READER.read(text).stream().filter(r -> !r.problems().isEmpty()).findFirst().orElse(null);
    assertThat(reading).as(text).isNotNull();
    String saved = RecordWriter.write(reading.require());
    assertThat(READER.read(saved).get(0).problems()).as(saved).isNotEmpty();
  }

  /** Writes a game with words, commands and variations, without the writer's help. */
  private static final class Author {
    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private int words;

    Author(String id, Random random) {
      this.random = random;
      String gap = pick(List.of("\n", " "), random);
      text.append("[Event \"w0\"]").append(gap).append("[Variant \"" + id + "\"]").append(gap);
      comment();
      line(TestGames.referee(id).start(), 8, 0);
      text.append("*\n");
    }

    private String word() {
      return "w" + (char) ('a' + words / 26 % 26) + (char) ('a' + words++ % 26) + "x";
    }

    private void comment() {
      switch (random.nextInt(9)) {
        case 0 -> text.append("{" + word() + " " + word() + "} ");
        case 1 ->
            text.append(
                "{" + word() + "\n\n[%note " + word() + " [" + word() + "]]\n\n" + word() + "} ");
        case 2 -> text.append("{[%clk 0:01] " + word() + "} {" + word() + "} ");
        case 3 -> text.append("(" + word() + " " + word() + ") ");
        case 4 -> text.append("[" + word() + "] {" + word() + "}\n");
        default -> {}
      }
    }

    private void line(State start, int plies, int depth) {
      State state = start;
      for (int ply = 0; ply < plies && state.moveCount() > 0; ply++) {
        State after = state.play(random.nextInt(state.moveCount()));
        text.append(after.ply() + 20).append(". ").append(after.lastMove());
        text.append(pick(List.of(" ", " ", "! ", "?! $14 ", " $7 "), random));
        comment();
        // A variation on a variation's first move is saved as one more of their common move.
        while (depth < 2 && (ply > 0 || depth == 0) && random.nextInt(4) == 0) {
          text.append('(');
          comment();
          line(state, 1 + random.nextInt(3), depth + 1);
          text.append(") ");
          comment();
        }
        state = after;
      }
    }
  }

  @Test
  void oneBracketMoreOrLessLosesNoMoveInSilence() {
    Random random = new Random(5);
    int flagged = 0;
    for (int round = 0; round < ROUNDS * 2; round++) {
      String text = new Author(pick(TestGames.ids(), random), random).text.toString();
      List<String> moves = moves(clean(text));
      for (MatchResult bracket : Pattern.compile("[(){}\\[\\]]").matcher(text).results().toList()) {
        for (String instead : List.of("", bracket.group().repeat(2))) {
          String damaged =
              text.substring(0, bracket.start()) + instead + text.substring(bracket.end());
          List<Reading> readings = READER.read(damaged);
          if (readings.stream().allMatch(reading -> reading.problems().isEmpty())) {
            assertThat(moves(readings.get(0).require())).as(damaged).isEqualTo(moves);
          } else {
            flagged++;
          }
        }
      }
    }
    assertThat(flagged).isGreaterThan(ROUNDS * 20);
  }

  private static List<String> moves(GameRecord record) {
    return record.nodes().stream().map(node -> node.ply() + " " + node.move()).toList();
  }

  @Test
  void savingKeepsEveryWordInItsPlace() {
    Random random = new Random(6);
    for (int round = 0; round < ROUNDS * 10; round++) {
      String id = pick(TestGames.ids(), random);
      String text = new Author(id, random).text.toString();
      String saved = RecordWriter.write(assertSurvivesSaving(clean(text)));

      assertThat(words(saved)).as("%s%n%s", text, saved).isEqualTo(words(text));
      if (List.of("english", "international").contains(id)) {
        PdnGrammar.assertFollowedBy(saved);
      }
    }
  }

  /**
   * Words, commands, paragraphs, numbers, first cells, signs and the ends of variations, in order.
   */
  private static List<String> words(String record) {
    String moves =
        record
            .replaceAll("\\[[A-Z]\\w+ \"[^\"]*\"]\\s*", "")
            .replaceAll("\\((w\\w+ w\\w+)\\)", "$1");
    return Pattern.compile(
            "w[a-z]{2}x|%\\w+|\n\n|\\d+(?=\\.)|(?<=\\. )[a-z]?\\d+|[!?]+|\\$\\d+|[()]")
        .matcher(moves)
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
