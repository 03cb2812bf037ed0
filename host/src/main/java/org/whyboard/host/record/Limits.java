package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

/** How large a record may be. */
public final class Limits {
  public static final int MEGABYTES = 100;
  public static final int BYTES = MEGABYTES << 20;
  static final int NESTING = 200;
  static final int PLIES = 10_000;

  private Limits() {}

  static void checkSize(String file, long bytes) {
    if (bytes > BYTES) {
      throw RECORD.error("limit.size", file, MEGABYTES);
    }
  }

  static void checkNesting(int depth) {
    if (depth > NESTING) {
      throw RECORD.error("limit.nesting", NESTING);
    }
  }

  static void checkPlies(int plies) {
    if (plies > PLIES) {
      throw RECORD.error("limit.plies", PLIES);
    }
  }
}
