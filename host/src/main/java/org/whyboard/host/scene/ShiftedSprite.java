package org.whyboard.host.scene;

/** A sprite a little further right and down, by an amount that need not be a whole pixel. */
record ShiftedSprite(Sprite sprite, double shift) implements Sprite {
  @Override
  public Figure figure() {
    return new Figure().add(sprite.figure(), shift, shift, 1);
  }
}
