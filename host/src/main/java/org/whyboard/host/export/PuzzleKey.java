package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.lesson.Solution;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.PluginExecutor;

/** Writes out a puzzle's solution, and says how far it has been checked. */
final class PuzzleKey {
  private PuzzleKey() {}

  static Exercise.Key of(Chapter chapter, Goal goal, Narration narration, Duration patience) {
    return PluginExecutor.call(
        goal.start().referee().game(),
        job ->
            write(
                chapter,
                goal,
                Solution.of(chapter, goal, patience, job),
                narration,
                patience.toSeconds()));
  }

  private static Exercise.Key write(
      Chapter chapter, Goal goal, Solution solution, Narration narration, long seconds) {
    List<Node> line = solution.line();
    Scene scene = Scene.of(goal.start().position());
    List<String> reasons = new ArrayList<>();
    FalseClaim claim = LessonCheck.ofPuzzle(chapter);
    Stream.of(claim == null ? null : claim.cause(), solution.problem())
        .filter(Objects::nonNull)
        .forEach(problem -> reasons.add(EXPORT.say("key.problem", problem)));
    if (!line.isEmpty() && !solution.searched()) {
      reasons.add(EXPORT.say("key.unproved.why", seconds));
    }
    for (Node node : line) {
      Moment moment = Moment.play(node);
      String said =
          (moment.told(narration) + " " + String.join(" ", RecordWords.remarks(node))).strip();
      if (!said.isEmpty()) {
        reasons.add(moment.label() + " " + said);
      }
      if (node.seat() == goal.solver()) {
        scene = scene.with(Objects.requireNonNull(node.move()));
      }
    }
    if (!solution.right().isEmpty()) {
      reasons.add(EXPORT.say("key.right", solution.right().size(), solution.right()));
    } else if (!line.isEmpty()) {
      reasons.add(EXPORT.say("key.any-route"));
    }
    for (Node tried : chapter.tries()) {
      String answer = String.join(" ", Sentences.paragraphs(ClassText.comment(tried)));
      reasons.add(EXPORT.say("key.try", Moment.label(tried), answer));
    }
    List<String> hints = chapter.hints();
    for (int i = 0; i < hints.size(); i++) {
      reasons.add(EXPORT.say("key.hint", i + 1, hints.get(i)));
    }
    String answer =
        line.isEmpty()
            ? EXPORT.say(solution.searched() ? "key.impossible" : "key.unsolved", seconds)
            : EXPORT.say(solution.searched() ? "key.solution" : "key.unproved", Moment.line(line));
    return new Exercise.Key(scene, answer, reasons, solution.problem());
  }
}
