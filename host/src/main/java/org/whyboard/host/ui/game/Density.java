package org.whyboard.host.ui.game;

import org.whyboard.host.ui.kit.TextStyle;

/** The ways to set an explanation, from the roomiest. The first that needs no scrolling is used. */
enum Density {
  /** Large sentences, each under the name of its rule. */
  TITLED(TextStyle.LARGE, 1f, 4),
  LARGE(TextStyle.LARGE, 0.93f, 3),
  SMALL(TextStyle.BODY, 0.8f, 2),
  /** Only their frames tell the hops apart. */
  TIGHT(TextStyle.BODY, 0.72f, 2),
  TIGHTEST(TextStyle.SMALL, 0.68f, 1);

  final TextStyle sentence;

  /** The size of a pile's picture, as a share of the usual. */
  final float piles;

  /** The unscaled room above and below a sentence. */
  final int padding;

  Density(TextStyle sentence, float piles, int padding) {
    this.sentence = sentence;
    this.piles = piles;
    this.padding = padding;
  }

  boolean namesHops() {
    return compareTo(TIGHT) < 0;
  }
}
