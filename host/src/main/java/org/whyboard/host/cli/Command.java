package org.whyboard.host.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/**
 * One command. Its bundle is named after its class, and holds {@code usage}, {@code summary} and
 * {@code flag.NAME} for each flag of its own.
 */
abstract class Command {
  static final int DONE = 0;

  /** The input was read and found wrong. */
  static final int WRONG = 1;

  /** A bad call or unreadable input, which is what an {@link InputException} means. */
  static final int BAD_CALL = 2;

  /** Not an exit status: the window decides when the program ends. */
  static final int WINDOW_OPEN = -1;

  /** The flags that it takes, besides those that every command takes. */
  abstract List<Flag> flags();

  /** Does the work and returns the exit status. */
  abstract int run(Call call) throws IOException, InterruptedException;

  final Text text(String key, Object... arguments) {
    return Texts.of(getClass()).text(key, arguments);
  }

  /** Reads a language tag, also as a shell has it in {@code LANG}. */
  final Locale language(String tag) {
    Locale locale = Locale.forLanguageTag(tag.replace('_', '-').split("\\.", -1)[0]);
    if (locale.getLanguage().isEmpty() || locale.getLanguage().length() > 3) {
      throw error("call.language", tag);
    }
    return locale;
  }

  final InputException error(String key, Object... arguments) {
    return new InputException(text(key, arguments));
  }
}
