package org.whyboard.rules;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Finds the mistakes in a game's properties files, for the conformance kit. Each text that it
 * returns names the file and the key, and says what would be right. It comes under a name that is
 * the same for every sighting of that mistake.
 */
public final class Proofreader {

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

  /** Puts a text into words in the plugin's own language, and returns its gaps. */
  public Map<String, Text> check(Text text) {
    Map<String, Text> flaws = new LinkedHashMap<>();
    check(text, Locale.ROOT, flaws);
    return flaws;
  }

  /** Returns the gaps of a text in the other languages. */
  public Map<String, Text> checkTranslations(Text text) {
    Map<String, Text> flaws = new LinkedHashMap<>();
    translations.forEach(locale -> check(text, locale, flaws));
    return flaws;
  }

  private void check(Text text, Locale locale, Map<String, Text> flaws) {

    String words = text.in(locale, "", gap -> describe(gap, flaws));
    Texts.Wording wording = words.isBlank() ? texts.wording(text.key(), "", locale) : null;
    if (wording != null) {
      add(flaws, wording, "empty");
    }
  }

  private void describe(Template.Gap gap, Map<String, Text> flaws) {
    List<String> names = gap.known().stream().sorted().map(name -> "{" + name + "}").toList();
    Texts.Wording wording = gap.wording();
    String missing = gap.missing();
    String own = texts.ownFile();
    if (wording != null && missing.startsWith("{")) {
      add(flaws, wording, "braces");
    } else if (wording != null) {
      add(flaws, wording, "placeholder", "{" + missing + "}", names.size(), names);
    } else if (files.stream().anyMatch(file -> file.name().equals(own))) {
      flaws.putIfAbsent(missing, SAY.text("key", missing, own, names.size(), names));
    } else {
      flaws.putIfAbsent(own, SAY.text("file", missing, own));
    }
  }

  /** Returns the mistakes that show without any values, in every text of every file. */
  public Map<String, Text> checkFiles() {
    Map<String, Text> flaws = new LinkedHashMap<>();
    for (Texts.Bundle file : files) {
      for (String key : new TreeSet<>(file.patterns().keySet())) {
        Texts.Wording wording = new Texts.Wording(file, key, file.patterns().getString(key));
        checkPattern(wording, wording.pattern(), flaws);
      }
    }
    return flaws;
  }

  private static void checkPattern(Texts.Wording wording, String pattern, Map<String, Text> flaws) {
    int at = 0;
    while (at < pattern.length()) {
      char c = pattern.charAt(at);
      int close = c == '{' ? Template.closing(pattern, at) : at;
      if (c == '}' || close < 0) {
        add(flaws, wording, "braces");
        return;
      }
      if (c == '{') {
        checkChoice(wording, pattern.substring(at + 1, close).split(",", 3), flaws);
      }
      at = close + 1;
    }
  }

  private static void checkChoice(Texts.Wording wording, String[] parts, Map<String, Text> flaws) {
    if (parts.length < 3) {
      return;
    }
    Map<String, String> branches = Template.branches(parts[2]);
    String style = parts[1].strip();
    if (style.equals("plural")) {
      checkPlural(wording, branches.keySet(), flaws);
    } else if (!style.equals("select")) {
      add(flaws, wording, "style", style);
    }
    branches.values().forEach(branch -> checkPattern(wording, branch, flaws));
  }

  private static void checkPlural(
      Texts.Wording wording, Set<String> labels, Map<String, Text> flaws) {
    Set<String> used = categories(wording.bundle().locale().getLanguage());
    List<String> unused =
        labels.stream()
            .filter(label -> !used.contains(label) && !label.matches("other|=-?\\d+"))
            .toList();
    if (!unused.isEmpty()) {
      List<String> others = languages().filter(tag -> categories(tag).containsAll(unused)).toList();
      add(flaws, wording, "plural", unused, used, others.size(), others);
    } else if (!labels.contains(Plurals.OTHER) && !labels.containsAll(used)) {
      add(flaws, wording, "plural-other");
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
  private static void add(
      Map<String, Text> flaws, Texts.Wording wording, String kind, Object... more) {
    String file = wording.bundle().name();
    Object[] arguments = Stream.concat(Stream.of(wording.key(), file), Stream.of(more)).toArray();
    flaws.putIfAbsent(kind + " " + file + " " + wording.key(), SAY.text(kind, arguments));
  }
}
