package org.whyboard.host.ui.shell;

/**
 * A part of the application that adds itself to the window. It is created and installed on the
 * event thread just after the board first appears, and again in the new window when the language
 * changes.
 */
public interface Feature {
  /** Adds actions and listeners. Dialogs and anything slow wait until somebody asks for them. */
  void install(Workbench workbench);
}
