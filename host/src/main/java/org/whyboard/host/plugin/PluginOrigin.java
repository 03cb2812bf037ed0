package org.whyboard.host.plugin;

/** Where a plugin comes from, which decides what can be done with it. */
public enum PluginOrigin {
  /** Inside the program and there from the start. */
  STANDARD,
  /** Inside the program, and installed from the catalogue. */
  CATALOGUE,
  /** In the folder beside the program, for everybody. */
  SHARED,
  /** In the user's data folder. */
  OWN;

  public boolean isRemovable() {
    return this == CATALOGUE || this == OWN;
  }

  /** Returns whether the code is somebody else's, so that nothing about it is taken on trust. */
  public boolean isForeign() {
    return this == SHARED || this == OWN;
  }
}
