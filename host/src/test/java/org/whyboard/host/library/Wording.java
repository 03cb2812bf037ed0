package org.whyboard.host.library;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A way of speaking that promises a proof, and the kinds of claim that can supply it. */
enum Wording {
  ONLY(
      "only (one |legal |good |safe |winning |saving )?(move|way|jump|defence|choice)"
          + "|(no|every|any) other move|nothing else (works|wins|saves)",
      "forced legal only only-defence"),
  FORCED("forc(e|es|ed|ing)|no choice", "forced legal can cannot fastest only only-defence"),
  WINS(
      "(wins?|loses?|home) in (\\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
          + "|(cannot|can't|nobody can|nothing can) (be )?(stop|prevent|save|escape)\\w*"
          + "|unstoppable|no (defence|escape|way out)|whatever \\w+ (does|do|plays?|tries)"
          + "|(winning|losing) move",
      "legal can cannot fastest only only-defence"),
  FASTEST("(fastest|quickest|shortest) (win|way|route)", "fastest only");

  private static final List<String> NUMBERS =
      List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Pattern COUNT =
      Pattern.compile(
          "\\b(?:wins?|loses?) (?:with)?in (\\d+|" + String.join("|", NUMBERS) + ")\\b");

  private final Pattern pattern;
  private final Set<String> proofs;

  Wording(String phrases, String proofs) {
    this.pattern = Pattern.compile("\\b(" + phrases + ")\\b", Pattern.CASE_INSENSITIVE);
    this.proofs = Set.of(proofs.split(" "));
  }

  /** Returns the phrases in a text for which none of the claims is of a fitting kind. */
  static List<String> unproved(String text, List<Claim> claims) {
    String line = text.replaceAll("\\s+", " ");
    return List.of(values()).stream()
        .filter(wording -> claims.stream().map(Claim::kind).noneMatch(wording.proofs::contains))
        .map(wording -> wording.pattern.matcher(line))
        .filter(Matcher::find)
        .map(Matcher::group)
        .toList();
  }

  /** Returns the phrases such as "wins in three" whose number is that of no claim about a win. */
  static List<String> miscounted(String text, List<Claim> claims) {
    return COUNT
        .matcher(text.replaceAll("\\s+", " "))
        .results()
        .filter(found -> claims.stream().noneMatch(claim -> winsIn(claim, found.group(1))))
        .map(MatchResult::group)
        .toList();
  }

  private static boolean winsIn(Claim claim, String number) {
    int index = NUMBERS.indexOf(number);
    return claim.words().containsAll(List.of("win", "moves=" + (index < 0 ? number : index + 1)));
  }
}
