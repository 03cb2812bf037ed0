package org.teavm.classlib.java.util;

import java.util.ArrayList;
import java.util.List;

/** Joins parts with a separator. */
public final class TStringJoiner {
  private final CharSequence separator;
  private final CharSequence prefix;
  private final CharSequence suffix;
  private final List<String> parts = new ArrayList<>();

  public TStringJoiner(CharSequence separator) {
    this(separator, "", "");
  }

  public TStringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
    this.separator = separator;
    this.prefix = prefix;
    this.suffix = suffix;
  }

  public TStringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  @Override
  public String toString() {
    return prefix + String.join(separator, parts) + suffix;
  }
}
