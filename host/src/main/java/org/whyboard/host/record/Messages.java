package org.whyboard.host.record;

import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

final class Messages {
  private static final Texts TEXTS = Texts.of(Messages.class);

  private Messages() {}

  static Text text(String key, Object... arguments) {
    return TEXTS.text(key, arguments);
  }

  static InputException error(String key, Object... arguments) {
    return TEXTS.error(key, arguments);
  }
}
