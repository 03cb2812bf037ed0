package org.whyboard.rules;

/** The colours and markings of a physical set. Colours are {@code 0xRRGGBB}. */
public final class Look {
  /** What tells a special piece from a plain one. */
  public enum Emblem {
    /** A crown, as on a king. */
    CROWN,
    /** A yellow dot. */
    DOT
  }

  private final int playable;
  private final int unplayable;
  private final int frame;
  private final Emblem emblem;
  private final boolean paintsFarSides;
  private final boolean firstRankOnTop;

  private Look(
      int playable,
      int unplayable,
      int frame,
      Emblem emblem,
      boolean paintsFarSides,
      boolean firstRankOnTop) {
    this.playable = playable;
    this.unplayable = unplayable;
    this.frame = frame;
    this.emblem = emblem;
    this.paintsFarSides = paintsFarSides;
    this.firstRankOnTop = firstRankOnTop;
  }

  /** Returns a look with these colours, crowns on special pieces and a plain frame. */
  public static Look of(int playable, int unplayable, int frame) {
    return new Look(playable, unplayable, frame, Emblem.CROWN, false, false);
  }

  /** Returns this look with another emblem on special pieces. */
  public Look withEmblem(Emblem chosen) {
    return new Look(playable, unplayable, frame, chosen, paintsFarSides, firstRankOnTop);
  }

  /** Returns this look with each side painted in the colour of the seat heading for it. */
  public Look withFarSidesPainted() {
    return new Look(playable, unplayable, frame, emblem, true, firstRankOnTop);
  }

  /** Returns this look with {@code a1} at the top left. {@link Direction#NORTH} is then down. */
  public Look withFirstRankOnTop() {
    return new Look(playable, unplayable, frame, emblem, paintsFarSides, true);
  }

  /** Returns the colour of the cells that are played on. */
  public int playable() {
    return playable;
  }

  /** Returns the colour of the other cells. */
  public int unplayable() {
    return unplayable;
  }

  /** Returns the colour of the frame. */
  public int frame() {
    return frame;
  }

  /** Returns what marks a special piece. */
  public Emblem emblem() {
    return emblem;
  }

  /** Returns whether each side has the colour of the seat heading for it. */
  public boolean paintsFarSides() {
    return paintsFarSides;
  }

  /** Returns whether {@code a1} is drawn at the top left, and not at the bottom left. */
  public boolean hasFirstRankOnTop() {
    return firstRankOnTop;
  }
}
