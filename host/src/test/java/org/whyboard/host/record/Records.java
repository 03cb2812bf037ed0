package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Shorthand for the record tests. */
final class Records {
  static final RecordReader READER = new RecordReader(TestGames.games());
  static final String OUTWIT = "[Variant \"outwit\"]\n";

  private Records() {}

  static Reading read(String text) {
    List<Reading> readings = READER.read(text);
    assertThat(readings).as(text).hasSize(1);
    return readings.get(0);
  }

  static GameRecord clean(String text) {
    Reading reading = read(text);
    assertThat(reading.problems()).as(text).isEmpty();
    return reading.require();
  }

  static String mainLine(GameRecord record) {
    return record.mainLine().stream()
        .map(node -> String.valueOf(node.move()))
        .collect(Collectors.joining(" "));
  }

  /** Describes every node without the writer's help. */
  static List<String> tree(GameRecord record) {
    return record.nodes().stream().map(n -> n.ply() + " " + n.move() + " " + n.notes()).toList();
  }

  static GameRecord assertSurvivesSaving(GameRecord record) {
    String text = RecordWriter.write(record);
    GameRecord again = read(text).require();
    assertThat(tree(again)).as(text).isEqualTo(tree(record));
    assertThat(again.tags()).as(text).containsAllEntriesOf(record.tags());
    assertThat(again.start().position().toString()).isEqualTo(record.start().position().toString());
    assertThat(RecordWriter.write(again)).isEqualTo(text);
    return again;
  }

  /** Plays random moves, now and then going back to start a variation. */
  static GameRecord random(Referee referee, Random random, int moves) {
    GameRecord record = GameRecord.of(referee);
    Node node = record.root();
    for (int i = 0; i < moves; i++) {
      if (random.nextInt(8) == 0 || node.replay().moveCount() == 0) {
        node = record.nodes().get(random.nextInt(record.nodes().size()));
      }
      State state = node.replay();
      node =
          state.moveCount() == 0 ? node : node.add(state.play(random.nextInt(state.moveCount())));
    }
    return record;
  }
}
