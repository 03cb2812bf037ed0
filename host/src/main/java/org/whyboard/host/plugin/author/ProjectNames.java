package org.whyboard.host.plugin.author;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import org.whyboard.host.store.FileNames;

/** What a new plugin is called, worked out from whatever its folder is called. */
record ProjectNames(String id, String title, String className) {
  private static final int LONGEST = 40;

  /** The noun is what the plugin is, such as "variant". It ends the name of its class. */
  static ProjectNames of(String folder, String noun, Predicate<String> taken, String baseClass) {
    String plain =
        Normalizer.normalize(folder, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replace("ß", "ss")
            .replaceAll("[^a-z0-9]+", "-");
    String id = plain.substring(0, Math.min(plain.length(), LONGEST)).replaceAll("^-|-$", "");
    if (id.isEmpty()) {
      id = "my-" + noun;
    } else if (Character.isDigit(id.charAt(0)) || FileNames.isDevice(id)) {
      id = noun + "-" + id;
    }
    String stem = id;
    for (int copy = 2; taken.test(id); copy++) {
      id = stem + "-" + copy;
    }
    StringBuilder camel = new StringBuilder();
    for (String word : id.split("-", -1)) {
      camel.append(capitalised(word));
    }
    // The suffix keeps a folder called "rules" or "new" from clashing with the API or with Java.
    String suffix = capitalised(noun);
    String className = camel.toString().endsWith(suffix) ? camel.toString() : camel + suffix;
    String title = folder.replaceAll("[-_{}\\s\\p{Cc}]+", " ").strip();
    return new ProjectNames(
        id,
        capitalised(title.isEmpty() ? id : title),
        className.equals(baseClass) ? "My" + className : className);
  }

  String packageName() {
    return className.toLowerCase(Locale.ROOT);
  }

  private static String capitalised(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }
}
