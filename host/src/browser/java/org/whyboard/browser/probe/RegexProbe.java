package org.whyboard.browser.probe;

import static org.whyboard.browser.probe.LibraryProbe.print;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tries each piece of syntax that is translated for the browser, and each method of a matcher. */
final class RegexProbe {
  private static final List<String> PATTERNS =
      List.of(
          "(\\p{L}[\\p{L}\\p{N}]*+(?:[ -][\\p{L}\\p{N}]++){0,2})\\h*+:",
          "\\d++(\\d)|(?>a|aA)(A)|(x)?-|f?+4",
          "^[\\h_,;|]+|[\\h_,;|]+$",
          "(?i)([a-z])\\1|f\\d+?",
          "(?s)\\A.{2}|.\\z",
          ".\\.$|\\R",
          "(?U)\\s{2,}+|[\\s&&[^\u00a0\u202f]]",
          "(?U)\\b(?i:de[rm]|ü) ?|\\w\\W",
          "\\b\\d\\b|\\S\\s\\H",
          "[\\p{L}&&[^x]]{2}|[^\\S\\n]|[^\\[\\]\\w.-]",
          "(?<=[.!?](?:[)»]|\\h»)?)(?<!\\.\\.) (?!\\))",
          "\\{[^}]*+}|]|[\\\\$]|\\p{Pd}|\\u00e9|\\t",
          "(?=[\\d-])");

  private RegexProbe() {}

  static void match(String text) {
    for (String regex : PATTERNS) {
      Pattern pattern = Pattern.compile(regex);
      Matcher matcher = pattern.matcher(text);
      print(
          regex,
          text,
          matcher.matches(),
          matcher.lookingAt(),
          matcher.reset().results().map(RegexProbe::groups).toList(),
          matcher.region(text.isEmpty() ? 0 : 1, text.length()).find() ? groups(matcher) : "",
          List.of(pattern.split(text)),
          List.of(pattern.split(text, -1)),
          List.of(pattern.split(text, 2)),
          matcher.replaceAll(found -> Matcher.quoteReplacement("$" + found.group())),
          matcher.replaceFirst("<$0\\$>"));
    }
  }

  private static List<String> groups(MatchResult found) {
    return IntStream.rangeClosed(0, found.groupCount())
        .mapToObj(group -> found.start(group) + "-" + found.end(group) + found.group(group))
        .toList();
  }
}
