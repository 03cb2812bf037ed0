package org.whyboard.host.play;

/** Why there is a new snapshot. */
public enum Cause {
  /** Another record was opened. */
  OPENED,
  /** The same record was read again, with its plugin reloaded. */
  REPLACED,
  /** A person or the computer made a move. */
  PLAYED,
  /** The board shows another move or step. */
  NAVIGATED,
  /** A piece was picked up, put back or taken one hop further, or an attempt was answered. */
  HANDLED,
  /** The record changed, or was saved, and the board stayed where it was. */
  EDITED,
  /** Something else changed, such as the viewpoint or an overlay. */
  ADJUSTED;

  /** Returns whether what the board was showing, or animating, is now out of date. */
  public boolean replacesBoard() {
    return this != EDITED && this != ADJUSTED;
  }
}
