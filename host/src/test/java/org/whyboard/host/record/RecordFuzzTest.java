package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.record.Records.OUTWIT;
import static org.whyboard.host.record.Records.READER;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;
import static org.whyboard.host.record.Records.read;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

@Timeout(600)
class RecordFuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 300);
  private static final String KINGS = "[FEN \"B:WK32:BK1\"] ";
  private static final List<String> SHUFFLE = List.of("1-5 ", "32-28 ", "5-1 ", "28-32 ");
  private static final List<String> NOISE =
      List.of(
          "(",
          ")",
          "{",
          "}",
          "[",
          "]",
          "\"",
          "\\",
          "\n",
          "\r",
          "\n\n",
          ";",
          "%",
          "\n%",
          "*",
          " 1-0 ",
          " ",
          "-",
          "x",
          ":",
          ",",
          ".",
          "...",
          "!",
          "?",
          "$",
          "$99999999999",
          "[%",
          "[%cal G]",
          "K",
          "0",
          "99999999999",
          " word ",
          " (a note) ",
          " a1-a2 ",
          " 1. ",
          "&#",
          "é",
          "\0",
          "½",
          "=",
          " to ",
          " Light: ",
          "\nAna ",
          " -- ",
          " f4 ",
          " 11 ",
          " d3",
          "c4",
          "xd2",
          " PA ",
          " pass ",
          " 34-30 ",
          " - ",
          "\t",
          "N",
          " ± ",
          " /FEN \"B:W9:B1\"/ ",
          "[%note ",
          "[%lead-in ",
          "{[%unread ",
          "\n[A b \"c\"]\n");

  @Test
  void damagedRecordsAreReadOrRefusedAndWhatIsReadSurvivesSaving() {
    Random random = new Random(2);
    int read = 0;
    for (String id : TestGames.ids()) {
      Referee referee = TestGames.referee(id);
      for (int round = 0; round < ROUNDS; round++) {
        String text = RecordWriter.write(Records.random(referee, random, 12));
        byte[] bytes = damage(text, random).getBytes(StandardCharsets.UTF_8);
        if (round % 10 == 0) {
          bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        read += check(bytes);
      }
    }
    assertThat(read).isGreaterThan(ROUNDS * 3);
  }

  private static int check(byte[] bytes) {
    RecordFile file;
    try {
      file = RecordFile.of("fuzz", bytes);
    } catch (InputException refused) {
      assertThat(refused).hasMessageContaining("fuzz");
      return 0;
    }
    int read = 0;
    StringBuilder joined = new StringBuilder();
    for (int index = 0; index < file.size(); index++) {
      joined.append(file.text(index).text());
      Reading reading = file.load(index, READER);
      reading.problems().forEach(problem -> problem.describe().in(Locale.ROOT));
      // With neither a tag nor a move, a saved copy has nothing from which to guess its game.
      GameRecord record = reading.record();
      if (record != null && (record.root().next() != null || namesItsGame(record))) {
        reading.require().nodes().forEach(Node::shapes);
        assertSurvivesSaving(reading.require());
        read++;
      }
    }
    assertThat(joined).hasToString(Encoding.decode(bytes));
    return read;
  }

  private static boolean namesItsGame(GameRecord record) {
    return GameRecord.namingTags(record.referee()).keySet().stream()
        .allMatch(name -> record.tag(name) != null);
  }

  @Test
  void damagedPositionsAreReadOrRefused() {
    Random random = new Random(3);
    int refused = 0;
    for (String id : TestGames.ids()) {
      Referee referee = TestGames.referee(id);
      Dialect dialect = referee.game().dialect();
      Position start = referee.start().position();
      for (int round = 0; round < ROUNDS * 5; round++) {
        boolean foreign = dialect != null && random.nextBoolean();
        try {
          Position position =
              dialect != null && foreign
                  ? dialect.readSetup(referee.board(), damage(dialect.writeSetup(start), random))
                  : referee.board().position(damage(start.toString(), random));
          assertThat(referee.board().position(position.toString())).isEqualTo(position);
          referee.start(position).steps();
        } catch (InputException e) {
          refused++;
        }
      }
    }
    assertThat(refused).isBetween(ROUNDS, ROUNDS * 5 * TestGames.ids().size() - 1);
  }

  private static String damage(String text, Random random) {
    StringBuilder damaged = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
      int at = random.nextInt(damaged.length() + 1);
      int end = Math.min(damaged.length(), at + (random.nextBoolean() ? 0 : random.nextInt(5)));
      damaged.replace(
          at, end, random.nextInt(4) == 0 ? "" : NOISE.get(random.nextInt(NOISE.size())));
    }
    return damaged.toString();
  }

  @Test
  void aLineMayHaveTenThousandPliesAndNoMore() {
    String longest = KINGS + String.join("", SHUFFLE).repeat(Limits.PLIES / 4);
    GameRecord record = assertSurvivesSaving(clean(longest)).copy();
    Node end = record.root().end();
    assertThat(end.replay().ply()).isEqualTo(Limits.PLIES);
    assertThatThrownBy(() -> end.play(end.replay().move(0))).hasMessageContaining("10000");
    assertThatThrownBy(read(longest + "1-5")::require).hasMessageContaining("10000");
  }

  @Test
  void variationsMayNestTwoHundredDeepAndNoMore() {
    assertThat(assertSurvivesSaving(clean(nested(Limits.NESTING))).nodes()).hasSize(402);
    assertThatThrownBy(read(nested(Limits.NESTING + 1))::require).hasMessageContaining("200");
  }

  private static String nested(int depth) {
    StringBuilder text = new StringBuilder(KINGS + SHUFFLE.get(0));
    for (int ply = 0; ply < depth; ply++) {
      text.append('(').append(SHUFFLE.get(ply % 4)).append(SHUFFLE.get((ply + 1) % 4));
    }
    return text + ")".repeat(depth);
  }

  /** Any of these would take hours if it were read in quadratic time. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{",
        "}",
        ")",
        "[",
        "[a ",
        "{x}",
        "(f4-f1)",
        "a1-",
        "1",
        "1-",
        "! ",
        "{[%a",
        "w ",
        "1;",
        "\\",
        "1 - ",
        "1:",
        "#1",
        "1.)",
        "a1->",
        "\n* ",
        "a1 ",
        "11 ",
        "w: ",
        "(w f4-f1) ",
        "(w) ",
        "w. ",
        "\n%",
        "\nw a1 a2",
        "{[%note a]",
        "\n[a \"",
        "-- ",
        "/FEN",
        "1 to ",
        "[%a ",
        ";w",
        "+",
        "\n"
      })
  void longRunsOfOneThingAreRead(String part) {
    Reading reading = READER.read(OUTWIT + "f4-f1 " + part.repeat(100_000)).get(0);
    assertThat(RecordWriter.write(reading.require())).contains("f4-f1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(d3)", "w d3 ", "d3 w ", "(w d3) ", "PA ", "-- ", "4-1 ", "w then ", "P1: ", "1. "
      })
  void longRunsAmongPlacingsAreReadOrRefused(String part) {
    Reading reading = READER.read("[Variant \"reversi\"]\nf5 " + part.repeat(50_000)).get(0);
    GameRecord record = reading.record();
    assertThat(record == null ? reading.problems().toString() : RecordWriter.write(record))
        .containsAnyOf("f5", "10000");
  }
}
