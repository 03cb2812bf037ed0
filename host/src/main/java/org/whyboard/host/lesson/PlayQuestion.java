package org.whyboard.host.lesson;

import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;

/** A question that the class answers by playing a move. An illegal one gets its refusal. */
abstract sealed class PlayQuestion extends Question permits MoveQuestion, RuleQuestion {
  PlayQuestion(Trial trial, String wording) {
    super(Kind.MOVE, trial, wording);
  }

  @Override
  public final List<Cell> arrow() {
    return List.of();
  }

  @Override
  public final Input input() {
    return Input.MOVE;
  }

  @Override
  public final Answer solution() {
    return new Answer.Played(path());
  }

  @Override
  public final AnswerResult judge(Answer given) {
    Trial tried = Trial.of(state(), ((Answer.Played) given).path());
    Refusal refusal = tried.refusal();
    return refusal == null ? judgeLegal(tried) : AnswerResult.wrong(refusal);
  }

  abstract AnswerResult judgeLegal(Trial tried);
}
