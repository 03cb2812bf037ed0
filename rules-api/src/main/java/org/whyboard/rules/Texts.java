package org.whyboard.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The resource bundles of a class: {@code Outwit.properties} beside {@code Outwit.class}, with
 * translations such as {@code Outwit_de.properties}. A key that they lack is looked up for the
 * superclass, so a variant rewords only what it changes.
 *
 * <p>Patterns are a small part of ICU's message format, and apostrophes are ordinary characters:
 *
 * <ul>
 *   <li>{@code {from}} or {@code {0}}: a value. Seats, pieces and lists are put into words.
 *   <li>{@code {piece, a}}: a grammatical form of a name. Here the key {@code piece.plain.a} is
 *       used if it exists, else {@code piece.plain}. The bundle chooses its forms.
 *   <li>{@code {0, plural, =0{none} one{# move} other{# moves}}}: a choice by number. A translation
 *       into Russian, Polish, Czech or the like also has {@code few} and {@code many}.
 *   <li>{@code {piece, select, special{...} other{...}}}: a choice by a seat's id, a piece's {@code
 *       plain} or {@code special}, or any other value in lower case.
 * </ul>
 */
public final class Texts {
  private static final ClassValue<Texts> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Texts computeValue(Class<?> type) {
          return new Texts(type, null);
        }
      };

  /** The words that every game shares. */
  static final Texts COMMON = of(Texts.class);

  /** A pattern and where it was found. */
  record Wording(Bundle bundle, String key, String pattern) {}

  /** One properties file and the language that it is written in. */
  record Bundle(String name, PropertyResourceBundle patterns, Locale locale) {}

  private final Class<?> owner;
  private final @Nullable String bundle;
  private final Map<String, List<Bundle>> byLanguage = new ConcurrentHashMap<>();

  private Texts(Class<?> owner, @Nullable String bundle) {
    this.owner = owner;
    this.bundle = bundle;
  }

  /** Returns the texts of a class. */
  public static Texts of(Class<?> owner) {
    return BY_CLASS.get(owner);
  }

  /**
   * Returns texts that belong to no one class.
   *
   * @param owner a class whose loader finds them
   * @param bundle their path without its ending, such as {@code org/example/Messages}
   */
  public static Texts of(Class<?> owner, String bundle) {
    return new Texts(owner, bundle);
  }

  /** Returns the name of the game whose texts these are. */
  public Text gameName() {
    return text("game.name");
  }

  /** Returns a sentence or two about that game, which are empty if it has none. */
  public Text gameSummary() {
    return new Text(this, "game.summary", Map.of(), "");
  }

  /** Returns the text with a key, and with arguments for {@code {0}}, {@code {1}} and so on. */
  public Text text(String key, Object... arguments) {
    Map<String, Object> numbered = new HashMap<>();
    for (int i = 0; i < arguments.length; i++) {
      numbered.put(String.valueOf(i), arguments[i]);
    }
    return new Text(this, key, numbered);
  }

  /** Returns an exception to throw that carries such a {@link #text}. */
  public InputException error(String key, Object... arguments) {
    return new InputException(text(key, arguments));
  }

  /** Returns whether there is a text with this key. */
  public boolean has(String key) {
    return wording(key, "", Locale.ROOT) != null;
  }

  Text name(Seat seat) {
    String capitalised = Character.toUpperCase(seat.id().charAt(0)) + seat.id().substring(1);
    return new Text(this, "seat." + seat.id(), Map.of(), capitalised);
  }

  Text name(Piece piece) {
    String key = piece.isSpecial() ? "piece.special" : "piece.plain";
    return new Text(this, key, Map.of("seat", piece.seat()));
  }

  @Nullable Wording wording(String key, String form, Locale locale) {
    for (Bundle each : bundles(locale)) {
      boolean hasForm = !form.isEmpty() && each.patterns.handleGetObject(key + "." + form) != null;
      String found = hasForm ? key + "." + form : key;
      Object pattern = each.patterns.handleGetObject(found);
      if (pattern != null) {
        return new Wording(each, found, pattern.toString());
      }
    }
    return null;
  }

  /** The file in which a missing text belongs. */
  String ownFile() {
    return fileName(owner.isAnonymousClass() ? owner.getSuperclass() : owner, "");
  }

  private List<Bundle> bundles(Locale locale) {
    String language = locale.getLanguage();
    List<Bundle> bundles = byLanguage.get(language);
    if (bundles == null) {
      bundles = load(language.isEmpty() ? List.of("") : List.of(language, ""));
      if (owner != Texts.class) {
        bundles.addAll(COMMON.bundles(locale));
      }
      byLanguage.put(language, bundles);
    }
    return bundles;
  }

  /** Bypasses ResourceBundle's cache, which would keep an unloaded plugin's classes alive. */
  List<Bundle> load(List<String> languages) {
    List<Bundle> bundles = new ArrayList<>();
    for (Class<?> type = owner; type != null && type != Object.class; ) {
      for (String tag : languages) {
        String name = fileName(type, tag);
        try (InputStream in = type.getResourceAsStream("/" + name)) {
          if (in != null) {
            Locale locale = tag.isEmpty() ? Locale.ROOT : Locale.forLanguageTag(tag);
            PropertyResourceBundle patterns = new PropertyResourceBundle(ByteOrderMark.skip(in));
            bundles.add(new Bundle(name, patterns, locale));
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      type = bundle == null ? type.getSuperclass() : null;
    }
    return bundles;
  }

  private String fileName(Class<?> type, String tag) {
    String base = bundle == null ? type.getName().replace('.', '/') : bundle;
    return base + (tag.isEmpty() ? "" : "_" + tag) + ".properties";
  }
}
