package org.whyboard.host.cli;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a choice of numbers, such as {@code 1,3-5}. */
final class NumberRanges {
  private static final Pattern RANGE = Pattern.compile(" *(\\d{1,9})(?: *[-–] *(\\d{1,9}))? *");

  private NumberRanges() {}

  /** Returns the numbers in order, or none if the text is no choice from 1 to the last. */
  static List<Integer> read(String text, int last) {
    Set<Integer> numbers = new TreeSet<>();
    for (String part : text.split(",", -1)) {
      Matcher range = RANGE.matcher(part);
      if (!range.matches()) {
        return List.of();
      }
      int from = Integer.parseInt(range.group(1));
      int to = range.group(2) == null ? from : Integer.parseInt(range.group(2));
      if (from < 1 || to < from || to > last) {
        return List.of();
      }
      IntStream.rangeClosed(from, to).forEach(numbers::add);
    }
    return List.copyOf(numbers);
  }
}
