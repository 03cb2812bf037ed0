package org.whyboard.host.ui.shell;

import org.whyboard.host.play.Snapshot;

/**
 * A part of the window. It gets what it uses through its constructor, and knows no other feature.
 * It is made just after the board first appears, and again when the language changes, so dialogs
 * and anything slow wait until somebody asks for them.
 */
public interface Feature {
  void addActions(ActionRegistry actions);

  /** Hears the session's latest snapshot, and then every later one. */
  default void follow(Snapshot now) {}

  /** The window is going: stop working, and close your own windows. */
  default void dispose() {}
}
