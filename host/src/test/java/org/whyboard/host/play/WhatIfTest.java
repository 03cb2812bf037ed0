package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Analysis;
import org.whyboard.host.computer.Effort;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Judge;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

class WhatIfTest {
  /** Dark's last chip gets home by f8-f1 and f1-c1, unless Light gets ready to block it. */
  private static final String RACE =
      "light a1:d b1:d a2:D b2:d c2:d a3:d b3:d c3:d g3:l i4:l c7:l h7:l f8:d h8:L h9:l i9:l h10:l i10:l";

  private static final String LESSON =
      "[Lesson \"Steps\"] [Variant \"english\"] {Look.\n\nThink.} 1. 11-15 {One.\n\nTwo.} 22-18 *";

  private SessionFixture table = SessionFixture.at("outwit", RACE);

  private Snapshot ask() {
    table.session.whatIf().ask();
    return table.now();
  }

  private Advice reply() {
    return requireNonNull(table.now().reply());
  }

  private Snapshot escape() {
    table.session.navigator().toMainLine();
    return table.now();
  }

  private String returnFromDetour() {
    table.session.presenter().returnFromDetour();
    return table.said();
  }

  /** Goes on for as long as the slide says that there is more to read. */
  private List<Statement> readAnswer() {
    List<Statement> read = new ArrayList<>(table.slide().statements());
    while (Headline.of(table.now()).sayDetails().equals("Go on to read more.")) {
      table.forward();
      assertThat(table.slide().statements()).hasSizeBetween(2, 4);
      read.addAll(table.slide().statements());
    }
    return read;
  }

  /** Plays a move that the line on the board does not go on with. */
  private State leaveTheLine() {
    while (table.now().state().moveCount() < 2) {
      table.forward();
    }
    State state = table.now().state();
    List<State> line = reply().line().states();
    int played = state.ply() - reply().line().start().ply();
    boolean next = played < line.size() && state.move(0).equals(line.get(played).lastMove());
    Move other = state.move(next ? 1 : 0);
    return table.play(other.toString()).state();
  }

  @Test
  void aLosingIdeaGetsItsVerdictAndTheReplyIsPlayedOutsideTheRecord() {
    State idea = table.play("c7-c10").state();
    table.beginSave().run();
    String written = table.written();
    Verdict verdict =
        Judge.verdict(new Analysis(idea, Alliances.NONE, Effort.FULL, Job.PLAIN)).orElseThrow();

    table.session.whatIf().ask();
    assertThat(Headline.of(table.session.now()).sayDetails()).contains("Looking for the best");
    assertThat(table.session.isIdle()).isTrue();
    Snapshot now = table.now();

    assertThat(now.awaitsReply()).isFalse();
    assertThat(now.state().lastMove()).isEqualTo(verdict.reply().moves().get(0));
    assertThat(now.freshSteps()).isEqualTo(now.steps());
    assertThat(reply().title()).hasToString("Then Dark plays " + now.state().lastMove() + ".");
    assertThat(reply().statements().toString())
        .contains(verdict.headline().toString())
        .contains(verdict.statements().stream().map(Statement::toString).toList());
    table.session.navigator().toEnd();
    assertThat(Headline.of(table.now()).title()).hasToString("Dark wins");
    assertThat(table.written()).isEqualTo(written);
    assertThat(table.session.isDirty()).isFalse();

    assertThat(escape().preview()).isNull();
    assertThat(table.place()).isEqualTo("c7-c10");
    assertThat(table.now().reply()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"english 11-15", "game44 e3-d4", "reversi d3"})
  void aSoundIdeaGetsTheReplyWithItsOwnFirstReason(String opening) {
    table = SessionFixture.of(opening.split(" ")[0], "");
    State idea = table.play(opening.split(" ")[1]).state();
    assertThat(Judge.verdict(new Analysis(idea, Alliances.NONE, Effort.FULL, Job.PLAIN))).isEmpty();
    Hint hint = Hint.suggest(idea, Alliances.NONE, Job.PLAIN);

    assertThat(ask().state().lastMove()).isEqualTo(hint.move());
    assertThat(reply().statements().get(0)).hasToString(hint.reasons().get(0).toString());
    assertThat(reply().statements())
        .last()
        .matches(last -> !last.proved() && last.text().toString().contains("no clear mistake"));
    assertThat(reply().line().moves()).isEqualTo(hint.line().moves());
    assertThat(reply().statements().stream().anyMatch(one -> one.kind() == Statement.Kind.ASSUMES))
        .as("says whose cooperation the line assumes")
        .isEqualTo(idea.referee().board().seats().size() > 2);
  }

  @Test
  void aClickerGoesThroughTheLineAndBackToTheIdea() {
    table.presenting().play("c7-c10");
    String idea = table.said();
    ask();
    assertThat(table.said()).startsWith("REPLY Then Dark plays");
    assertThat(table.slides().heading()).hasToString("What if c7-c10?");
    assertThat(readAnswer()).isEqualTo(reply().statements()).isNotEmpty();

    List<Move> line = reply().line().moves();
    for (Move move : line.subList(1, line.size())) {
      assertThat(table.forward()).startsWith("LINE").contains(move.to().name());
      assertThat(table.now().state().lastMove()).isEqualTo(move);
    }
    assertThat(Headline.of(table.now()).sayDetails()).endsWith("Go on to return to c7-c10.");
    assertThat(table.forward()).isEqualTo(idea);

    ask();
    readAnswer();
    table.forward();
    for (int slide = reply().slides() - 1; slide >= 0; slide--) {
      assertThat(table.back()).startsWith("REPLY");
      assertThat(table.slide().statements()).isEqualTo(reply().onSlide(slide));
    }
    assertThat(table.back()).isEqualTo(idea);
    assertThat(table.mainLine()).isEqualTo("c7-c10");
  }

  @Test
  void aLessonGoesOnWhereItWasAfterIdeasWithinIdeas() {
    table = SessionFixture.open(LESSON).presenting();
    table.forwardTo("Look.");
    String slide = table.said();
    State first = table.play("9-13").state();
    ask();
    State second = leaveTheLine();
    assertThat(table.now().reply()).isNull();
    assertThat(table.slide().voice()).isEqualTo(Voice.STEP);

    ask();
    assertThat(table.slides().heading()).hasToString("What if " + second.lastMove() + "?");
    assertThat(reply().line().start().position()).isEqualTo(second.position());
    returnFromDetour();
    assertThat(table.now().position()).isEqualTo(second.position());
    table.session.presenter().escape();
    assertThat(table.now().position()).isEqualTo(first.position());
    assertThat(returnFromDetour()).isEqualTo(slide);
    assertThat(table.forward()).isEqualTo("COMMENT Think.");
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void aLessonsOwnMoveCanBeAskedAboutWithoutLosingTheSlide() {
    table = SessionFixture.open(LESSON).presenting();
    table.forwardTo("One.");
    ask();
    assertThat(returnFromDetour()).isEqualTo("COMMENT One.");
    assertThat(table.forward()).isEqualTo("COMMENT Two.");
  }

  @Test
  void theLineCanBeKeptAndUndone() {
    table.presenting().play("c7-c10");
    ask();
    List<Move> line = reply().line().moves();
    table.session.presenter().keep();

    assertThat(table.now().record().mainLine()).hasSize(1 + line.size());
    assertThat(table.now().node().move()).isEqualTo(line.get(0));
    assertThat(table.now().reply()).isNull();
    table.session.editor().undo();
    assertThat(table.mainLine()).isEqualTo("c7-c10");
  }

  @Test
  void aSecondPressGivesTheSameAnswer() {
    table.play("c7-c10");
    table.session.whatIf().ask();
    ask();
    Advice first = reply();
    assertThat(ask().reply()).isSameAs(first);
    assertThat(escape().preview()).isNull();
  }

  @Test
  void theAnswerFollowsTheBoardBetweenWindowAndProjector() {
    table.play("c7-c10");
    ask();
    assertThat(table.presenting().said()).startsWith("REPLY");
    assertThat(returnFromDetour()).contains("c7 to c10");
    ask();
    table.session.presenter().close();
    assertThat(table.now().reply()).isNotNull();
    assertThat(escape().presentation()).isNull();
    assertThat(table.place()).isEqualTo("c7-c10");
  }

  @Test
  void noReplyLandsOnceTheClassHasStoppedItOrMovedOn() {
    table = SessionFixture.of("english", "").presenting();
    table.play("11-15");
    Presenter presenter = table.session.presenter();
    for (Runnable movingOn :
        List.<Runnable>of(
            presenter::escape,
            table.session.adviser()::stop,
            () -> table.session.input().choose(table.session.now().referee().board().cell("22")),
            presenter::forward,
            presenter::back)) {
      table.session.whatIf().ask();
      assertThat(table.session.now().awaitsReply()).isTrue();
      movingOn.run();
      Snapshot now = table.later();
      assertThat(now.awaitsReply()).isFalse();
      assertThat(now.preview()).isNull();
      assertThat(now.presentation()).isNotNull();
    }
  }

  @Test
  void theComputersSeatWaitsUntilTheClassGoesOn() {
    new Opponent(table.session, seat -> Level.EASY, () -> 1);
    table
        .presenting()
        .session
        .computer()
        .choose(Set.of(table.now().referee().board().seats().get(1)));
    table.play("c7-c10");
    ask();
    assertThat(table.later().reply()).isNotNull();
    returnFromDetour();
    assertThat(table.later().isComputersTurn()).isTrue();
    assertThat(table.mainLine()).isEqualTo("c7-c10");

    table.forward();
    assertThat(table.later().node().ply()).isEqualTo(2);
  }

  @Test
  void anOpenQuestionOrPuzzleIsNotGivenAway() {
    table = SessionFixture.open(Positions.manualExample()).presenting();
    table.forwardTo("May Dark play g4-g5?");
    assertThat(ask().remark()).asString().startsWith("Answer first.");
    assertThat(table.said()).endsWith("May Dark play g4-g5?");
    table.play("d7-d10");
    assertThat(ask().reply()).isNull();

    table.command(slides -> slides.chapter(1));
    table.play("e4-e1");
    assertThat(ask().remark()).asString().startsWith("Answer first.");
    table.command(slides -> slides.chapter(0));
    table.forwardTo("SOLVED");
    assertThat(table.slides().isAsking()).isFalse();
    table.command(Presentation::ask);
    assertThat(table.slides().isAsking()).isTrue();
  }

  @Test
  void anIdeaThatEndsTheGameHasNoReply() {
    table.play("c7-c10", "f8-f1", "h9-g9", "f1-c1");
    table.presenting();
    ask();
    assertThat(table.said()).isEqualTo("REPLY The game is over, so there is no reply.");
    assertThat(table.slide().statements()).isNotEmpty().allMatch(Statement::proved);
    table.forward();
    assertThat(table.now().preview()).isNull();
  }

  @Test
  void withoutAWholeLegalMoveItSaysWhatIsMissing() {
    assertThat(ask().remark()).hasToString("First make the move that you want to try.");

    table.play("c7-c10", "f8-f7");
    assertThat(ask().remark()).asString().startsWith("That move is not allowed");
    assertThat(table.now().refusal()).isNotNull();
    table.click("f8");
    assertThat(ask().reply()).isNotNull();

    table = SessionFixture.at("morris", "white a1:w d1:w d3:b b6:b reserve:w5,b5");
    table.click("g1");
    assertThat(ask().remark()).hasToString("Finish the move first.");
    assertThat(table.now().selection()).isNotNull();
  }
}
