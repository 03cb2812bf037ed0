package org.whyboard.host.library;

import java.util.List;
import java.util.Set;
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
}
