package org.whyboard.host.lesson;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/** Whether an answer is right and why, with the refusal to draw if a rule forbids it. */
public record AnswerResult(boolean right, Text why, @Nullable Refusal refusal) {
  static AnswerResult wrong(Text why) {
    return new AnswerResult(false, why, null);
  }

  static AnswerResult wrong(Refusal refusal) {
    return new AnswerResult(false, refusal.text(), refusal);
  }
}
