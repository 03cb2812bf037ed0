package org.whyboard.host.page;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Homework;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.PileExhibit;
import org.whyboard.host.play.Presenter;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.ComparisonSlide;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/**
 * A lesson's slides, for a pupil alone. A class's clicker goes on through a question to its answer,
 * but here the answer has to be earned or asked for.
 */
final class LessonTab extends StudyTab {
  private final Homework homework;

  /** Whether the pupil has just tried the board, where the answer is to be chosen. */
  private boolean reminded;

  LessonTab(
      List<GameRecord> originals,
      String title,
      StudyPlace place,
      @Nullable GameLookup games,
      Scheduler scheduler) {
    super(originals, scheduler);
    homework = Homework.following(session, Lesson.of(records));
    Presenter presenter = session.presenter();
    if (games != null) {
      presenter.setGames(games);
    }
    Node at = place.in(records);
    // Opening a puzzle at a later move would show its solution.
    boolean puzzle = new Chapter(at.record()).isPuzzle();
    session.open(Document.named(title, records), puzzle ? at.record().root() : at);
    presenter.present();
    if (place.asked()) {
      presenter.command(LessonTab::toQuestion);
    }
  }

  /** Returns whether records are to be worked through as slides, and not looked at as games. */
  static boolean suits(List<GameRecord> records) {
    return records.stream()
        .anyMatch(
            record ->
                Lesson.isChapter(record.tags())
                    || record.nodes().stream()
                        .anyMatch(node -> !StoredQuestions.written(node).isEmpty()));
  }

  /** Goes on to the first question about this position, if there is one. */
  private static Presentation toQuestion(Presentation start, Job job) {
    Presentation at = start;
    while (at.task().isEmpty() && !at.hasEnded()) {
      at = at.next(job);
      if (!at.restingPlace().node().equals(start.restingPlace().node())) {
        return start;
      }
    }
    return at.hasEnded() ? start : at;
  }

  Homework homework() {
    return homework;
  }

  @Override
  String view() {
    return "lesson";
  }

  private Presentation slides() {
    return requireNonNull(session.now().presentation());
  }

  private boolean isWaiting() {
    return !slides().task().isEmpty();
  }

  /** Returns whether going on would give away or throw away something that the pupil is at. */
  private boolean isStopped() {
    return isWaiting() || (slides().isTesting() && slides().slide().voice() == Voice.WRONG);
  }

  /** A puzzle shows its move only after its hints. */
  private boolean canReveal() {
    return isWaiting()
        && (!slides().isTesting()
            || slides().slide().choices().stream().noneMatch(choice -> choice.id().equals("hint")));
  }

  @Override
  void handle(String verb, Cell cell) {
    Presentation slides = slides();
    boolean toChoose = isWaiting() && !slides.isTesting() && !slides.slide().choices().isEmpty();
    reminded = toChoose && slides.answerAt(cell) == null;
    // The board may not run ahead of a puzzle's reply, or leave a puzzle that has gone wrong.
    if (!reminded && !slides.isFleeting() && (isWaiting() || !isStopped())) {
      super.handle(verb, cell);
    }
  }

  @Override
  void act(String verb, String argument) {
    Presenter presenter = session.presenter();
    reminded = false;
    switch (verb) {
      case "forward" -> {
        if (!isStopped() || session.now().coversSlide()) {
          presenter.forward();
        }
      }
      case "reveal" -> {
        if (canReveal()) {
          session.input().putBack();
          presenter.forward();
        }
      }
      case "back" -> back();
      case "choice" -> presenter.command((slides, job) -> slides.choose(number(argument), job));
      case "skip" -> presenter.command((slides, job) -> slides.chapter(1));
      case "explain" -> presenter.command((slides, job) -> slides.explain());
      case "return" -> presenter.returnFromDetour();
      case "chapter" -> presenter.openChapter(number(argument));
      default -> {}
    }
  }

  /** Backing into the end of a chapter would show the answers to its open questions. */
  private void back() {
    int chapter = session.now().chapter();
    if (session.now().coversSlide()) {
      session.input().putBack();
      return;
    }
    session
        .presenter()
        .command(
            (slides, job) -> {
              Presentation back = slides.back();
              int reached = records.indexOf(back.restingPlace().node().record());
              return reached != chapter && !isDone(reached) ? slides.chapter(-1) : back;
            });
  }

  private boolean isDone(int chapter) {
    return homework.tasks().stream()
        .allMatch(task -> task.chapter() != chapter || homework.result(task).isDone());
  }

  private boolean hasTasks(int chapter) {
    return homework.tasks().stream().anyMatch(task -> task.chapter() == chapter);
  }

  @Override
  void describe(Snapshot now, JsonBuilder screen, Pictures pictures) {
    Presentation slides = slides();
    screen
        .part("status", status(now, reminded ? PAGE.say("choose") : Headline.besideSlide(now)))
        .words("heading", slides.heading())
        .words("progress", slides.progress())
        .part("slide", slide(now, pictures))
        .parts("buttons", buttons(now, slides));
  }

  @Override
  void list(Snapshot now, JsonBuilder screen) {
    screen.parts("chapters", chapters(i -> hasTasks(i) && isDone(i)));
  }

  private static JsonBuilder slide(Snapshot now, Pictures pictures) {
    Slide slide = Explanation.slide(now);
    List<JsonBuilder> choices = new ArrayList<>();
    for (Answer.Choice choice : slide.choices()) {
      Seat seat = choice.seat();
      Answer.Choice right = slide.extra() instanceof Extra.RightChoice one ? one.choice() : null;
      choices.add(
          new JsonBuilder()
              .words("label", choice.label())
              .text("action", right == null ? "choice " + choices.size() : null)
              .text("picture", seat == null ? null : Pictures.seat(now, seat))
              .flag("right", right != null && right.id().equals(choice.id())));
    }
    List<ComparisonSlide.Side> sides =
        slide.extra() instanceof Extra.Sides both ? List.of(both.left(), both.right()) : List.of();
    List<Text> points = new ArrayList<>(Stream.ofNullable(slide.beforeAims()).toList());
    points.addAll(slide.points());
    if (slide.extra() instanceof Extra.Timer timer) {
      points.add(PAGE.text("minutes", timer.minutes()));
    }
    // The class's words for going on name a key, which a phone does not have.
    points.replaceAll(point -> point.key().equals("idea.more") ? PAGE.text("trying") : point);
    return new JsonBuilder()
        .text("voice", slide.voice().name().toLowerCase(Locale.ROOT))
        .words("label", slide.voice().label())
        .words("sentence", slide.sentence())
        .lines("points", points)
        .parts("choices", choices)
        .parts("piles", Pictures.piles(now.referee(), PileExhibit.of(now, slide)))
        .parts("sides", sides.stream().map(side -> side(side, pictures)).toList());
  }

  private static JsonBuilder side(ComparisonSlide.Side side, Pictures pictures) {
    List<Text> lines = new ArrayList<>(List.of(side.verdict()));
    lines.addAll(side.sentences());
    return new JsonBuilder()
        .words("title", side.name())
        .text("picture", pictures.diagram(side.scene()))
        .lines("lines", lines);
  }

  private List<JsonBuilder> buttons(Snapshot now, Presentation slides) {
    List<JsonBuilder> buttons = new ArrayList<>(List.of(button("back", "back-slide", true, false)));
    boolean last = now.chapter() + 1 == records.size();
    if (slides.canExplain() && !now.coversSlide()) {
      buttons.add(button("explain", true));
    }
    if (slides.slide().voice() == Voice.ACTIVITY && now.state().outcome() == null) {
      buttons.add(button("new friend any here", "play-here", true, false));
    }
    if (canReveal()) {
      buttons.add(button("reveal", slides.isTesting() ? "reveal.move" : "reveal", true, false));
    }
    if (isStopped() && slides.isTesting() && !last) {
      buttons.add(button("skip", true));
    }
    if (slides.canReturn()) {
      buttons.add(button("return", "return.lesson", true, slides.hasEnded()));
    } else if (slides.hasEnded() && !homework.tasks().isEmpty()) {
      buttons.add(button("view work", "hand-in", true, true));
    }
    boolean goesOn = (!isStopped() && !slides.hasEnded()) || now.coversSlide();
    buttons.add(button("forward", "forward", goesOn, !slides.hasEnded()));
    buttons.add(button("turn", true));
    return buttons;
  }

  @Override
  StudyPlace place() {
    return StudyPlace.of(records, slides().restingPlace().node(), isWaiting());
  }

  @Override
  int percent() {
    return slides().isOver() ? 100 : Math.min(99, super.percent());
  }
}
