package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Step;

/**
 * What paper has room to say about some of a move's steps.
 *
 * @param last the index of the last step that it covers
 */
record Sentence(String words, int last) {
  /**
   * Gives each step its sentence, but pieces that turn over for one and the same cause share one.
   */
  static List<Sentence> of(List<Step> steps) {
    List<Sentence> sentences = new ArrayList<>();
    int next = 0;
    while (next < steps.size()) {
      Step first = steps.get(next++);
      List<Cell> others = new ArrayList<>();
      while (next < steps.size() && turnAlike(first, steps.get(next))) {
        others.addAll(steps.get(next++).cells());
      }
      String words =
          others.isEmpty()
              ? Language.say(first.text())
              : EXPORT.say("step.likewise", first.text(), others);
      sentences.add(new Sentence(words, next - 1));
    }
    return sentences;
  }

  private static boolean turnAlike(Step one, Step other) {
    return Scene.turnsOver(one)
        && Scene.turnsOver(other)
        && one.reason().equals(other.reason())
        && one.pointsAt().equals(other.pointsAt());
  }
}
