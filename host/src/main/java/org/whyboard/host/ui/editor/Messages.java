package org.whyboard.host.ui.editor;

import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** This package's words. */
final class Messages {
  private Messages() {}

  static Text text(String key, Object... arguments) {
    return Texts.of(Messages.class).text(key, arguments);
  }

  static String say(String key, Object... arguments) {
    return Language.say(text(key, arguments));
  }
}
