package org.whyboard.host.scene;

/**
 * A sprite at another size.
 *
 * @param width the share of its width that shows, which is less than 1 while it is turned over
 */
record ScaledSprite(Sprite sprite, double size, double width) implements Sprite {
  @Override
  public Figure figure() {
    return new Figure().add(sprite.figure().narrowed(width), 0, 0, size);
  }
}
