package org.whyboard.host.export;

/** Where a worksheet's questions come from. With the same source, a key fits its sheet. */
public sealed interface QuestionSource {
  /** As many questions as fill two pages. */
  int USUAL_COUNT = 6;

  /** The questions that the records hold, or that their moves suggest. */
  enum Own implements QuestionSource {
    /**
     * A few for a lesson that ends with a recap, and otherwise all. Release 1.0.0 had no recaps and
     * printed every question, and its lessons still print whole.
     */
    USUAL,
    /** As many of a lesson's as fit two pages. */
    FEW,
    ALL
  }

  /** New questions on the records' rules. */
  record Fresh(int count, long seed) implements QuestionSource {
    public static final int MOST = 60;
    public static final int FIRST_SEED = 1;
  }
}
