package org.whyboard.host.present;

import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** This package's words. */
final class Messages {
  private static final Texts TEXTS = Texts.of(Messages.class);

  private Messages() {}

  static Text text(String key, Object... arguments) {
    return TEXTS.text(key, arguments);
  }
}
