package org.whyboard.host.review;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises some words again without holding them. It ignores spaces, since other programs wrap
 * comments as they like.
 */
record Fingerprint(int length, int hash) {
  private static final int FACTOR = 31;

  static Fingerprint of(String words) {
    int[] letters = letters(words);
    int hash = 0;
    for (int at : letters) {
      hash = hash * FACTOR + words.charAt(at);
    }
    return new Fingerprint(letters.length, hash);
  }

  /** Reads the text form, or returns null if this is not one. */
  static @Nullable Fingerprint read(String text) {
    if (!text.matches("[1-9][0-9]{0,4}:[0-9a-f]{1,8}")) {
      return null;
    }
    String[] parts = text.split(":", 2);
    return new Fingerprint(Integer.parseInt(parts[0]), Integer.parseUnsignedInt(parts[1], 16));
  }

  /** Returns the words as they now stand in a text, or "" if they are not in it. */
  String findIn(String text) {
    int[] letters = letters(text);
    int rolling = 0;
    int firstsWeight = 1;
    for (int i = 0; i < letters.length; i++) {
      rolling = rolling * FACTOR + text.charAt(letters[i]);
      if (i < length) {
        firstsWeight *= FACTOR;
      } else {
        rolling -= firstsWeight * text.charAt(letters[i - length]);
      }
      if (i + 1 >= length && rolling == hash) {
        return text.substring(letters[i + 1 - length], letters[i] + 1);
      }
    }
    return "";
  }

  private static int[] letters(String text) {
    return IntStream.range(0, text.length())
        .filter(at -> !Character.isWhitespace(text.charAt(at)))
        .toArray();
  }

  @Override
  public String toString() {
    return length + ":" + Integer.toHexString(hash);
  }
}
