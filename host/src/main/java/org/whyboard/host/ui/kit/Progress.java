package org.whyboard.host.ui.kit;

/** What a background task tells the window, and how it learns that it is no longer wanted. */
public interface Progress {
  /** Reports how much is done. It is cheap enough to call for every item. */
  void report(long done, long total);

  boolean isCancelled();
}
