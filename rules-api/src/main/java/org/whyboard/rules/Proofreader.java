package org.whyboard.rules;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the mistakes in a game's properties files, for the conformance kit. */
public final class Proofreader {
  /**
   * One mistake.
   *
   * @param place the same for every sighting of this mistake
   * @param text names the file and the key, and says what would be right
   * @param serious whether it spoils a text in the plugin's own language
   */
  public record Flaw(String place, Text text, boolean serious) {}

  private static final Texts SAY = Texts.of(Proofreader.class);

  /** Every language has used all its plural categories by this number. */
  private static final int ENOUGH = 100;

  private final Texts texts;
  private final List<Texts.Bundle> files;
  private final Set<Locale> translations = new LinkedHashSet<>();

  /** Reads the files of some texts, in every language that they have. */
  public Proofreader(Texts texts) {
    this.texts = texts;
    this.files = texts.load(Stream.concat(Stream.of(""), languages()).toList());
    files.forEach(file -> translations.add(file.locale()));
    translations.remove(Locale.ROOT);
  }

  private static Stream<String> languages() {
    return Stream.of(Locale.getISOLanguages());
  }

  /** Puts a text into words, and returns its gaps or, if it has none, those of its translations. */
  public List<Flaw> check(Text text) {
    List<Flaw> flaws = new ArrayList<>();
    check(text, Locale.ROOT, flaws);
    if (flaws.isEmpty()) {
      translations.forEach(locale -> check(text, locale, flaws));
    }
    return flaws;
  }

  private void check(Text text, Locale locale, List<Flaw> flaws) {
    boolean serious = locale.equals(Locale.ROOT);
    String words = text.in(locale, "", gap -> flaws.add(describe(gap, serious)));
    Texts.Wording wording = words.isBlank() ? texts.wording(text.key(), "", locale) : null;
    if (wording != null) {
      flaws.add(flaw(wording, serious, "empty"));
    }
  }

  private Flaw describe(Template.Gap gap, boolean serious) {
    List<String> names = gap.known().stream().sorted().map(name -> "{" + name + "}").toList();
    Texts.Wording wording = gap.wording();
    if (wording != null) {
      return gap.missing().startsWith("{")
          ? flaw(wording, serious, "braces")
          : flaw(wording, serious, "placeholder", "{" + gap.missing() + "}", names.size(), names);
    }
    String own = texts.ownFile();
    return files.stream().anyMatch(file -> file.name().equals(own))
        ? new Flaw(gap.missing(), SAY.text("key", gap.missing(), own, names.size(), names), serious)
        : new Flaw(own, SAY.text("file", gap.missing(), own), serious);
  }

  /** Returns the mistakes that show without any values, in every text of every file. */
  public List<Flaw> checkFiles() {
    List<Flaw> flaws = new ArrayList<>();
    for (Texts.Bundle file : files) {
      for (String key : new TreeSet<>(file.patterns().keySet())) {
        Texts.Wording wording = new Texts.Wording(file, key, file.patterns().getString(key));
        checkPattern(wording, wording.pattern(), flaws);
      }
    }
    return flaws;
  }

  private static void checkPattern(Texts.Wording wording, String pattern, List<Flaw> flaws) {
    int at = 0;
    while (at < pattern.length()) {
      char c = pattern.charAt(at);
      int close = c == '{' ? Template.closing(pattern, at) : at;
      if (c == '}' || close < 0) {
        flaws.add(flaw(wording, false, "braces"));
        return;
      }
      if (c == '{') {
        checkChoice(wording, pattern.substring(at + 1, close).split(",", 3), flaws);
      }
      at = close + 1;
    }
  }

  private static void checkChoice(Texts.Wording wording, String[] parts, List<Flaw> flaws) {
    if (parts.length < 3) {
      return;
    }
    Map<String, String> branches = Template.branches(parts[2]);
    String style = parts[1].strip();
    if (style.equals("plural")) {
      checkPlural(wording, branches.keySet(), flaws);
    } else if (!style.equals("select")) {
      flaws.add(flaw(wording, false, "style", style));
    }
    branches.values().forEach(branch -> checkPattern(wording, branch, flaws));
  }

  private static void checkPlural(Texts.Wording wording, Set<String> labels, List<Flaw> flaws) {
    Set<String> used = categories(wording.bundle().locale().getLanguage());
    List<String> unused =
        labels.stream()
            .filter(label -> !used.contains(label) && !label.matches("other|=-?\\d+"))
            .toList();
    if (!unused.isEmpty()) {
      List<String> others = languages().filter(tag -> categories(tag).containsAll(unused)).toList();
      flaws.add(flaw(wording, false, "plural", unused, used, others.size(), others));
    } else if (!labels.contains(Plurals.OTHER) && !labels.containsAll(used)) {
      flaws.add(flaw(wording, false, "plural-other"));
    }
  }

  private static Set<String> categories(String language) {
    Set<String> used = new LinkedHashSet<>();
    for (int count = 1; count <= ENOUGH; count++) {
      used.add(Plurals.category(language, count));
    }
    used.add(Plurals.category(language, 0));
    return used;
  }

  /** The sentence's {0} is the key, and {1} its file. */
  private static Flaw flaw(Texts.Wording wording, boolean serious, String kind, Object... more) {
    String file = wording.bundle().name();
    Object[] arguments = Stream.concat(Stream.of(wording.key(), file), Stream.of(more)).toArray();
    return new Flaw(kind + " " + file + " " + wording.key(), SAY.text(kind, arguments), serious);
  }
}
