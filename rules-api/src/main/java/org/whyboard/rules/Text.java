package org.whyboard.rules;

import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A sentence or name that is put into words only when somebody reads it, in their language. */
public final class Text {
  private final Texts texts;
  private final String key;
  private final Map<String, Object> arguments;
  private final @Nullable String fallback;

  Text(Texts texts, String key, Map<String, Object> arguments) {
    this(texts, key, arguments, null);
  }

  Text(Texts texts, String key, Map<String, Object> arguments, @Nullable String fallback) {
    this.fallback = fallback;
    this.texts = texts;
    this.key = key;
    this.arguments = arguments;
  }

  /** Returns a text that is the same in every language, such as one that a user wrote. */
  public static Text verbatim(String words) {
    return new Text(Texts.COMMON, "", Map.of(), words);
  }

  /** Returns its key in the properties files, which is empty if it is {@link #verbatim}. */
  public String key() {
    return key;
  }

  /**
   * Returns the words as plain text. A missing key or placeholder shows as its name in braces, so
   * that a gap in a plugin's texts never stops a lesson.
   */
  public String in(Locale locale) {
    return in(locale, "", gap -> {});
  }

  String in(Locale locale, String form, Consumer<Template.Gap> gaps) {
    Texts.Wording wording = texts.wording(key, form, locale);
    if (wording != null) {
      return new Template(texts, wording, locale, arguments, gaps).format();
    } else if (fallback != null) {
      return fallback;
    }
    gaps.accept(new Template.Gap(null, key, arguments.keySet()));
    return "{" + key + "}";
  }

  /** Returns the words in the plugin's own language. */
  @Override
  public String toString() {
    return in(Locale.ROOT);
  }
}
