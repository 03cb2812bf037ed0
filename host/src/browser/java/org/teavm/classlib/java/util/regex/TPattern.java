package org.teavm.classlib.java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A pattern that the browser matches. */
public final class TPattern {
  /** String's own methods compile their pattern at every call. */
  private static final Map<String, TPattern> KNOWN = new HashMap<>();

  final int groups;
  final BrowserRegex anywhere;
  final BrowserRegex atStart;
  final BrowserRegex whole;

  private TPattern(String regex) {
    RegexTranslator translation = new RegexTranslator(regex);
    groups = translation.groups();
    anywhere = new BrowserRegex(translation, "g", "");
    atStart = new BrowserRegex(translation, "y", "");
    whole = new BrowserRegex(translation, "y", "$");
  }

  public static TPattern compile(String regex) {
    return KNOWN.computeIfAbsent(regex, TPattern::new);
  }

  public static boolean matches(String regex, CharSequence text) {
    return compile(regex).matcher(text).matches();
  }

  public TMatcher matcher(CharSequence text) {
    return new TMatcher(this, text.toString());
  }

  public Predicate<String> asMatchPredicate() {
    return text -> matcher(text).matches();
  }

  public String[] split(CharSequence text) {
    return split(text, 0);
  }

  public String[] split(CharSequence text, int limit) {
    List<String> parts = new ArrayList<>();
    TMatcher separator = matcher(text);
    int from = 0;
    while (parts.size() + 1 != limit && separator.find()) {
      if (separator.end() > 0) {
        parts.add(text.subSequence(from, separator.start()).toString());
        from = separator.end();
      }
    }
    parts.add(text.subSequence(from, text.length()).toString());
    while (limit == 0 && from > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) {
      parts.remove(parts.size() - 1);
    }
    return parts.toArray(new String[0]);
  }

  public Stream<String> splitAsStream(CharSequence text) {
    return Stream.of(split(text));
  }
}
