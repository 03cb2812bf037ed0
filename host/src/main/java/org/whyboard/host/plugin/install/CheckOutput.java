package org.whyboard.host.plugin.install;

/** The kinds of line that the checking process prints, each a prefix and then its words. */
enum CheckOutput {
  STARTED,
  GAME,
  FAILURE,
  WARNING,
  DONE;

  String prefix() {
    return "whyboard:" + name() + ":";
  }
}
