package org.whyboard.host.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** An author's words at a node, as slides. */
final class Commentary {
  private Commentary() {}

  static List<Slide> introduction(Node node, State state) {
    State before = Objects.requireNonNullElse(state.previous(), state);
    return comments(ClassText.introduction(node), before, node.shapes(true));
  }

  /** The marks stand under the comment's first slide, so that they cost no further click. */
  static List<Slide> remarks(Node node, State state) {
    List<Slide> slides = comments(ClassText.comment(node), state, shapesAfter(node));
    List<Text> marks = MarkText.explained(node);
    if (marks.isEmpty()) {
      return slides;
    } else if (slides.isEmpty()) {
      Slide bare = node.parent() == null ? Slide.turn(state) : Slide.plain(state);
      slides.add(
          bare.saying(Voice.COMMENT, bare.sentence()).showing(behind(state, shapesAfter(node))));
    }
    slides.set(0, slides.get(0).noting(marks));
    return slides;
  }

  /** Returns each discussion question, and after it the answer that is meant for the class. */
  static List<Slide> discussions(Node node, State state) {
    List<Slide> slides = new ArrayList<>();
    List<Discussion> all =
        Discussion.at(node).stream().filter(one -> !one.topic().isBlank()).toList();
    for (int i = 0; i < all.size(); i++) {
      Discussion talk = all.get(i);
      Slide asked =
          Slide.of(Voice.DISCUSS, Text.verbatim(talk.topic()), state).annotated(shapesAfter(node));
      slides.add(asked);
      boolean shared = i + 1 < all.size() && all.get(i + 1).shown().equals(talk.shown());
      for (String answer : Sentences.slides(shared ? "" : String.join("\n\n", talk.shown()))) {
        slides.add(
            asked
                .saying(Voice.ANSWER, Text.verbatim(answer))
                .noting(List.of(asked.sentence()))
                .having(new Extra.Discussed()));
      }
    }
    return slides;
  }

  /** An introduction's drawing goes with its words, if it has any. */
  static List<Shape> shapesAfter(Node node) {
    return ClassText.introduction(node).isBlank() ? node.shapes() : node.shapes(false);
  }

  private static List<Slide> comments(String comment, State state, List<Shape> shapes) {
    List<Slide> slides = new ArrayList<>();
    for (String words : Sentences.slides(comment)) {
      slides.add(
          Slide.of(Voice.COMMENT, Text.verbatim(words), state).showing(behind(state, shapes)));
    }
    return slides;
  }

  /** Returns the board for an author's words: with their drawing, or else with the last move. */
  static Scene behind(State state, List<Shape> shapes) {
    return shapes.isEmpty()
        ? Scene.ofMove(state.position(), state.steps())
        : Scene.of(state.position()).annotated(shapes);
  }

  /** Returns whether a node has anything to show besides its move. */
  static boolean isAt(Node node) {
    return !(node.notes().introduction() + node.comment()).isBlank() || asks(node);
  }

  static boolean asks(Node node) {
    return !LessonCommand.DISCUSS.at(node).isEmpty() || !StoredQuestions.written(node).isEmpty();
  }

  /** Returns the same for the line from a move on, with its variations. */
  static boolean isAlong(Node first) {
    for (Node node = first; node != null; node = node.next()) {
      if (isAt(node) || node.alternatives().stream().anyMatch(Commentary::isAlong)) {
        return true;
      }
    }
    return false;
  }
}
