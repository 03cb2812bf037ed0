package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;

/** Writes out a puzzle's solution: the author's, or else the solver's. */
final class PuzzleKey {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private PuzzleKey() {}

  static Exercise.Solution solution(Chapter chapter, Goal goal, Job job) {
    List<Node> line = chapter.record().mainLine();
    if (line.isEmpty()) {
      line = solve(goal, job);
    }
    Scene scene = Scene.of(goal.start().position());
    List<String> reasons = new ArrayList<>();
    for (Node node : line) {
      Moment moment = Moment.play(node);
      reasons.add(moment.label() + " " + String.join(" ", moment.sentences()));
      reasons.addAll(moment.remarks());
      if (node.seat() == goal.solver()) {
        Move move = Objects.requireNonNull(node.move());
        Overlay.Way way = move.isCapture() ? Overlay.Way.JUMP : Overlay.Way.MOVE;
        scene = scene.with(new Overlay.Trail(way, move.cells()));
      }
    }
    reasons.add(EXPORT.say("key.any-route"));
    List<String> hints = chapter.hints();
    for (int i = 0; i < hints.size(); i++) {
      reasons.add(EXPORT.say("key.hint", i + 1, hints.get(i)));
    }
    String moves = Moment.line(line);
    String answer = EXPORT.say(line.isEmpty() ? "key.unsolved" : "key.solution", moves);
    return new Exercise.Solution(scene, answer, reasons);
  }

  private static List<Node> solve(Goal goal, Job job) {
    Puzzle puzzle = new Puzzle(goal, job.within(PATIENCE));
    Node node = GameRecord.of(goal.start().referee(), goal.start().position()).root();
    try {
      for (Move move : puzzle.solution().map(route -> route.line().moves()).orElse(List.of())) {
        node = node.play(move);
      }
    } catch (CancellationException e) {
      return List.of();
    }
    return node.path();
  }
}
