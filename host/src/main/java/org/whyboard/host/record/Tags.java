package org.whyboard.host.record;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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

  /** Names some tags. A repeated one gets a number, so that every value keeps a tag of its own. */
  static Map<String, String> of(List<Token> written) {
    Set<String> given = new HashSet<>();
    written.forEach(tag -> given.add(tag.text().toLowerCase(Locale.ROOT)));
    Map<String, Integer> uses = new HashMap<>();
    Map<String, String> tags = new LinkedHashMap<>();
    for (Token tag : written) {
      String key = tag.text().toLowerCase(Locale.ROOT);
      int use = uses.merge(key, 1, Integer::sum);
      while (use > 1 && !given.add(key + "_" + use)) {
        use = uses.merge(key, 1, Integer::sum);
      }
      tags.put(use == 1 ? tag.text() : tag.text() + "_" + use, tag.value());
    }
    return Collections.unmodifiableMap(tags);
  }

  /** Returns whether a tag changes how a record is read, so that two values contradict. */
  static boolean decides(String name) {
    return Stream.of(RESULT, VARIANT, OPTIONS, FEN, "GameType").anyMatch(name::equalsIgnoreCase);
  }

  /** Some programs put the position in Setup, where others put only a 1. */
  static @Nullable String setup(Map<String, String> tags) {
    String fen = find(tags, FEN);
    String setup = find(tags, "Setup");
    if (fen != null && !fen.isBlank()) {
      return fen;
    }
    return setup != null && setup.contains(":") ? setup : null;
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
