package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.awt.Color;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Result;
import org.whyboard.host.marking.MarkedAnswer;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.Tone;

/** What stands in a cell of the table of answers. Each has a shape of its own. */
enum AnswerSign {
  RIGHT(Result.RIGHT, Glyph.CHECK, Tone.SUCCESS),
  HELPED(Result.HELPED, Glyph.HINT, Tone.ACCENT),
  WRONG(Result.WRONG, Glyph.CLOSE, Tone.DANGER),
  SHOWN(Result.SHOWN, Glyph.BOOK, Tone.MUTED),
  NONE(Result.NONE, null, Tone.SURFACE),
  FAULT(null, Glyph.WARNING, Tone.WARNING);

  private final @Nullable Result result;
  private final @Nullable Glyph glyph;
  private final Tone tone;

  AnswerSign(@Nullable Result result, @Nullable Glyph glyph, Tone tone) {
    this.result = result;
    this.glyph = glyph;
    this.tone = tone;
  }

  static AnswerSign of(MarkedAnswer answer) {
    return answer.fault() == null ? valueOf(answer.result().name()) : FAULT;
  }

  @Nullable Icon icon() {
    return glyph == null ? null : glyph.icon(16, tone);
  }

  @Nullable Color background() {
    return glyph == null ? null : tone.wash();
  }

  String meaning() {
    return result == null ? UI_RECORDS.say("answers.fault") : Language.say(result.text());
  }
}
