package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * What an answer key may say about a puzzle.
 *
 * @param line moves that meet the goal: the author's, or else the solver's, or none
 * @param searched whether the search ended in time, so that the line is proved against every
 *     defence or, if there is none, the goal cannot be forced
 * @param right for a goal of one move, all the moves that meet it, if the search ended in time
 * @param problem what the search found wrong with the puzzle, which {@link LessonCheck} cannot see
 */
public record Solution(
    List<Node> line, boolean searched, List<Move> right, @Nullable Text problem) {
  /** Proves the author's solution, or else looks for one. It gives up after some time. */
  public static Solution of(Chapter chapter, Goal goal, Duration patience, Job job) {
    Puzzle puzzle = new Puzzle(goal, job.within(patience));
    Node solving = LessonCheck.solving(chapter);
    List<Node> authors = solving == null ? List.of() : chapter.record().mainLine();
    Text problem = null;
    try {
      if (solving != null) {
        Optional<State> slip = puzzle.slip(solving.replay());
        if (slip.isEmpty()) {
          return new Solution(authors, true, right(puzzle), null);
        }
        authors = List.of();
        Node move = chapter.record().at(slip.get().ply() - goal.start().ply());
        Text why =
            goal.isOneMove()
                ? puzzle.objection(slip.get())
                : LESSON.text("solution.slips", move.toString());
        problem = LessonCheck.cause(chapter, "stale.solution", why);
      }
      Optional<Puzzle.Route> route = puzzle.solution();
      if (route.isPresent()) {
        return new Solution(nodes(chapter, route.get()), true, right(puzzle), problem);
      }
      Text why = PuzzleCheck.unsolvable(goal);
      return new Solution(
          List.of(), true, List.of(), LessonCheck.cause(chapter, "stale.goal", why));
    } catch (CancellationException outOfTime) {
      job.check();
      return new Solution(authors, false, List.of(), problem);
    }
  }

  private static List<Move> right(Puzzle puzzle) {
    return puzzle.goal().isOneMove() ? puzzle.keeping(puzzle.goal().start()) : List.of();
  }

  /** Plays a route in a copy of the chapter, so that its moves have the chapter's numbers. */
  private static List<Node> nodes(Chapter chapter, Puzzle.Route route) {
    Node node = chapter.record().copy().root();
    node.children().forEach(Node::delete);
    for (Move move : route.line().moves()) {
      node = node.play(move);
    }
    return node.path();
  }
}
