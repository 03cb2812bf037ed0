package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.computer.Effect;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * Steps in a row that one sentence explains: one rule does the same to several pieces, for the same
 * cause. Most steps are a group of their own.
 *
 * @param first the index of its first step among the move's
 */
public record StepGroup(int first, List<Step> steps) {
  public static List<StepGroup> of(List<Step> steps) {
    List<StepGroup> groups = new ArrayList<>();
    int first = 0;
    for (int end = 1; end <= steps.size(); end++) {
      if (end == steps.size() || !repeats(steps.subList(first, end), steps.get(end))) {
        groups.add(new StepGroup(first, steps.subList(first, end)));
        first = end;
      }
    }
    return groups;
  }

  /** Returns a move's explanation, with one text for each group. */
  public static List<Text> texts(List<Step> steps) {
    return of(steps).stream().map(StepGroup::text).toList();
  }

  private static boolean repeats(List<Step> earlier, Step step) {
    Step first = earlier.get(0);
    Effect effect = Effect.of(first);
    return (effect == Effect.TURNS || effect == Effect.TAKES)
        && effect.isOf(step)
        && step.cells().size() == 1
        && step.reason().equals(first.reason())
        && step.pointsAt().equals(first.pointsAt())
        && earlier.stream().noneMatch(other -> other.cells().equals(step.cells()));
  }

  public int last() {
    return first + steps.size() - 1;
  }

  /** Returns the cells that follow the first one's lead. */
  public List<Cell> others() {
    return steps.stream().skip(1).map(step -> step.cells().get(0)).toList();
  }

  public Text text() {
    Text lead = steps.get(0).text();
    return steps.size() == 1 ? lead : LESSON.text("step.likewise", lead, others());
  }
}
