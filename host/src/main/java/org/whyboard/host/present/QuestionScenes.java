package org.whyboard.host.present;

import org.whyboard.host.lesson.Question;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;

/** The diagrams of a question, which are the same on a slide and on paper. */
public final class QuestionScenes {
  private QuestionScenes() {}

  /** Returns the board while the question is open. */
  public static Scene asking(Question question) {
    return Scene.of(question.state(), question.arrow()).mark(Overlay.Mark.FOCUS, question.marks());
  }

  /** Returns the board with the square or the move that was asked for. */
  public static Scene revealing(Question question) {
    return switch (question.input()) {
      case CHOICE -> asking(question);
      case MOVE -> Scene.of(question.state(), question.path());
      case SQUARE ->
          Scene.of(question.state(), question.way()).mark(Overlay.Mark.FOCUS, question.revealed());
    };
  }
}
