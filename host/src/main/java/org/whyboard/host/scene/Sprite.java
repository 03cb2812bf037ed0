package org.whyboard.host.scene;

/** A part of a picture. Equal sprites look the same, so each need be drawn only once. */
public interface Sprite {
  Figure figure();

  /** A sprite with its origin at a point of the picture, measured in cells. */
  record Placed(Sprite sprite, double x, double y) {}
}
