package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/** Which move is played here? */
final class MoveQuestion extends PlayQuestion {
  private final Move move;

  MoveQuestion(Trial trial, String wording) {
    super(trial, wording);
    move = trial.move();
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("move.prompt", mover());
  }

  @Override
  public Text answer() {
    return LESSON.text("move.answer", mover(), move);
  }

  @Override
  AnswerResult judgeLegal(Trial tried) {
    if (tried.move().equals(move)) {
      return right();
    }
    String key;
    if (tried.travel().equals(way())) {
      key = "move.choice";
    } else if (move.isPlacing() || tried.places()) {
      key = "move.elsewhere";
    } else {
      key = tried.move().from() == move.from() ? "move.close" : "move.other";
    }
    return AnswerResult.wrong(LESSON.text(key, tried.move()));
  }
}
