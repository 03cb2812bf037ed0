package org.whyboard.host.ui.present;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Text;

/**
 * A walk through a lesson, from chapter to chapter, or along one variation of it.
 *
 * @param branch the first move of the variation that it keeps to, or null for the whole lesson
 * @param beats what happens at this node
 * @param current how far the beat with this index has come
 */
record Tour(
    Script script,
    int chapter,
    Node node,
    @Nullable Node branch,
    List<Activity> beats,
    int beat,
    Activity current)
    implements Activity {
  private static final int MOST_VARIATIONS = 3;

  static Tour at(Script script, int chapter, Node node) {
    return at(script, chapter, node, null);
  }

  private static Tour at(Script script, int chapter, Node node, @Nullable Node branch) {
    List<Activity> beats = script.at(chapter, node);
    return new Tour(script, chapter, node, branch, beats, 0, beats.get(0));
  }

  /** Returns the start of a chapter, or null if there is none with that index. */
  @Nullable Tour chapter(int index) {
    boolean exists = index >= 0 && index < script.lesson().chapters().size();
    return exists ? at(script, index, script.chapter(index).record().root()) : null;
  }

  Tour jump(Node target) {
    Tour there =
        at(script, script.lesson().chapters().indexOf(new Chapter(target.record())), target);
    return target.parent() == null ? there : there.lastBeat();
  }

  Tour endOfChapter() {
    return at(script, chapter, node.record().root().end()).lastBeat();
  }

  private Tour lastBeat() {
    return beat(beats.size() - 1);
  }

  private Tour beat(int index) {
    return new Tour(script, chapter, node, branch, beats, index, beats.get(index));
  }

  private Tour with(Activity activity) {
    return new Tour(script, chapter, node, branch, beats, beat, activity);
  }

  boolean isInPuzzle() {
    return beats.get(beats.size() - 1) instanceof Solving;
  }

  @Override
  public Slide slide() {
    List<Answer.Choice> choices = new ArrayList<>();
    for (Node other : variations()) {
      String move = String.valueOf(other.move());
      choices.add(new Answer.Choice(move, Messages.text("variation", move), null));
    }
    return choices.isEmpty() ? current.slide() : current.slide().offering(choices);
  }

  /** Once a move has been explained, the record's other moves in its place are on offer. */
  private List<Node> variations() {
    Node parent = node.parent();
    boolean explained =
        current instanceof Still
            && (beat + 1 == beats.size() || !(beats.get(beat + 1) instanceof Still));
    return parent == null || !explained || !node.equals(parent.next())
        ? List.of()
        : parent.children().stream().skip(1).limit(MOST_VARIATIONS).toList();
  }

  /** Returns a walk along the variation that a choice stands for, if it does. */
  @Nullable Tour variation(Answer.Choice choice) {
    return variations().stream()
        .filter(other -> String.valueOf(other.move()).equals(choice.id()))
        .findFirst()
        .map(other -> at(script, chapter, other, other))
        .orElse(null);
  }

  @Override
  public @Nullable Tour next() {
    Activity next = current.next();
    if (next != null) {
      return with(next);
    }
    if (beat + 1 < beats.size()) {
      return beat(beat + 1);
    }
    return nextMove();
  }

  @Nullable Tour nextMove() {
    Node following = node.next();
    if (following != null && (!isInPuzzle() || Script.isAnnotated(node))) {
      return at(script, chapter, following, branch);
    }
    return branch == null ? chapter(chapter + 1) : null;
  }

  @Override
  public @Nullable Tour back() {
    Activity back = current.back();
    if (back != null) {
      return with(back);
    }
    if (beat > 0) {
      return beat(beat - 1);
    }
    Node parent = node.parent();
    if (parent != null) {
      return node.equals(branch) ? null : at(script, chapter, parent, branch).lastBeat();
    }
    Tour earlier = chapter(chapter - 1);
    return earlier == null
        ? null
        : earlier.isInPuzzle() ? earlier.lastBeat() : earlier.endOfChapter();
  }

  @Override
  public Question.Input expects() {
    return current.expects();
  }

  @Override
  public @Nullable Tour answer(Answer answer) {
    Activity response = current.answer(answer);
    return response == null ? null : with(response);
  }

  @Override
  public boolean isFleeting() {
    return current.isFleeting();
  }

  @Override
  public List<Text> key() {
    return current.key();
  }
}
