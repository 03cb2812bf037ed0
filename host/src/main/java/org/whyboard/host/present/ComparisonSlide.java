package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.compare.Difference.Account;
import org.whyboard.host.compare.RuleSet;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** The slide on which two sets of rules each say what they make of the same move. */
public final class ComparisonSlide {
  private static final int MOST_SENTENCES = 2;

  /**
   * One half of it.
   *
   * @param name what tells these rules from the other side's
   * @param verdict whether the move is allowed, and the rule at which the sides part
   */
  public record Side(
      Referee referee,
      Text name,
      Scene scene,
      boolean allowed,
      Text verdict,
      List<Text> sentences) {}

  private ComparisonSlide() {}

  /** Returns the slides for the comparisons that are stored at a node. It runs the rules. */
  static List<Slide> at(Node node, State state, @Nullable GameLookup games) {
    List<Slide> slides = new ArrayList<>();
    for (StoredComparison stored : StoredComparison.usable(node, games)) {
      Difference difference = stored.difference();
      slides.add(
          difference != null
              ? of(difference, state)
              : Slide.of(Voice.COMPARE, PRESENT.text("compare.missing"), state)
                  .noting(List.of(requireNonNull(stored.obstacle()))));
    }
    return slides;
  }

  /** Returns some steps of a node's move without those that a comparison has just said. */
  static List<StepGroup> unsaid(List<StepGroup> told, Node node, @Nullable GameLookup games) {
    List<String> said = new ArrayList<>();
    for (StoredComparison stored : StoredComparison.usable(requireNonNull(node.parent()), games)) {
      Difference both = stored.difference();
      if (both != null) {
        Stream.of(side(both.left(), both.right()), side(both.right(), both.left()))
            .forEach(side -> side.sentences.forEach(sentence -> said.add(sentence.toString())));
      }
    }
    return told.stream().filter(group -> !said.contains(group.text().toString())).toList();
  }

  /** Returns the slide for a difference, over whatever state the lesson is in. */
  static Slide of(Difference difference, State state) {
    Account left = difference.left();
    Account right = difference.right();
    Text mover = left.referee().name(left.mover());
    return Slide.of(Voice.COMPARE, PRESENT.text("compare", mover, difference.move()), state)
        .having(new Extra.Sides(side(left, right), side(right, left)));
  }

  /** Returns what one account of a move shows beside another. It runs no rules. */
  public static Side side(Account account, Account other) {
    Referee referee = account.referee();
    Text name = RuleSet.name(referee, other.referee());
    Refusal refusal = account.refusal();
    if (refusal != null) {
      Scene scene = Scene.of(account.state(), account.path(), refusal);
      Text verdict = PRESENT.text("compare.refused", referee.name(refusal.reason()));
      return new Side(referee, name, scene, false, verdict, List.of(refusal.text()));
    }
    List<Step> telling = telling(account, other);
    Scene scene = Scene.ofMove(account.state().position(), account.steps());
    if (telling.isEmpty()) {
      Text next = Slide.turn(account.state()).sentence();
      List<Text> said = List.of(PRESENT.text("compare.nothing-more"), next);
      return new Side(referee, name, scene, true, PRESENT.text("compare.plain"), said);
    }
    Reason rule = telling.get(0).reason();
    List<Text> said = StepGroup.texts(telling).stream().limit(MOST_SENTENCES).toList();
    String key = other.refusal() == null ? "compare.rule" : "compare.allowed";
    Text verdict = PRESENT.text(key, referee.name(rule));
    return new Side(referee, name, scene, true, verdict, said);
  }

  /** Returns the steps that only this side has, from the first whose rule the other game lacks. */
  private static List<Step> telling(Account account, Account other) {
    List<Step> steps = account.steps();
    int from = account.step() == null ? steps.size() : steps.indexOf(account.step());
    List<Step> rest = new ArrayList<>(steps.subList(from, steps.size()));
    List<String> shared = other.steps().stream().map(step -> step.text().toString()).toList();
    rest.removeIf(
        step -> Narration.passesOverNobody(step) || shared.contains(step.text().toString()));
    List<Step> own =
        rest.stream()
            .dropWhile(step -> other.referee().card().entry(step.reason()) != null)
            .toList();
    return own.isEmpty() ? rest : own;
  }
}
