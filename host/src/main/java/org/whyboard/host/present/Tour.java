package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.present.Activity.Still;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.record.Shape;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * A walk through a lesson in the order of a book: a move, its variations, then the next move, and
 * so from chapter to chapter.
 *
 * @param aside whether it keeps to one line instead, and ends with it
 * @param beats what happens at this place
 * @param explained how many of the beats come before the variations
 * @param current how far the beat with this index has come
 */
record Tour(
    Script script,
    boolean aside,
    RecordCursor cursor,
    State state,
    Part part,
    List<Activity> beats,
    int explained,
    int beat,
    Activity current)
    implements Activity {
  private static final int MOST_OFFERED = 3;

  /** What a place has to do with a puzzle. */
  enum Part {
    PLAIN,
    /** The main line that it is in, or beside, meets the puzzle's goal. */
    SOLUTION,
    /** The solution's last move, where the notes on all its moves are read in place of a replay. */
    SUMMED_UP
  }

  static Tour at(Script script, boolean aside, RecordCursor cursor) {
    Node node = cursor.node();
    State state = cursor.replay();
    boolean stored = cursor.preview() == null;
    List<Activity> beats = new ArrayList<>();
    Chapter chapter = new Chapter(node.record());
    boolean summed = stored && !aside && node.equals(SolutionNotes.end(chapter));
    if (stored && !aside && node.equals(node.variationStart())) {
      beats.add(new Still(Script.opening(node, state)));
    }
    if (summed) {
      beats.add(new Still(Slide.plain(state), true));
      beats.addAll(Script.stills(SolutionNotes.slides(node, state)));
    } else {
      beats.addAll(stored ? script.explanation(node, state) : Script.stills(Slide.steps(state)));
    }
    int explained = beats.size();
    if (stored && !aside && !summed && !script.variationsOf(node).isEmpty()) {
      beats.add(new Still(Script.resumption(node, state)));
    }
    beats.addAll(stored ? script.tasks(node, state) : List.of());
    if (beats.isEmpty()) {
      beats.add(new Still(Slide.turn(state)));
    }
    Part part =
        summed ? Part.SUMMED_UP : LessonCheck.solving(chapter) == null ? Part.PLAIN : Part.SOLUTION;
    return new Tour(script, aside, cursor, state, part, beats, explained, 0, beats.get(0));
  }

  Node node() {
    return cursor.node();
  }

  Tour at(RecordCursor other) {
    return at(script, aside, other);
  }

  private Tour at(Node other) {
    return at(new RecordCursor(other));
  }

  /**
   * Returns where a slide's state is: here, a move earlier, some moves on outside the record, or
   * nowhere.
   */
  @Nullable RecordCursor cursorAt(State shown) {
    RecordCursor previous = cursor.previous();
    if (shown.ply() > state.ply()) {
      RecordCursor before = cursorAt(requireNonNull(shown.previous()));
      return before == null ? null : before.trying(Presentation.IDEA, shown);
    } else if (previous != null && isSame(shown, requireNonNull(state.previous()))) {
      return previous;
    }
    return isSame(shown, state) ? cursor : null;
  }

  private static boolean isSame(State one, State other) {
    return one.referee().equals(other.referee())
        && one.ply() == other.ply()
        && one.position().equals(other.position());
  }

  Text heading() {
    if (Set.of(Voice.TITLE, Voice.CHAPTER, Voice.GAME, Voice.ACTIVITY)
        .contains(current.slide().voice())) {
      return state.referee().name();
    }
    Chapter chapter = new Chapter(node().record());
    boolean untitled = script.lesson().chapters().size() == 1 && chapter.title().isEmpty();
    Text name = untitled ? script.title() : chapter.name(script.chapterOf(node()));
    if (part != Part.PLAIN && node().parent() != null) {
      return PRESENT.text("solution", name);
    }
    return chapter.grade() == 0
        ? name
        : PRESENT.text("graded", name, chapter.grade(), Chapter.HARDEST);
  }

  Text progress() {
    int chapters = script.lesson().chapters().size();
    String move = MarkText.label(node());
    String key = move.isEmpty() ? "progress" : "progress.move";
    return chapters == 1
        ? Text.verbatim(move)
        : PRESENT.text(key, script.chapterOf(node()) + 1, chapters, move);
  }

  /** Goes to one step of this move, or shows the whole of it in place of its last step. */
  Tour atStep(int step) {
    if (state.lastMove() == null) {
      return this;
    }
    Tour found = this;
    for (int i = 0; i < explained; i++) {
      Slide slide = beats.get(i).slide();
      int first = slide.step() - slide.played() + 1;
      boolean plays = slide.voice() == Voice.STEP || slide.voice() == Voice.MOVE;
      boolean later = slide.voice() == Voice.MOVE ? found.slide().step() < step : first <= step;
      if (plays && (step == Slide.WHOLE_MOVE || later)) {
        found = beat(i);
      }
    }
    List<Shape> shapes = cursor.preview() == null ? node().shapes() : List.of();
    return step == Slide.WHOLE_MOVE
        ? found.with(new Still(Slide.move(state).annotated(shapes)))
        : found;
  }

  /** Returns this moment, in a walk that will not play a variation. */
  Tour without(Node variation) {
    Tour fresh = at(script.having(variation), aside, cursor);
    return fresh.nearestBeat(beat).with(current);
  }

  /** Returns this place in another telling. A move starts again, and a task stays as it is. */
  Tour retold(Script other) {
    Tour fresh = at(other, aside, cursor);
    if (beat < explained && node().parent() != null) {
      return fresh.opened();
    }
    int index = fresh.explained + beat - explained;
    return fresh.beat(index).with(current instanceof Quiz ? fresh.beats.get(index) : current);
  }

  /** Returns the start of a chapter so many further on, or null if there is none. */
  @Nullable Tour chapter(int offset) {
    List<Chapter> chapters = script.lesson().chapters();
    int index = script.chapterOf(node()) + offset;
    return index >= 0 && index < chapters.size() ? at(chapters.get(index).record().root()) : null;
  }

  /** Returns the last earlier turn that was not the computer's, or the last if all are. */
  RecordCursor lastTurnBesides(Set<Seat> computer) {
    boolean people = computer.size() < state.referee().board().seats().size();
    RecordCursor found = cursor;
    for (RecordCursor earlier = found.previous(); earlier != null; earlier = found.previous()) {
      found = earlier;
      if (!people || !computer.contains(found.replay().position().toMove())) {
        break;
      }
    }
    return found;
  }

  Tour endOfChapter() {
    return at(node().record().root().end()).beforeVariations();
  }

  /** Returns the last slide of this move's explanation. */
  Tour beforeVariations() {
    return beat(Math.max(0, explained - 1));
  }

  /** Returns the slide that leads back from a variation to the main line, or null on it. */
  @Nullable Tour mainLine() {
    return node().isMainLine()
        ? null
        : at(requireNonNull(node().mainLineAncestor().next())).afterVariations();
  }

  private Tour afterVariations() {
    return nearestBeat(explained);
  }

  Tour lastBeat() {
    return beat(beats.size() - 1);
  }

  Tour nearestBeat(int index) {
    return beat(Math.min(index, beats.size() - 1));
  }

  private Tour beat(int index) {
    return new Tour(script, aside, cursor, state, part, beats, explained, index, beats.get(index));
  }

  Tour with(Activity activity) {
    return new Tour(script, aside, cursor, state, part, beats, explained, beat, activity);
  }

  boolean isInPuzzle() {
    return beats.get(beats.size() - 1) instanceof PuzzleAttempt;
  }

  /** Returns whether everything about this move has been said, and nothing is being asked. */
  boolean isAtRest() {
    return beat + 1 == beats.size() && current instanceof Still;
  }

  @Override
  public Slide slide() {
    List<Answer.Choice> choices =
        offered().stream()
            .map(other -> String.valueOf(other.move()))
            .map(move -> new Answer.Choice(move, PRESENT.text("variation", move), null))
            .toList();
    return choices.isEmpty() ? current.slide() : current.slide().offering(choices);
  }

  /** Once a move has been explained, the record's other moves in its place are on offer. */
  List<Node> offered() {
    boolean due = beat + 1 == explained && cursor.preview() == null;
    return due ? node().alternatives().stream().limit(MOST_OFFERED).toList() : List.of();
  }

  private List<Node> variations() {
    return aside || part == Part.SUMMED_UP ? List.of() : script.variationsOf(node());
  }

  @Override
  public @Nullable Tour next(Job job) {
    Tour next = onward(job);
    while (next != null && next.isPassed()) {
      next = next.onward(job);
    }
    return next;
  }

  /** Returns this place at the first of its slides that going on would stop at. */
  Tour opened() {
    return isPassed() && beat + 1 < beats.size() ? beat(beat + 1) : this;
  }

  private boolean isPassed() {
    return current instanceof Still still && still.passed();
  }

  private @Nullable Tour onward(Job job) {
    Activity next = current.next(job);
    return next == null ? nextBeat() : with(next);
  }

  /** Goes on as if the current activity were over. */
  @Nullable Tour nextBeat() {
    if (beat + 1 == explained && !variations().isEmpty()) {
      return at(variations().get(0));
    }
    return beat + 1 < beats.size() ? beat(beat + 1) : nextMove();
  }

  @Nullable Tour nextMove() {
    RecordCursor following = cursor.next();
    Node first = node().variationStart();
    if (following != null && !isInPuzzle()) {
      return at(following);
    } else if (following != null && part != Part.PLAIN && Commentary.isAlong(following.node())) {
      Node end = SolutionNotes.end(new Chapter(node().record()));
      return end == null ? at(following) : at(end);
    } else if (aside || first == null) {
      return aside ? null : chapter(1);
    }
    List<Node> others = script.variationsOf(replacedBy(first));
    int index = others.indexOf(first);
    return index >= 0 && index + 1 < others.size()
        ? at(others.get(index + 1))
        : at(replacedBy(first)).afterVariations();
  }

  private static Node replacedBy(Node variation) {
    return requireNonNull(requireNonNull(variation.parent()).next());
  }

  @Override
  public @Nullable Tour back() {
    Tour back = backward();
    while (back != null && back.isPassed()) {
      back = back.backward();
    }
    return back;
  }

  private @Nullable Tour backward() {
    Activity back = current.back();
    RecordCursor previous = cursor.previous();
    if (back != null) {
      return with(back);
    } else if (beat == explained && !variations().isEmpty()) {
      return at(variations().get(variations().size() - 1).end()).lastBeat();
    } else if (beat > 0) {
      return beat(beat - 1);
    } else if (!aside && node().equals(node().variationStart())) {
      List<Node> others = script.variationsOf(replacedBy(node()));
      int index = others.indexOf(node());
      return index > 0
          ? at(others.get(index - 1).end()).lastBeat()
          : at(replacedBy(node())).beforeVariations();
    } else if (previous != null) {
      return (part == Part.SUMMED_UP ? at(node().record().root()) : at(previous)).lastBeat();
    }
    Tour earlier = aside ? null : chapter(-1);
    return earlier == null
        ? null
        : (earlier.isInPuzzle() ? earlier : at(earlier.node().end())).lastBeat();
  }

  @Override
  public Question.@Nullable Input expects() {
    return current.expects();
  }

  @Override
  public List<Text> task() {
    return current.task();
  }

  @Override
  public boolean isAsking() {
    boolean solved =
        current instanceof PuzzleAttempt attempt && attempt.standing() == Puzzle.Standing.SOLVED;
    return isInPuzzle() ? !solved : current.isAsking();
  }

  /** A wrong move that the author has a variation for is left to that variation. */
  @Override
  public @Nullable Tour answer(Answer answer, Job job) {
    Activity response = current.answer(answer, job);
    boolean foreseen =
        response instanceof Quiz quiz
            && !quiz.revealed()
            && answer instanceof Answer.Played played
            && node().children().stream()
                .skip(1)
                .anyMatch(other -> requireNonNull(other.move()).cells().equals(played.path()));
    return response == null || foreseen ? null : with(response);
  }

  @Override
  public boolean isFleeting() {
    return current.isFleeting();
  }

  @Override
  public List<Text> key(Job job) {
    return current.key(job);
  }
}
