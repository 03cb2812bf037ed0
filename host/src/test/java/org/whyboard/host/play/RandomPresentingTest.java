package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.computer.Level;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.present.Briefing;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/**
 * Whatever a class presses, there is always a slide in whole sentences, and a lesson stays as it
 * was.
 */
@Tag("sweep")
class RandomPresentingTest {
  private static final String PILES =
      """
      [Lesson "Piles"]
      [Variant "game44"]
      [FEN "black a1:b b2:ry d4:yR a7:r h6:w"]
      {[%ask stop] [%ask owner] [%ask turn] [%ask move] [%ask legal a1-c3]} 1. a1xe5 {Two. [%csl Gd4]} *

      [Variant "game44"]
      [FEN "black c3:b d4:ry a7:r h6:w"]
      [Goal "crown moves=2"]
      *

      [Variant "game44"]
      [FEN "black c3:b"]
      [Goal "win moves=1"]
      *

      [Variant "english"]
      [Pace "round"]
      [Kind "activity"]
      1. 11-15 (1. 9-14 {Or this.} 22-18) 22-18 2. 15x22 *
      """;

  private final Set<Voice> heard = new HashSet<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void noOrderOfCommandsBreaksALesson(int seed) {
    SessionFixture table =
        SessionFixture.open(PILES + "\n" + Positions.manualExample()).presenting();
    String written = table.written();
    Random random = new Random(seed);
    for (int i = 0; i < 2500; i++) {
      press(table, random);
      check(table);
    }
    assertThat(heard)
        .contains(Voice.QUESTION, Voice.WRONG, Voice.REFUSED, Voice.HINT, Voice.STEP, Voice.REPLY);
    assertThat(table.written()).isEqualTo(written);
  }

  @ParameterizedTest
  @ValueSource(strings = {"outwit", "game44", "reversi", "morris"})
  void noOrderOfCommandsBreaksAGameAgainstTheComputer(String game) {
    SessionFixture table = SessionFixture.of(game, "").presenting();
    new Opponent(table.session, seat -> Level.RANDOM, () -> 1);
    table.session.computer().playAgainst();
    Random random = new Random(5);
    Set<Node> met = new HashSet<>();
    for (int i = 0; i < 1200; i++) {
      switch (random.nextInt(20)) {
        case 0 -> table.session.editor().undo();
        case 1 -> table.session.editor().redo();
        case 2 -> table.session.presenter().keep();
        case 3, 4, 5, 6 -> table.scheduler.tick();
        default -> press(table, random);
      }
      check(table);
      met.addAll(table.now().record().nodes());
    }
    assertThat(met).hasSizeGreaterThan(10).anyMatch(node -> !node.isMainLine());
  }

  private void check(SessionFixture table) {
    Snapshot now = table.presenting().now();
    Presentation slides = table.slides();
    heard.add(table.slide().voice());
    assertThat(
            List.of(
                    slides.heading(),
                    slides.progress(),
                    table.said(),
                    table.slide().points(),
                    Briefing.of(slides, Job.PLAIN),
                    Headline.of(now))
                .toString())
        .doesNotContain("{");
    assertThat(now.node().lastInTree()).isSameAs(now.node());
    if (now.preview() == null) {
      assertThat(now.state().position()).isEqualTo(now.node().replay().position());
    }
  }

  private static void press(SessionFixture table, Random random) {
    Presenter presenter = table.session.presenter();
    BoardInput input = table.session.input();
    State state = table.now().state();
    List<Cell> cells = state.referee().board().cells();
    Cell any = cells.get(random.nextInt(cells.size()));
    Move move = state.moveCount() == 0 ? null : state.move(random.nextInt(state.moveCount()));
    int number = random.nextInt(5);
    int kind = random.nextInt(20);
    switch (kind) {
      case 0, 1 -> presenter.back();
      case 2 -> input.choose(any);
      case 3, 4, 5 -> {
        input.lift(move == null ? any : move.from());
        input.drop(move == null || kind == 3 ? any : move.cell(Math.min(1, move.hops())));
      }
      case 6 -> table.choose(number);
      case 7 -> presenter.escape();
      case 8 -> table.command(Presentation::ask);
      case 9 -> table.command(slides -> slides.chapter(number - 2));
      case 10 -> table.command(number < 2 ? Presentation::endOfChapter : Presentation::nextMove);
      case 11 -> presenter.command(Presentation::hint);
      case 12 -> presenter.takeBack();
      case 13 -> {
        // A search among many moves costs as much as hundreds of other presses.
        if (state.moveCount() < 4) {
          table.session.whatIf().ask();
        }
      }
      case 14 -> table.command(Presentation::explain);
      case 15 -> presenter.setDetail(number < 3 ? Detail.values()[number] : null);
      default -> presenter.forward();
    }
  }
}
