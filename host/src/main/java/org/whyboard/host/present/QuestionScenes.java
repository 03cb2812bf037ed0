package org.whyboard.host.present;

import java.util.List;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.State;

/** The diagrams of a question, which are the same on a slide and on paper. */
public final class QuestionScenes {
  private QuestionScenes() {}

  /** Returns the board while the question is open. */
  public static Scene asking(Question question) {
    return of(question.state(), question.arrow(), question.marks());
  }

  /** Returns the board with the square or the move that was asked for. */
  public static Scene revealing(Question question) {
    return question.input() == Question.Input.CHOICE
        ? asking(question)
        : of(question.state(), question.way(), question.revealed());
  }

  static Scene of(State state, List<Cell> way, List<Cell> marks) {
    Scene scene = Scene.of(state.position());
    scene = way.isEmpty() ? scene : scene.with(new Overlay.Trail(Overlay.Way.POSSIBLE, way));
    return scene.mark(Overlay.Mark.FOCUS, marks);
  }
}
