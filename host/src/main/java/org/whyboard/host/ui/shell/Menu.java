package org.whyboard.host.ui.shell;

/** The window's menus, from left to right. */
public enum Menu {
  FILE,
  /** A submenu of the File menu. */
  EXPORT,
  EDIT,
  GAME,
  /** A submenu of the Game menu, for those who write plugins. */
  AUTHORS,
  /** Stepping through the record. */
  GO,
  COMPUTER,
  TEACH,
  VIEW,
  HELP
}
