package org.whyboard.host.plugin.author;

import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

final class Messages {
  private Messages() {}

  static Text text(String key, Object... arguments) {
    return Texts.of(Messages.class).text(key, arguments);
  }

  static InputException error(String key, Object... arguments) {
    return new InputException(text(key, arguments));
  }
}
