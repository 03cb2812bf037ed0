package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.record.Records.OUTWIT;
import static org.whyboard.host.record.Records.clean;
import static org.whyboard.host.record.Records.mainLine;
import static org.whyboard.host.record.Records.tree;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;

class GameRecordTest {
  @Test
  void promotesAndDeletesVariations() {
    GameRecord record = clean(OUTWIT + "c7-a7 (f4-f1 g4-i4 (e6-b3)) e6-d5");
    Node deepest = record.root().children().get(1).children().get(1);
    assertThat(deepest.mainLineAncestor()).isSameAs(record.root());
    deepest.promote();
    assertThat(mainLine(record)).isEqualTo("c7-a7 e6-d5");
    deepest.promote();
    assertThat(mainLine(record)).isEqualTo("f4-f1 e6-b3");
    deepest.delete();
    assertThat(mainLine(record)).isEqualTo("f4-f1 g4-i4");
  }

  @Test
  void everyEditCanBeUndoneAndRedone() {
    Random random = new Random(4);
    GameRecord record = Records.random(TestGames.referee("game44"), random, 80);
    String before = RecordWriter.write(record);
    GameRecord copy = record.copy();
    Deque<Edit> edits = new ArrayDeque<>();
    for (int i = 0; i < 100; i++) {
      Node node = record.nodes().get(random.nextInt(record.nodes().size()));
      edits.push(record.edit(() -> change(node, random)));
    }
    String after = RecordWriter.write(record);
    assertThat(after).isNotEqualTo(before);
    assertThat(RecordWriter.write(copy)).isEqualTo(before);
    edits.forEach(Edit::undo);
    assertThat(RecordWriter.write(record)).isEqualTo(before);
    edits.descendingIterator().forEachRemaining(Edit::redo);
    assertThat(RecordWriter.write(record)).isEqualTo(after);
  }

  private static void change(Node node, Random random) {
    switch (random.nextInt(5)) {
      case 0 -> node.delete();
      case 1 -> node.makeMainLine();
      case 2 -> node.record().setTag("Round", String.valueOf(random.nextInt()));
      default -> node.replay().moves().stream().limit(2).forEach(m -> node.play(m).setComment("x"));
    }
  }

  @Test
  void anEditThatFailsLeavesNothing() {
    GameRecord record = clean(OUTWIT + "f4-f1");
    List<String> before = tree(record);
    Runnable failing =
        () -> {
          record.at(1).delete();
          record.setTag("no spaces", "");
        };
    assertThatThrownBy(() -> record.edit(failing)).isInstanceOf(InputException.class);
    assertThat(tree(record)).isEqualTo(before);
  }

  @Test
  void givesEachNodeItsStateInAnyOrder() {
    Random random = new Random(5);
    GameRecord record = Records.random(TestGames.referee("lasca"), random, 200);
    List<Node> nodes = record.nodes();
    Collections.shuffle(nodes, random);
    for (Node node : nodes) {
      State state = record.start();
      for (Node step : node.path()) {
        state = state.play(Objects.requireNonNull(step.move()));
      }
      assertThat(node.replay().position()).isEqualTo(state.position());
    }
  }

  @Test
  void changingShapesKeepsWhatIsNotUnderstood() {
    Node node = clean(OUTWIT + "f4-f1 {[%csl Rf1,Pz99]}").at(1);
    node.setShapes(List.of());
    assertThat(node.command("csl")).isEqualTo("Pz99");
  }
}
