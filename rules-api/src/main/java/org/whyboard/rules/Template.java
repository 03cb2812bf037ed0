package org.whyboard.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fills in a pattern, as {@link Texts} describes. Values are never read as patterns themselves. */
final class Template {
  /**
   * What could not be put into words.
   *
   * @param wording where it is, or null if a whole text is missing
   * @param missing that text's key, a placeholder's name, or a brace that is never closed
   * @param known the placeholders that have values
   */
  record Gap(Texts.@Nullable Wording wording, String missing, Set<String> known) {}

  private final Texts texts;
  private final Texts.Wording wording;
  private final Locale locale;
  private final Locale reader;
  private final Map<String, Object> arguments;
  private final Consumer<Gap> gaps;

  Template(
      Texts texts,
      Texts.Wording wording,
      Locale reader,
      Map<String, Object> arguments,
      Consumer<Gap> gaps) {
    this.texts = texts;
    this.wording = wording;
    this.locale = wording.bundle().locale();
    this.reader = reader;
    this.arguments = arguments;
    this.gaps = gaps;
  }

  String format() {
    return format(wording.pattern(), "#");
  }

  private String format(String pattern, String number) {
    StringBuilder words = new StringBuilder();
    int at = 0;
    while (at < pattern.length()) {
      char c = pattern.charAt(at);
      int close = c == '{' ? closing(pattern, at) : -1;
      if (close > 0) {
        words.append(placeholder(pattern.substring(at + 1, close), number));
        at = close;
      } else if (c == '{') {
        words.append(gap("{"));
      } else if (c == '#') {
        words.append(number);
      } else {
        words.append(c);
      }
      at++;
    }
    return words.toString();
  }

  private String placeholder(String inside, String number) {
    String[] parts = inside.split(",", 3);
    Object value = arguments.get(parts[0].strip());
    if (value == null) {
      return "{" + gap(parts[0].strip()) + "}";
    }
    String style = parts.length > 1 ? parts[1].strip() : "";
    if (parts.length < 3) {
      return words(value, style);
    }
    Map<String, String> branches = branches(parts[2]);
    String other = branches.getOrDefault(Plurals.OTHER, "");
    if (style.equals("plural") && value instanceof Number count) {
      String category = Plurals.category(locale.getLanguage(), count.longValue());
      String byCategory = branches.getOrDefault(category, other);
      return format(branches.getOrDefault("=" + count, byCategory), count.toString());
    }
    return format(branches.getOrDefault(selector(value), other), number);
  }

  private String gap(String missing) {
    gaps.accept(new Gap(wording, missing, arguments.keySet()));
    return missing;
  }

  private static String selector(Object value) {
    if (value instanceof Piece piece) {
      return piece.isSpecial() ? "special" : "plain";
    }
    return value.toString().toLowerCase(Locale.ROOT);
  }

  private String words(Object value, String form) {
    if (value instanceof Text text) {
      // A plugin may speak the reader's language where the sentence that quotes it does not.
      return text.in(reader, form, gaps);
    } else if (value instanceof Seat seat) {
      return texts.name(seat).in(locale, form, gaps);
    } else if (value instanceof Piece piece) {
      return texts.name(piece).in(locale, form, gaps);
    } else if (value instanceof Collection<?> items) {
      return list(items, form);
    }
    return value.toString();
  }

  /** Joins with "and", or with "or" if that is the form. */
  private String list(Collection<?> items, String form) {
    List<String> names = new ArrayList<>();
    for (Object item : items) {
      names.add(words(item, form));
    }
    if (names.size() < 2) {
      return String.join("", names);
    }
    String last = names.remove(names.size() - 1);
    String key = form.equals("or") ? "list.or" : "list.and";
    return Texts.COMMON.text(key, String.join(", ", names), last).in(locale);
  }

  static Map<String, String> branches(String choices) {
    Map<String, String> branches = new LinkedHashMap<>();
    int at = 0;
    for (int open = choices.indexOf('{'); open >= 0; open = choices.indexOf('{', at)) {
      int close = closing(choices, open);
      branches.put(choices.substring(at, open).strip(), choices.substring(open + 1, close));
      at = close + 1;
    }
    return branches;
  }

  static int closing(String pattern, int open) {
    int depth = 0;
    for (int at = open; at < pattern.length(); at++) {
      depth += pattern.charAt(at) == '{' ? 1 : pattern.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }
}
