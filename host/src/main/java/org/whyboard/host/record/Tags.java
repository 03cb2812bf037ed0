package org.whyboard.host.record;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Seat;

/** The names of the tags that Whyboard understands. Letter case never matters in a name. */
public final class Tags {
  public static final String EVENT = "Event";
  public static final String DATE = "Date";
  public static final String RESULT = "Result";
  public static final String VARIANT = "Variant";
  public static final String OPTIONS = "Options";
  public static final String FEN = "FEN";

  private Tags() {}

  /** Returns the tag that names a seat's player. */
  public static String player(Seat seat) {
    return seat.id().substring(0, 1).toUpperCase(Locale.ROOT) + seat.id().substring(1);
  }

  /** Returns a tag's value, or null. */
  public static @Nullable String find(Map<String, String> tags, String name) {
    return tags.get(spelling(tags, name));
  }

  /** Returns a name as these tags spell it. */
  static String spelling(Map<String, String> tags, String name) {
    if (!tags.containsKey(name)) {
      for (String known : tags.keySet()) {
        if (known.equalsIgnoreCase(name)) {
          return known;
        }
      }
    }
    return name;
  }
}
