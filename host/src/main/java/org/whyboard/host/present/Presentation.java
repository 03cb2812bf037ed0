package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.whyboard.host.text.Messages.PRESENT;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Where a class is: on its tour of a document or in a drill, and perhaps on a detour from there.
 * Each command returns the presentation as it then is. Those run the rules; reading one does not.
 */
public final class Presentation {
  /** A puzzle's search is called off after this long, so that a lesson can go on. */
  public static final Duration PATIENCE = Duration.ofSeconds(25);

  /** What moves are called that a class tries out. */
  public static final Text IDEA = PRESENT.text("idea.title");

  final Tour tour;
  private final @Nullable Drill drill;
  private final @Nullable Detour detour;

  /** Whether the class has gone past the last slide. */
  private final boolean ended;

  /** How many generated questions there have been since the tour last moved. */
  private final int asked;

  private Presentation(
      Tour tour, @Nullable Drill drill, @Nullable Detour detour, boolean ended, int asked) {
    this.tour = tour;
    this.drill = drill;
    this.detour = detour;
    this.ended = ended;
    this.asked = asked;
  }

  /** Begins at the move and step that the board shows. A null detail is the lesson's own. */
  public static Presentation of(
      List<GameRecord> records,
      Text title,
      RecordCursor cursor,
      int step,
      @Nullable Detail detail,
      @Nullable GameLookup games) {
    Script script = Script.of(Lesson.of(records), title, detail, games, Job.PLAIN);
    Tour start = Tour.at(script, false, new RecordCursor(cursor.home().mainLineAncestor()));
    return new Presentation(start.beforeVariations(), null, null, false, 0).follow(cursor, step);
  }

  /** Asks one question after another, for ever. */
  public Presentation drilling(Text title, IntFunction<Question> source) {
    return new Presentation(tour, Drill.of(title, source), null, false, asked);
  }

  public Presentation comparing(Difference difference) {
    return on(Detour.comparing(difference, tour));
  }

  public boolean isOf(List<GameRecord> records) {
    return tour.script().lesson().equals(Lesson.of(records));
  }

  private Activity active() {
    return detour != null ? detour.activity() : drill != null ? drill : tour;
  }

  /** Returns the walk that the class is on, or that it has left for a question. */
  Tour walk() {
    return requireNonNullElse(detour == null ? null : detour.walk(), tour);
  }

  Presentation at(@Nullable Tour other) {
    return other == null ? this : new Presentation(other, null, null, false, 0);
  }

  private Presentation on(@Nullable Detour other) {
    return new Presentation(tour, drill, other, false, asked);
  }

  private Presentation pastTheEnd() {
    return new Presentation(tour, drill, detour, true, asked);
  }

  /** Moves the active activity on. A detour that has nowhere to go is over. */
  private Presentation advanced(@Nullable Activity to) {
    if (detour != null) {
      return on(detour.at(to));
    }
    return to instanceof Drill next
        ? new Presentation(tour, next, null, false, asked)
        : at((Tour) to);
  }

  public Slide slide() {
    Slide slide = active().slide();
    State state = slide.state();
    if (!ended) {
      return slide;
    } else if (detour == null && (tour.script().isLesson() || state.outcome() != null)) {
      return TitleSlides.ending(tour.script().lesson(), state);
    }
    return Slide.turn(state)
        .noting(List.of(PRESENT.text(detour == null ? "end.open" : "idea.more")));
  }

  /** Returns where the slide's position is: in the record, or on a line outside it. */
  public RecordCursor cursor() {
    State shown = slide().state();
    RecordCursor cursor = walk().cursorAt(shown);
    // A drill's positions are from other games.
    return cursor != null
        ? cursor
        : new RecordCursor(
            tour.node(), new Preview(heading(), List.of(shown), 0, tour.node(), false));
  }

  /** Returns where the board is to stay once the presentation is over. An idea stays on it. */
  public RecordCursor restingPlace() {
    Preview preview = walk().cursor().preview();
    return (preview == null || preview.keepable() ? walk() : tour).cursor();
  }

  public Text heading() {
    if (detour != null || drill != null) {
      return detour != null ? detour.title() : requireNonNull(drill).title();
    }
    return ended && slide().voice() == Voice.RECAP
        ? Text.verbatim(tour.script().lesson().title())
        : tour.heading();
  }

  public Text progress() {
    if (drill != null || !(active() instanceof Tour walk) || walk.cursor().preview() != null) {
      return drill == null ? Text.verbatim("") : drill.progress();
    }
    return walk.progress();
  }

  /** Returns what the class is being asked, if anything. */
  public List<Text> task() {
    return active().task();
  }

  List<Text> key(Job job) {
    return active().key(job);
  }

  public boolean hasEnded() {
    return ended;
  }

  /** Returns whether that end is the lesson's, and not just an idea's. */
  public boolean isOver() {
    return ended && !canReturn();
  }

  /** Returns whether it goes on by itself after a moment. */
  public boolean isFleeting() {
    return active().isFleeting();
  }

  /** Returns whether a move of the record has been told to its end, so that play may go on. */
  public boolean isAtRest() {
    return active() instanceof Tour walk && (ended || walk.isAtRest());
  }

  /** Returns whether the slide is about whose turn it is, and may point out what has to move. */
  public boolean invitesMove() {
    Slide slide = slide();
    return active() instanceof Tour
        && (slide.voice() == Voice.STEP
            ? slide.step() == Slide.WHOLE_MOVE
            : (slide.voice() == Voice.TURN || slide.voice() == Voice.MOVE) && isAtRest());
  }

  /** Returns whether the class is at work on something whose answer the window would give away. */
  public boolean isTesting() {
    return drill != null || tour.isInPuzzle();
  }

  /** Returns whether a question or a puzzle is waiting for its answer, here or under an idea. */
  public boolean isAsking() {
    return active().isAsking() || (drill == null ? tour : drill).isAsking();
  }

  /** Returns whether the slide's move has steps that the slide does not spell out. */
  public boolean canExplain() {
    return !ended && (detour == null || !detour.explains()) && Detour.canExplain(slide());
  }

  /** Goes through every step of the slide's move, and then returns. */
  public Presentation explain() {
    return canExplain() ? on(Detour.explaining(slide().state(), tour.node(), detour)) : this;
  }

  /** Says more or less from here on, or with null as much as the lesson does. */
  public Presentation saying(@Nullable Detail detail, Job job) {
    Tour retold = tour.retold(tour.script().saying(detail, job));
    return new Presentation(retold, drill, detour, ended, asked);
  }

  public boolean canReturn() {
    return detour != null || (drill == null && !tour.node().isMainLine());
  }

  /** Returns whether the class is trying moves that could become part of the game or lesson. */
  public boolean canKeep() {
    Preview preview = walk().cursor().preview();
    return detour != null
        && detour.idea()
        && (preview == null ? !walk().node().isMainLine() : preview.keepable());
  }

  /** Returns whether a move is recorded. A lesson takes in new ones only against the computer. */
  public boolean records(Move move, boolean againstComputer) {
    RecordCursor cursor = cursor();
    return cursor.preview() == null
        && active() instanceof Tour walk
        && !walk.isInPuzzle()
        && (againstComputer || !tour.script().isLesson() || cursor.node().child(move) != null);
  }

  /** Takes a move that has been made, which the record may have had already. */
  public Presentation followMove(RecordCursor cursor, boolean stored) {
    Node node = cursor.node();
    boolean sameLine = detour == null && !node.equals(node.variationStart());
    return follow(
        cursor,
        Slide.WHOLE_MOVE,
        sameLine,
        !stored || !isTold(node) || (detour != null && detour.idea()));
  }

  /** Goes where the board has been taken by other means, such as an undo. */
  public Presentation follow(RecordCursor cursor, int step) {
    boolean told = isTold(cursor.node());
    return follow(cursor, step, told && detour == null, !told);
  }

  private boolean isTold(Node node) {
    Node first = node.variationStart();
    return first != null && tour.script().tells(first);
  }

  private Presentation follow(RecordCursor cursor, int step, boolean onTour, boolean idea) {
    Node node = cursor.node();
    Preview preview = cursor.preview();
    if (preview == null && (onTour || node.isMainLine())) {
      return at(tour.at(cursor).atStep(step));
    }
    boolean stands =
        tour.node().record().equals(node.record()) && tour.node().equals(tour.node().lastInTree());
    Tour home = stands ? tour : tour.at(new RecordCursor(node.mainLineAncestor())).lastBeat();
    boolean own = idea || preview != null;
    Text title = preview != null ? preview.title() : own ? IDEA : PRESENT.text("variation.title");
    Detour aside =
        new Detour(title, Tour.at(home.script(), true, cursor).atStep(step), own, home.node());
    return new Presentation(
        own ? home : home.without(node), preview == null ? null : drill, aside, false, asked);
  }

  public Presentation next(Job job) {
    if (detour != null
        && active() instanceof Tour walk
        && walk.cursor().preview() == null
        && walk.node().isMainLine()) {
      // Going on after taking a move back plays the game again from there.
      return at(tour.at(walk.cursor()).lastBeat()).next(job);
    }
    Activity next = active().next(job);
    return next == null && (detour == null || detour.idea()) ? pastTheEnd() : advanced(next);
  }

  public Presentation back() {
    Activity back = ended ? active() : active().back();
    if (!ended
        && detour != null
        && back instanceof Tour walk
        && !walk.cursor().equals(walk().cursor())) {
      Preview preview = walk.cursor().preview();
      boolean returned = preview == null ? walk.node().equals(detour.from()) : preview.shown() == 0;
      return advanced(returned ? null : walk);
    }
    return advanced(back);
  }

  /** Goes back to the last turn that was not the computer's, and keeps the way back to here. */
  public Presentation takeBack(Set<Seat> computer) {
    if (!(active() instanceof Tour walk)) {
      return this;
    } else if (walk.current() instanceof PuzzleAttempt attempt) {
      PuzzleAttempt earlier = attempt.takenBack();
      return earlier == null ? this : advanced(walk.with(earlier));
    }
    RecordCursor cursor = walk.lastTurnBesides(computer);
    Preview preview = cursor.preview();
    if (cursor.equals(walk.cursor()) || (preview != null && preview.shown() == 0)) {
      return preview == null ? this : on(null);
    }
    Tour there = Tour.at(tour.script(), true, cursor).beforeVariations();
    return on(new Detour(IDEA, there, true, tour.node())).pastTheEnd();
  }

  /** Returns from an idea, a variation or a question. */
  public Presentation returned() {
    return detour != null ? on(detour.under()) : drill != null ? this : at(tour.mainLine());
  }

  /** Goes to the start of this chapter, or of one so many further on. */
  public Presentation chapter(int offset) {
    return drill != null ? this : at(tour.chapter(offset));
  }

  public Presentation endOfChapter() {
    return isTesting() ? this : at(tour.endOfChapter());
  }

  /** Passes over the rest of this move's slides, and its variations. */
  public Presentation nextMove() {
    return drill != null ? this : at(tour.nextMove());
  }

  /** Asks a generated question about the position, and another one each time. */
  public Presentation ask() {
    State state = active() instanceof Quiz quiz ? quiz.question().state() : slide().state();
    Move next = isTesting() || detour != null ? null : tour.node().nextMove();
    Detour quiz = Detour.asking(state, next, asked, tour.node());
    return new Presentation(tour, drill, quiz, false, asked + 1);
  }

  /** Takes one of the slide's choices, counted from 0. */
  public Presentation choose(int index, Job job) {
    List<Answer.Choice> choices = slide().choices();
    if (index < 0 || index >= choices.size()) {
      return this;
    } else if (active() instanceof Tour walk && !walk.offered().isEmpty()) {
      Node variation = walk.offered().get(index);
      Detour other = Detour.through(variation, tour.script());
      return new Presentation(tour.without(variation), drill, other, false, asked);
    }
    return requireNonNullElse(answer(choices.get(index), job), this);
  }

  public Presentation hint(Job job) {
    return choose(slide().choices().indexOf(PuzzleAttempt.HINT), job);
  }

  /** Returns the answer that pointing at a cell gives, or null if it is only handling the board. */
  public @Nullable Answer answerAt(Cell cell) {
    if (!ended && active().expects() == Question.Input.SQUARE) {
      return new Answer.Square(cell);
    }
    Pile pile = slide().scene().position().pile(cell);
    return slide().choices().stream()
        .filter(choice -> !pile.isEmpty() && choice.seat() == pile.owner())
        .findFirst()
        .orElse(null);
  }

  /** Returns the response to an answer, or null if nobody is waiting for one like it. */
  public @Nullable Presentation answer(Answer answer, Job job) {
    Activity response = ended ? null : active().answer(answer, job);
    return response == null ? null : advanced(response);
  }
}
