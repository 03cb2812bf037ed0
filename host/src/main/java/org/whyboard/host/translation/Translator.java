package org.whyboard.host.translation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.whyboard.host.text.Messages.TRANSLATION;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.Tags;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;
import org.whyboard.rules.Text;

/**
 * Gives a file the reader's language as it is read, so that nothing after it needs to know. It
 * reads files and waits for plugins, so it belongs off the event thread.
 */
public final class Translator {
  /**
   * A file as its reader gets it.
   *
   * @param gap what to tell the reader, once, if words are missing that could be expected
   */
  public record Result(RecordFile file, @Nullable Text gap) {}

  /** The tag with which an author names the language that a file is written in. */
  private static final String LANGUAGE = "Language";

  private static final int LONGEST_COPY = 1 << 20;

  private final Locale locale;

  public Translator(Locale locale) {
    this.locale = locale;
  }

  /** Returns one of a game's {@link Library#files}. */
  public Result fromLibrary(InstalledGame game, String file) {
    return fromLibrary(game, file, original(game, file));
  }

  public boolean hasWordsBeside(Path file) {
    return Translation.names(String.valueOf(file.getFileName()), locale).stream()
        .anyMatch(name -> Files.isRegularFile(file.resolveSibling(name)));
  }

  /**
   * Translates with the words that lie beside a file. Without any, an exact copy of a library's
   * file gets the library's, and any other file stays as it is.
   */
  public Result translate(RecordFile file, Games games) {
    RecordFile original = file.original();
    Path path = original.path();
    if (path != null) {
      Result result =
          translate(
              original,
              original.name(),
              name -> Translation.textAt(path.resolveSibling(name)),
              games::find);
      if (result != null) {
        return result;
      }
    }
    Result shelved = locale.getLanguage().equals("en") ? null : findInLibraries(original, games);
    return shelved == null ? new Result(original, null) : shelved;
  }

  private @Nullable Result findInLibraries(RecordFile original, Games games) {
    String id = Tags.find(original.tags(0), Tags.VARIANT);
    String copy = text(original);
    for (InstalledGame game : id == null ? games.all() : games.find(id).stream().toList()) {
      try {
        for (String file : PluginExecutor.call(game.game(), job -> Library.files(game.game()))) {
          byte[] bytes = resource(game, file);
          if (bytes != null && copy.equals(comparable(new String(bytes, UTF_8)))) {
            return fromLibrary(game, file, original);
          }
        }
      } catch (PluginFault fault) {
        // The file may have nothing to do with this game, and reading it will tell.
      }
    }
    return null;
  }

  /** Returns a file's text, or the start of one that is too long to be a library's. */
  private static String text(RecordFile file) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < file.size() && text.length() < LONGEST_COPY; i++) {
      text.append(file.text(i).text());
    }
    return comparable(text.toString());
  }

  private static String comparable(String text) {
    return text.replace("\r", "").strip();
  }

  private Result fromLibrary(InstalledGame game, String file, RecordFile original) {
    Function<String, @Nullable String> shelf =
        name -> {
          byte[] bytes = resource(game, name);
          return bytes == null ? null : Encoding.decode(bytes);
        };
    Result result = translate(original, file, shelf, id -> Optional.of(game));
    if (result != null) {
      return result;
    }
    // Where Whyboard itself falls back on English, English needs no excuse.
    boolean spoken = !TRANSLATION.text("language").in(locale).equals("en");
    boolean expected = spoken && !isWrittenForReader(original);
    return new Result(original, expected ? TRANSLATION.text("none", original.name()) : null);
  }

  /** Returns null if there is no translation. One that cannot be read keeps no file shut. */
  private @Nullable Result translate(
      RecordFile original,
      String file,
      Function<String, @Nullable String> texts,
      Function<String, Optional<InstalledGame>> games) {
    Translation translation = null;
    try {
      for (String name : Translation.names(file, locale)) {
        String text = texts.apply(name);
        if (text != null) {
          Translation found = Translation.read(name, text);
          translation = translation == null ? found : translation.with(found);
        }
      }
    } catch (InputException unreadable) {
      return new Result(original, TRANSLATION.text("unused", unreadable.text()));
    }
    if (translation == null) {
      return null;
    }
    Passages passages = new Passages(translation, games);
    RecordFile translated = original.reworded(passages::translate);
    List<Passage> missing = passages.missing();
    int all = passages.all().size();
    Text gap = TRANSLATION.text("partial", original.name(), missing.size(), all);
    return new Result(
        missing.size() == all ? original : translated, missing.isEmpty() ? null : gap);
  }

  private boolean isWrittenForReader(RecordFile file) {
    String tag = Tags.find(file.tags(0), LANGUAGE);
    return tag != null && Locale.forLanguageTag(tag).getLanguage().equals(locale.getLanguage());
  }

  private static RecordFile original(InstalledGame game, String file) {
    return RecordFile.of(
        file.substring(file.lastIndexOf('/') + 1),
        PluginExecutor.call(game.game(), job -> Library.read(game.game(), file)));
  }

  private static byte @Nullable [] resource(InstalledGame game, String name) {
    try {
      return PluginExecutor.call(game.game(), job -> Library.read(game.game(), name));
    } catch (InputException absent) {
      return null;
    }
  }
}
