package org.whyboard.host.ui.present;

import com.formdev.flatlaf.util.UIScale;
import javax.swing.JLabel;
import org.whyboard.host.present.Voice;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** Says who speaks on a slide. Each voice has a sign as well as a colour and a word. */
final class VoiceLabel extends JLabel {
  private Voice voice = Voice.TURN;

  VoiceLabel() {
    setName("slide.voice");
  }

  void show(Voice speaker) {
    voice = speaker;
    setText(Language.say(voice.label()));
  }

  /** Sizes it for a slide, in its voice's own colour. */
  void fit(float unit) {
    setFont(TextStyle.STRONG.at(24 * unit));
    setForeground(tone().color());
    setIconTextGap(Math.round(10 * unit));
    setIcon(glyph().icon(UIScale.unscale(Math.round(28 * unit))));
  }

  private Tone tone() {
    return switch (voice) {
      case TITLE, CHAPTER, GAME, STEP, RECAP, CHOICES, PILE, REPLY, LINE -> Tone.ACCENT;
      case COMMENT, TURN, MOVE, END -> Tone.MUTED;
      case REFUSED, WRONG -> Tone.DANGER;
      case VARIATION, COMPARE, DISCUSS, QUESTION, PUZZLE, HINT, ACTIVITY -> Tone.WARNING;
      case ANSWER, RIGHT, SOLVED -> Tone.SUCCESS;
    };
  }

  private Glyph glyph() {
    return switch (voice) {
      case TITLE, RECAP -> Glyph.LESSON;
      case ACTIVITY -> Glyph.TIMER;
      case CHAPTER, COMMENT -> Glyph.BOOK;
      case GAME, TURN, MOVE, CHOICES -> Glyph.BOARD;
      case STEP, ANSWER -> Glyph.INFO;
      case VARIATION, COMPARE -> Glyph.COMPARE;
      case REPLY, LINE -> Glyph.COMPUTER;
      case PILE -> Glyph.SEARCH;
      case REFUSED -> Glyph.ERROR;
      case DISCUSS, QUESTION -> Glyph.QUESTION;
      case RIGHT, SOLVED -> Glyph.CHECK;
      case WRONG -> Glyph.CLOSE;
      case PUZZLE -> Glyph.PUZZLE;
      case HINT -> Glyph.HINT;
      case END -> Glyph.LAST;
    };
  }
}
