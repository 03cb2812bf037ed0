package org.whyboard.host.lesson;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/** Whether an answer is right and why, with the refusal to draw if a rule forbids it. */
public record Verdict(boolean right, Text why, @Nullable Refusal refusal) {
  static Verdict wrong(Text why) {
    return new Verdict(false, why, null);
  }

  static Verdict wrong(Refusal refusal) {
    return new Verdict(false, refusal.text(), refusal);
  }
}
