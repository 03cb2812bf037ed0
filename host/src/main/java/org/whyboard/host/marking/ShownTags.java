package org.whyboard.host.marking;

import java.util.List;
import java.util.Map;
import org.whyboard.host.homework.HandInFormat;
import org.whyboard.host.record.Tags;
import org.whyboard.rules.Seat;

/** A record's tags as one line of a list shows them. */
public final class ShownTags {
  private static final int LONGEST_VALUE = 200;

  private ShownTags() {}

  /** Returns a tag's value, or "" if it only says that nothing is known. */
  public static String value(Map<String, String> tags, String name) {
    String value = Tags.find(tags, name);
    return value == null ? "" : shown(value);
  }

  public static String shown(String value) {
    String line = value.substring(0, Math.min(value.length(), LONGEST_VALUE)).replace('\n', ' ');
    return line.chars().allMatch(c -> "?*.- ".indexOf(c) >= 0) ? "" : line.strip();
  }

  /** Returns who had a seat, or "" if nobody is named. */
  static String player(Map<String, String> tags, Seat seat) {
    String name = value(tags, Tags.player(seat));
    return name.equalsIgnoreCase(seat.id()) ? "" : name;
  }

  /** Returns who handed a record in, or "". */
  static String pupil(Map<String, String> tags) {
    return value(tags, HandInFormat.PUPIL);
  }

  static List<String> players(Map<String, String> tags, List<Seat> seats) {
    return seats.stream().map(seat -> player(tags, seat)).filter(name -> !name.isEmpty()).toList();
  }
}
