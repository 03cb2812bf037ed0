package org.whyboard.host.ui.kit;

/** The window's colour schemes. */
public enum Theme {
  LIGHT,
  DARK,
  /** White and yellow on black. */
  HIGH_CONTRAST
}
