package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.record.Records.mainLine;
import static org.whyboard.host.record.Records.tree;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.rules.Referee;

/** Placing games that the program has never seen. */
class PupilsGamesTest {
  static List<Filling> games() {
    return List.of(
        new Filling(false, false),
        new Filling(false, true),
        new Filling(true, false),
        new Filling(true, true));
  }

  private static Reading read(Filling game, String text) {
    List<Reading> readings = new RecordReader(game, game.id()).read(text);
    assertThat(readings).as(text).hasSize(1);
    return readings.get(0);
  }

  @ParameterizedTest
  @MethodSource("games")
  void whatIsSavedReadsTheSame(Filling game) {
    Random random = new Random(9);
    for (int round = 0; round < 100; round++) {
      GameRecord record = Records.random(Referee.of(game), random, 60);
      for (Node node : record.nodes()) {
        node.setSign(random.nextInt(6) == 0 && node.ply() > 0 ? "!" : "");
        node.setComment(random.nextInt(8) == 0 ? "not b2 or 7" : "");
      }
      String text = RecordWriter.write(record);
      Reading again = read(game, text);
      assertThat(again.problems()).as(text).isEmpty();
      assertThat(RecordWriter.write(again.require())).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyLayoutReadsAndAnIllegalPlacingIsKept(Filling game) {
    List<String> cells =
        game.numbered() ? List.of("6", "1", "16", "2", "1") : List.of("b3", "a4", "d1", "b4", "a4");
    for (String layout : ReaderPropertiesTest.LAYOUTS) {
      StringBuilder text = new StringBuilder();
      for (int ply = 0; ply < cells.size(); ply++) {
        String seat = ply % 2 == 0 ? "X" : "O";
        String player = ply % 2 == 0 ? "Ana Roe" : "Ben";
        text.append(String.format(Locale.ROOT, layout, ply + 1, seat, player, cells.get(ply)));
      }
      Reading reading = read(game, "[Event \"Club\"]\n" + text);
      assertThat(mainLine(reading.require()))
          .as("%s", text)
          .isEqualTo(String.join(" ", cells.subList(0, 4)));
      assertThat(reading.problems()).as("%s", text).singleElement().matches(p -> p.rule() != null);
      String saved = RecordWriter.write(reading.require());
      assertThat(tree(read(game, saved).require())).as(saved).isEqualTo(tree(reading.require()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | X b2 O a1 X c3          | b2 a1 c3
          false | X: b2, O: a1, X: c3     | b2 a1 c3
          false | b2 a1 b2 c3             | b2 a1 b2-c3
          false | b2 a1 b2c3 d4           | b2 a1 b2-c3 d4
          true  | 6 1 11                  | 6 1 11
          true  | 1. 6 1 2. 6-7 2         | 6 1 6-7 2
          true  | [A ""]¶6¶1¶11           | 6 1 11
          """)
  void readsWhatAPupilTypes(boolean numbered, String text, String moves) {
    Reading reading = read(new Filling(numbered, true), text.replace('¶', '\n'));
    assertThat(reading.problems()).isEmpty();
    assertThat(mainLine(reading.require())).isEqualTo(moves);
  }
}
