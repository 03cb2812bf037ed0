package org.whyboard.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The records that travel with a game. They are resources of its plugin in {@code library/ID/},
 * where {@code ID} is the game's id, and {@code index.txt} there lists them, one a line, in the
 * order in which they are shown. A file's folder is its shelf: {@code samples/}, {@code lessons/}
 * or {@code puzzles/}.
 *
 * <p>The German words of {@code lessons/first.pdn} go in {@code lessons/first_de.properties}, which
 * {@code whyboard translate} prepares, and which the index does not list.
 */
public final class Library {
  private Library() {}

  /** Returns the files that a game's index lists, such as {@code samples/wall.pdn}. */
  public static List<String> files(Game game) {
    try (InputStream index = game.getClass().getResourceAsStream(resource(game, "index.txt"))) {
      if (index == null) {
        return List.of();
      }
      return new String(index.readAllBytes(), StandardCharsets.UTF_8)
          .replace('\uFEFF', ' ')
          .lines()
          .map(String::strip)
          .filter(line -> !line.isEmpty() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the bytes of one of a game's {@link #files}, or of a translation beside one.
   *
   * @throws InputException if the plugin lacks the file
   */
  public static byte[] read(Game game, String file) {
    try (InputStream in = game.getClass().getResourceAsStream(resource(game, file))) {
      if (in == null) {
        throw Texts.COMMON.error("library.missing", game.id(), file);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String resource(Game game, String file) {
    return "/library/" + game.id() + "/" + file;
  }
}
