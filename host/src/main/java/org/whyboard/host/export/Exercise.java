package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.lesson.PuzzleCheck;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.present.QuestionScenes;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * One item of a worksheet. What pupils may see and what only the key shows are separate values, so
 * that the code for the pupils' sheet is never handed an answer.
 *
 * @param key works out the answer, which for a puzzle is a search that only the key waits for
 * @param origin where its author put it, or null if it is generated
 */
record Exercise(Kind kind, Task task, Supplier<Key> key, @Nullable Origin origin) {
  enum Kind {
    QUESTION,
    DISCUSSION,
    PUZZLE,
    /** A position to play from, which has no number. */
    SET_UP;

    /** Whether the rules have no answer to it. */
    boolean isOpen() {
      return this == DISCUSSION || this == SET_UP;
    }
  }

  /**
   * What pupils see.
   *
   * @param heading makes the heading from the item's number
   * @param blanks the label of each line to write on, which may be empty
   * @param alone whether its diagram is not to be shared: a new piece on it would pass for part of
   *     the others' position, or their marks would show the move that it asks for
   */
  record Task(
      IntFunction<String> heading,
      Scene scene,
      String status,
      String prompt,
      List<String> choices,
      List<String> blanks,
      boolean alone) {
    /** Writes what the sheet and the key have in common. */
    void write(int number, boolean withStatus, BlockList words) {
      words.text(heading.apply(number), PrintStyle.STRONG);
      words.text(withStatus ? status : "", PrintStyle.SMALL).gap(2).text(prompt, PrintStyle.BODY);
    }
  }

  /**
   * What the teacher sees.
   *
   * @param problem what turned out to be wrong with the item while its answer was worked out
   */
  record Key(Scene scene, String answer, List<String> reasons, @Nullable Text problem) {}

  private Exercise(Kind kind, Task task, Key key) {
    this(kind, task, () -> key, null);
  }

  Exercise from(Origin place) {
    return new Exercise(kind, task, key, place);
  }

  static Exercise of(Question question) {
    State state = question.state();
    List<String> choices =
        question.choices().stream().map(choice -> Language.say(choice.label())).toList();
    // The follow-up's own wording names the answer to the first part, so the sheet asks plainly.
    List<String> blanks = new ArrayList<>(List.of(EXPORT.say("sheet.why")));
    if (choices.isEmpty()) {
      blanks.add(0, "");
    }
    Task task =
        new Task(
            number -> EXPORT.say("sheet.question", number),
            QuestionScenes.asking(question),
            Moment.status(state),
            prompt(question),
            choices,
            blanks,
            question.input() == Question.Input.MOVE || state.referee().board().isPlacing());
    return new Exercise(
        Kind.QUESTION,
        task,
        new Key(revealed(question), Language.say(question.answer()), reasons(question), null));
  }

  /** An author's "Can it do that?" leans on the slide before, so the move is named after it. */
  private static String prompt(Question question) {
    String written = Language.say(question.prompt());
    if (question.kind() != Question.Kind.LEGAL || written.contains(question.path().get(0).name())) {
      return written;
    }
    Question plain = Question.of(question.kind(), question.state(), question.path(), null, "");
    return written + "\n" + Language.say(plain.prompt());
  }

  private static List<String> reasons(Question question) {
    List<String> reasons =
        new ArrayList<>(question.explanation().stream().map(Language::say).toList());
    // That a seat which is not on the board is skipped answers only a question about turns.
    if (question.kind() != Question.Kind.TURN) {
      question.steps().stream()
          .filter(Narration::passesOverNobody)
          .forEach(step -> reasons.remove(Language.say(step.text())));
    }
    return reasons;
  }

  private static Scene revealed(Question question) {
    Refusal refusal = question.refusal();
    return refusal == null
        ? Scene.ofMove(Objects.requireNonNull(question.after()).position(), question.steps())
        : Scene.of(question.state(), question.path(), refusal);
  }

  /** Returns an open question. The annotator's arrows could be its answer, so pupils get none. */
  static Exercise discussion(Node node, Discussion discussion) {
    Moment moment = Moment.play(node);
    Task task =
        new Task(
            number -> EXPORT.say("sheet.discussion", number),
            Scene.of(moment.state().position()),
            moment.status(),
            discussion.topic(),
            List.of(),
            List.of("", ""),
            false);
    List<String> notes = discussion.notes();
    String answer =
        discussion.shown().isEmpty()
            ? EXPORT.say(notes.isEmpty() ? "key.open" : "key.discussion")
            : String.join(" ", discussion.shown());
    return new Exercise(Kind.DISCUSSION, task, new Key(moment.scene(), answer, notes, null));
  }

  static Exercise setUp(Node start) {
    Scene scene = Scene.of(start.record().start().position());
    Task task = new Task(number -> "", scene, "", "", List.of(), List.of(), true);
    List<String> words = List.of(ClassText.comment(start));
    return new Exercise(Kind.SET_UP, task, new Key(scene, "", words, null));
  }

  static Exercise puzzle(Chapter chapter, Goal goal, Narration narration) {
    int grade = chapter.grade();
    Task task =
        new Task(
            number ->
                EXPORT.say(
                    grade == 0 ? "sheet.puzzle" : "sheet.graded", number, grade, Chapter.HARDEST),
            Scene.of(goal.start().position()),
            "", // The goal says whose turn it is.
            Language.say(goal.text()),
            List.of(),
            List.of("", "", ""),
            true);
    return new Exercise(
        Kind.PUZZLE,
        task,
        () -> PuzzleKey.of(chapter, goal, narration, PuzzleCheck.PATIENCE),
        null);
  }
}
