package org.whyboard.host.store;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A setting's name in the file, its default, and its text form. Declare it where it is used. */
public final class Key<T> {
  final String name;
  final T fallback;
  final Function<String, T> reader;
  final Function<T, String> writer;

  private Key(String name, T fallback, Function<String, T> reader, Function<T, String> writer) {
    this.name = name;
    this.fallback = fallback;
    this.reader = reader;
    this.writer = writer;
  }

  /** The reader throws {@link IllegalArgumentException} for a text that is no such value. */
  public static <T> Key<T> of(
      String name, T fallback, Function<String, T> reader, Function<T, String> writer) {
    return new Key<>(name, fallback, reader, writer);
  }

  public static Key<String> text(String name, String fallback) {
    return of(name, fallback, text -> text, text -> text);
  }

  public static Key<Boolean> flag(String name, boolean fallback) {
    return of(name, fallback, Key::readFlag, String::valueOf);
  }

  public static Key<Integer> number(String name, int fallback, int least, int most) {
    return of(name, fallback, text -> readNumber(text, least, most), String::valueOf);
  }

  public static <E extends Enum<E>> Key<E> choice(String name, E fallback) {
    return of(
        name,
        fallback,
        text -> Enum.valueOf(fallback.getDeclaringClass(), text.strip().toUpperCase(Locale.ROOT)),
        value -> value.name().toLowerCase(Locale.ROOT));
  }

  /** A list of one-line texts, empty at first. */
  public static Key<List<String>> list(String name) {
    return of(name, List.of(), text -> text.lines().toList(), items -> String.join("\n", items));
  }

  private static boolean readFlag(String text) {
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw new IllegalArgumentException(text);
    };
  }

  private static int readNumber(String text, int least, int most) {
    int number = Integer.parseInt(text.strip());
    if (number < least || number > most) {
      throw new IllegalArgumentException(text);
    }
    return number;
  }

  @Override
  public String toString() {
    return name;
  }
}
