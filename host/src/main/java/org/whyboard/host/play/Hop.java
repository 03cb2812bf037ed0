package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.play.Explanation.Sentence;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * One leg of a move, with all that happens on it. Hops are told from what the steps do to the
 * pieces, so that they suit any game.
 *
 * @param title null unless the move has several hops
 */
public record Hop(@Nullable Text title, List<Sentence> sentences) {
  /** Groups a move's steps. What concerns several hops, or the whole game, is a last group. */
  public static List<Hop> of(List<Step> steps) {
    boolean several = steps.stream().filter(Hop::travels).count() > 1;
    List<Hop> hops = new ArrayList<>();
    for (List<StepGroup> groups : split(StepGroup.of(steps), several)) {
      hops.add(new Hop(several ? title(groups, hops.size() + 1) : null, tell(groups)));
    }
    return hops;
  }

  private static List<List<StepGroup>> split(List<StepGroup> groups, boolean several) {
    List<List<StepGroup>> hops = new ArrayList<>();
    long toCome = groups.stream().filter(group -> travels(group.steps().get(0))).count();
    // The cells of the hop in progress; none before the first and after the last.
    List<Cell> way = List.of();
    boolean begun = false;
    for (StepGroup group : groups) {
      Step lead = group.steps().get(0);
      boolean opens = false;
      if (travels(lead)) {
        opens = begun;
        begun = true;
        way = lead.cells();
        toCome--;
      } else if (several && toCome == 0 && !way.isEmpty() && !staysOn(way, group)) {
        opens = true;
        way = List.of();
      }
      if (opens || hops.isEmpty()) {
        hops.add(new ArrayList<>());
      }
      hops.get(hops.size() - 1).add(group);
    }
    return hops;
  }

  private static boolean travels(Step step) {
    return step.movements().stream()
        .anyMatch(
            one ->
                one.from() != null
                    && one.to() != null
                    && one.from() != one.to()
                    && one.toDepth() == 0);
  }

  private static boolean staysOn(List<Cell> way, StepGroup group) {
    return group.steps().stream()
        .allMatch(step -> !step.cells().isEmpty() && way.contains(step.cells().get(0)));
  }

  private static Text title(List<StepGroup> groups, int number) {
    return groups.stream()
        .map(group -> group.steps().get(0))
        .filter(Hop::travels)
        .map(Step::cells)
        .map(
            way ->
                PLAY.text(
                    way.size() > 2 ? "hop.jump" : "hop.part",
                    number,
                    way.get(0),
                    way.get(way.size() - 1)))
        .findFirst()
        .orElseGet(() -> PLAY.text("hop.afterwards"));
  }

  private static List<Sentence> tell(List<StepGroup> groups) {
    List<List<PileChange>> piles = new ArrayList<>();
    groups.forEach(group -> piles.add(changes(group)));
    List<Sentence> sentences = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      handOn(groups, piles, i);
    }
    for (int i = 0; i < groups.size(); i++) {
      sentences.add(Sentence.of(groups.get(i), piles.get(i)));
    }
    return sentences;
  }

  /** Where pieces lie singly, the board itself shows all that a picture could. */
  private static List<PileChange> changes(StepGroup group) {
    List<PileChange> changes = new ArrayList<>(PileChange.of(group.steps()));
    boolean stacking = group.steps().get(0).before().board().isStacking();
    changes.removeIf(change -> !stacking || !change.differs());
    return changes;
  }

  /**
   * Taking a prisoner changes two piles. The one that loses it goes beside the next sentence, or
   * else the one before, if that is about its cell and has no picture yet.
   */
  private static void handOn(List<StepGroup> groups, List<List<PileChange>> piles, int index) {
    List<PileChange> own = piles.get(index);
    for (int other : List.of(index + 1, index - 1)) {
      if (own.size() > 1
          && other >= 0
          && other < groups.size()
          && piles.get(other).isEmpty()
          && groups.get(other).steps().get(0).cells().contains(own.get(0).to())) {
        piles.get(other).add(own.remove(0));
      }
    }
  }
}
