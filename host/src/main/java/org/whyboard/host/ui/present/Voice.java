package org.whyboard.host.ui.present;

import java.util.Locale;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** Who is speaking on a slide. Each has a word and a sign as well as a colour. */
enum Voice {
  TITLE(Glyph.LESSON, Tone.ACCENT),
  CHAPTER(Glyph.BOOK, Tone.ACCENT),
  GAME(Glyph.BOARD, Tone.ACCENT),
  /** An author's words, which are never shown together with generated ones. */
  COMMENT(Glyph.BOOK, Tone.MUTED),
  TURN(Glyph.BOARD, Tone.MUTED),
  STEP(Glyph.INFO, Tone.ACCENT),
  REFUSED(Glyph.ERROR, Tone.DANGER),
  DISCUSS(Glyph.QUESTION, Tone.WARNING),
  QUESTION(Glyph.QUESTION, Tone.WARNING),
  ANSWER(Glyph.INFO, Tone.SUCCESS),
  RIGHT(Glyph.CHECK, Tone.SUCCESS),
  WRONG(Glyph.CLOSE, Tone.DANGER),
  PUZZLE(Glyph.PUZZLE, Tone.WARNING),
  HINT(Glyph.HINT, Tone.WARNING),
  SOLVED(Glyph.CHECK, Tone.SUCCESS),
  END(Glyph.LAST, Tone.MUTED);

  final Glyph glyph;
  final Tone tone;

  Voice(Glyph glyph, Tone tone) {
    this.glyph = glyph;
    this.tone = tone;
  }

  Text label() {
    return Messages.text("voice." + name().toLowerCase(Locale.ROOT));
  }
}
