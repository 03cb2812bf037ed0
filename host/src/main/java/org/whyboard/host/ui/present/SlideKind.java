package org.whyboard.host.ui.present;

import java.awt.Color;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Slide;

/** The layouts of a slide. All but the plain one are under a banner of their own colour. */
enum SlideKind {
  /** The board, and a sentence beside it. */
  PLAIN(0, 0),
  /** Two boards, each with its own words. */
  COMPARISON(0, 0),
  TITLE(290, 0x17488f),
  CHAPTER(128, 0x17488f),
  ACTIVITY(128, 0x8a4300),
  RECAP(150, 0x14603a);

  /** The banner's height on a screen that is 768 high. */
  final int banner;

  private final int rgb;

  SlideKind(int banner, int rgb) {
    this.banner = banner;
    this.rgb = rgb;
  }

  static SlideKind of(Slide slide) {
    return switch (slide.voice()) {
      case TITLE -> TITLE;
      case CHAPTER, GAME -> CHAPTER;
      case ACTIVITY -> ACTIVITY;
      case RECAP -> RECAP;
      default -> slide.extra() instanceof Extra.Sides ? COMPARISON : PLAIN;
    };
  }

  /** Returns the banner's colour, which takes white words in either theme. */
  Color colour() {
    return new Color(rgb);
  }

  boolean hasBanner() {
    return banner > 0;
  }

  boolean hasBoard() {
    return this != TITLE && this != RECAP && this != COMPARISON;
  }
}
