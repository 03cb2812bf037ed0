package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Goal;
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
 * One numbered item of a worksheet. What pupils may see and what only the key shows are separate
 * values, so that the code for the pupils' sheet is never handed an answer.
 *
 * @param key works out the answer, which for a puzzle is a search that only the key waits for
 * @param part which handout it is on, from 1: its diagram may show answers to the earlier ones
 */
record Exercise(Task task, Supplier<Key> key, int part) {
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
      boolean alone) {}

  /**
   * What the teacher sees.
   *
   * @param problem what turned out to be wrong with the item while its answer was worked out
   */
  record Key(Scene scene, String answer, List<String> reasons, @Nullable Text problem) {}

  private Exercise(Task task, Key key) {
    this(task, () -> key, 1);
  }

  Exercise inPart(int number) {
    return new Exercise(task, key, number);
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
            Language.say(question.prompt()),
            choices,
            blanks,
            question.input() == Question.Input.MOVE || state.referee().board().isPlacing());
    List<String> reasons = question.explanation().stream().map(Language::say).toList();
    return new Exercise(
        task, new Key(revealed(question), Language.say(question.answer()), reasons, null));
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
    List<String> notes = discussion.answers();
    String answer = EXPORT.say(notes.isEmpty() ? "key.open" : "key.discussion");
    return new Exercise(task, new Key(moment.scene(), answer, notes, null));
  }

  static Exercise puzzle(Chapter chapter, Goal goal) {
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
    return new Exercise(task, () -> PuzzleKey.of(chapter, goal, PuzzleCheck.PATIENCE), 1);
  }
}
