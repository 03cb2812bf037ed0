package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.record.Records.OUTWIT;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Rules;

class RecordWriterTest {
  private static final List<String> AWKWARD =
      List.of(
          "{",
          "}",
          "[",
          "]",
          "(",
          ")",
          "\\",
          "\"",
          "\"]",
          "”]",
          "\n",
          "\r",
          "\r\n",
          " ",
          "\t",
          "%",
          ";",
          "[%cal Ga1a2]",
          "\n[Event \"x\"]\n",
          "&",
          "&#125;",
          "&#",
          "$1",
          "1-0",
          "*",
          "Zoë",
          "Дмитрий",
          "😀",
          "\ud83d",
          "\0",
          "\u2028",
          "\u00a0",
          "\uFEFF",
          "<script>",
          "word");

  @Test
  void writesTheDocumentedForm() {
    String text =
        """
        [Event "Why the wall works"]
        [Variant "outwit"]
        [Options "draw-after=60"]
        [Result "*"]

        {First.} 1. f4-f1 {Edge. [%cal Gf4f1]} 1... e6-b3! (1... g4-i4? $17) *
        """;
    assertThat(RecordWriter.write(clean(text))).isEqualTo(text);
  }

  @Test
  void writesADialectAsOtherProgramsDo() {
    GameRecord record = clean("[event \"x\"][FEN \"W:W6,K32:B1-2.\"] 32-28 1-10 1-1");
    assertThat(RecordWriter.write(record))
        .isEqualTo(
            """
            [Event "x"]
            [FEN "W:W6,K32:B1-2"]
            [Result "1-1"]

            1... 32-28 2. 1x10 *
            """);
  }

  @Test
  void wrapsWhatCannotBePlayedLikeAnyOtherLine() {
    String moves = "1. f4-f3 " + "7. a1-a2 {2. no} b1-b2 1. c1-c2 ".repeat(20);
    GameRecord record = Records.read(OUTWIT + moves).require();

    assertThat(RecordWriter.write(Records.assertSurvivesSaving(record)).lines())
        .allMatch(line -> line.length() < 100);
  }

  @Test
  void theRulesGiveTheResultOnceTheMainLineHasChanged() {
    GameRecord won = clean("[FEN \"B:W6:B1\"] 1x10");
    assertThat(won.result()).isEqualTo("1-0");
    won.at(1).delete();
    assertThat(won.result()).isEqualTo("*");
    assertThat(won.copy().result()).isEqualTo("*");
    assertThat(RecordWriter.write(clean(OUTWIT + "f4-f1 0-1"))).endsWith("1. f4-f1 0-1\n");
  }

  @Test
  void anyTextSurvivesInAnyPlaceOfAnyGame() {
    Random random = new Random(1);
    for (String id : TestGames.ids()) {
      for (int round = 0; round < 15; round++) {
        GameRecord record = Records.random(TestGames.referee(id), random, 40);
        Board board = record.referee().board();
        record.setTag("Event", awkward(random));
        for (Node node : record.nodes()) {
          node.setNotes(
              node.notes().withIntroduction(awkward(random)).withComment(awkward(random)));
          node.setCommand("note", random.nextBoolean() ? awkward(random) : null);
          node.setSign(random.nextBoolean() ? "" : Marks.SIGNS.get(random.nextInt(6)));
        }
        List<Shape> shapes =
            List.of(
                new Shape(Shape.Colour.BLUE, board.cells().get(0), board.cells().get(20)),
                new Shape(Shape.Colour.RED, board.cells().get(9), board.cells().get(9)));
        record.root().setShapes(shapes);
        assertThat(assertSurvivesSaving(record).root().shapes()).hasToString(shapes.toString());
      }
    }
  }

  @Test
  void savesAGameWhosePluginHasFailed() {
    Game outwit = TestGames.game("outwit");
    AtomicBoolean failed = new AtomicBoolean();
    GameRecord record = GameRecord.of(Referee.of(failing(Game.class, outwit, failed)));
    Node first = record.root().play(record.start().move(0));
    first.play(first.replay().move(0));
    record.root().replay();
    failed.set(true);
    assertThat(clean(RecordWriter.write(record.copy())).mainLine()).hasSize(2);
  }

  private static <T> T failing(Class<T> type, Object real, AtomicBoolean failed) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          assertThat(failed).as("a call of %s", method.getName()).isFalse();
          Object answer = method.invoke(real, arguments);
          return answer instanceof Rules ? failing(Rules.class, answer, failed) : answer;
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static String awkward(Random random) {
    StringBuilder text = new StringBuilder();
    for (int parts = random.nextInt(6); parts > 0; parts--) {
      text.append(AWKWARD.get(random.nextInt(AWKWARD.size())));
    }
    return text.toString();
  }
}
