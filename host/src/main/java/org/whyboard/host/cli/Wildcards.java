package org.whyboard.host.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Expands * and ?, which Windows leaves to each program and allows in no file's name. */
final class Wildcards {
  /** What starts a path that may be longer than Windows' usual limit. */
  private static final String LONG_PATH = "\\\\?\\";

  private Wildcards() {}

  static boolean isPattern(String argument) {
    return firstWildcard(argument) >= 0;
  }

  /** Replaces each pattern with its files, in order. One that fits none stays, as in a shell. */
  static List<String> expand(List<String> arguments) {
    List<String> expanded = new ArrayList<>();
    for (String argument : arguments) {
      List<String> files = isPattern(argument) ? matches("", argument) : List.of();
      expanded.addAll(files.isEmpty() ? List.of(argument) : files);
    }
    return expanded;
  }

  private static List<String> matches(String found, String rest) {
    int wildcard = firstWildcard(rest);
    if (wildcard < 0) {
      return new File(found + rest).exists() ? List.of(found + rest) : List.of();
    }
    int start = wildcard;
    while (start > 0 && !endsName(rest.charAt(start - 1))) {
      start--;
    }
    int end = wildcard;
    while (end < rest.length() && !endsName(rest.charAt(end))) {
      end++;
    }
    String folder = found + rest.substring(0, start);
    String[] names = new File(folder.isEmpty() ? "." : folder).list();
    if (names == null) {
      return List.of();
    }
    String after = rest.substring(end);
    return Arrays.stream(names)
        .filter(regex(rest.substring(start, end)).asMatchPredicate())
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .flatMap(name -> matches(folder + name, after).stream())
        .toList();
  }

  private static int firstWildcard(String text) {
    for (int at = text.startsWith(LONG_PATH) ? LONG_PATH.length() : 0; at < text.length(); at++) {
      if (text.charAt(at) == '*' || text.charAt(at) == '?') {
        return at;
      }
    }
    return -1;
  }

  private static boolean endsName(char sign) {
    return sign == '\\' || sign == '/' || sign == ':';
  }

  private static Pattern regex(String name) {
    // On Windows, *.* also means the names that have no dot.
    String pattern = name.equals("*.*") ? "*" : name;
    return Pattern.compile(
        Pattern.quote(pattern).replaceAll("\\*+", "\\\\E.*\\\\Q").replace("?", "\\E.\\Q"),
        Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }
}
