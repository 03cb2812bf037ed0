package org.teavm.classlib.java.util.regex;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The matches of a {@link TPattern} in a text. */
public final class TMatcher implements MatchResult {
  private final TPattern pattern;
  private final String text;

  /** All that the pattern sees, and where in the text that begins. */
  private String region;

  private int offset;

  /** Where the next search starts, and what the last one found. Both count within the region. */
  private int from;

  private int[] spans = {};

  TMatcher(TPattern pattern, String text) {
    this.pattern = pattern;
    this.text = text;
    region = text;
  }

  public static String quoteReplacement(String words) {
    return words.replace("\\", "\\\\").replace("$", "\\$");
  }

  public TMatcher region(int start, int end) {
    region = text.substring(start, end);
    offset = start;
    from = 0;
    spans = new int[0];
    return this;
  }

  public TMatcher reset() {
    return region(0, text.length());
  }

  public boolean matches() {
    return search(pattern.whole, 0);
  }

  public boolean lookingAt() {
    return search(pattern.atStart, 0);
  }

  public boolean find() {
    return search(pattern.anywhere, from);
  }

  public boolean find(int start) {
    return reset().search(pattern.anywhere, start);
  }

  private boolean search(BrowserRegex regex, int start) {
    spans = regex.find(region, start);
    if (spans.length == 0) {
      return false;
    }
    from = spans[1];
    if (spans[0] == from) {
      // From inside a surrogate pair, the browser would step back and find the same match again.
      from += from < region.length() ? Character.charCount(region.codePointAt(from)) : 1;
    }
    return true;
  }

  public Stream<MatchResult> results() {
    List<MatchResult> results = new ArrayList<>();
    while (find()) {
      TMatcher result = new TMatcher(pattern, text);
      result.offset = offset;
      result.spans = spans;
      results.add(result);
    }
    return results.stream();
  }

  public String replaceAll(String replacement) {
    return replaceAll(match -> replacement);
  }

  public String replaceAll(Function<MatchResult, String> replacer) {
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (reset(); find(); copied = end()) {
      out.append(text, copied, start()).append(filledIn(replacer.apply(this)));
    }
    return out.append(text, copied, text.length()).toString();
  }

  public String replaceFirst(String replacement) {
    return find(0)
        ? text.substring(0, start()) + filledIn(replacement) + text.substring(end())
        : text;
  }

  private String filledIn(String replacement) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < replacement.length(); at++) {
      char each = replacement.charAt(at);
      if (each == '$') {
        out.append(requireNonNullElse(group(replacement.charAt(++at) - '0'), ""));
      } else {
        out.append(each == '\\' ? replacement.charAt(++at) : each);
      }
    }
    return out.toString();
  }

  @Override
  public int start() {
    return start(0);
  }

  @Override
  public int start(int group) {
    return index(2 * group);
  }

  @Override
  public int end() {
    return end(0);
  }

  @Override
  public int end(int group) {
    return index(2 * group + 1);
  }

  @Override
  public String group() {
    return text.substring(start(), end());
  }

  @Override
  public @Nullable String group(int group) {
    return start(group) < 0 ? null : text.substring(start(group), end(group));
  }

  @Override
  public int groupCount() {
    return pattern.groups;
  }

  private int index(int slot) {
    if (spans.length == 0) {
      throw new IllegalStateException("No match found");
    }
    return spans[slot] < 0 ? -1 : offset + spans[slot];
  }
}
