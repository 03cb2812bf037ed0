package org.whyboard.host.ui.game;

import org.whyboard.host.ui.kit.TextStyle;

/** The ways to set an explanation, from the roomiest. The first that needs no scrolling is used. */
enum Density {
  /** Large sentences, each under the name of its rule. */
  TITLED(TextStyle.LARGE, 3.9, 4),
  LARGE(TextStyle.LARGE, 3.6, 3),
  SMALL(TextStyle.BODY, 3.1, 2),
  /** Only their frames tell the hops apart. */
  TIGHT(TextStyle.BODY, 2.8, 2),
  TIGHTEST(TextStyle.SMALL, 2.6, 1),
  /** In a narrow column the pictures of the piles give way, which the board shows too. */
  WORDS(TextStyle.BODY, 0, 2),
  TIGHTEST_WORDS(TextStyle.SMALL, 0, 1);

  final TextStyle sentence;

  /** The width of a piece in a picture, in multiples of the font size. */
  final double pieceWidth;

  /** The unscaled room above and below a sentence. */
  final int padding;

  Density(TextStyle sentence, double pieceWidth, int padding) {
    this.sentence = sentence;
    this.pieceWidth = pieceWidth;
    this.padding = padding;
  }

  boolean hasPictures() {
    return pieceWidth > 0;
  }

  boolean namesHops() {
    return compareTo(TIGHT) < 0;
  }
}
