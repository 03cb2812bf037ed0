package org.whyboard.rules.kit;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/**
 * Something wrong with a game.
 *
 * @param kind the same for every sighting of one fault, so that it is reported once
 * @param text what to tell the author
 * @param fails whether the game fails the kit for it, or is only warned
 */
record Fault(String kind, Text text, boolean fails) {
  static final Texts TEXTS = Texts.of(Conformance.class);

  private static final String API = "org\\.whyboard\\.rules\\.[^.]+";
  private static final String KIT =
      "org\\.whyboard\\.rules\\.kit\\.(\\w+Check|Inspector|Conformance)(\\$.*)?";

  /** The subject tells this fault from others with the same key; it is the sentence's {0}. */
  static Fault of(String key, Object subject, Object detail) {
    return new Fault(key + " " + subject, TEXTS.text(key, subject, detail), true);
  }

  /** A fault that counts as one however its details vary. */
  static Fault once(String key, Object... details) {
    return new Fault(key, TEXTS.text(key, details), true);
  }

  /** Like {@link #once}, for something that a sound game might also do. */
  static Fault warning(String key, Object... details) {
    return new Fault(key, TEXTS.text(key, details), false);
  }

  static Fault thrown(Throwable problem) {
    String place = placeInGame(problem);
    if (problem instanceof InputException refused) {
      return once(place == null ? "refused" : "refused.at", refused.text(), String.valueOf(place));
    }
    String what = problem.toString().replaceFirst("^java\\.(lang|util)\\.", "");
    // If no line of the game was running, the referee objects to what the game has done.
    return place == null
        ? new Fault("stops " + problem.getClass(), TEXTS.text("stops", what), true)
        : new Fault("throws " + place, TEXTS.text("throws", what, place), true);
  }

  private static @Nullable String placeInGame(Throwable problem) {
    for (StackTraceElement frame : problem.getStackTrace()) {
      if (frame.getClassName().matches(KIT)) {
        return null;
      } else if (frame.getModuleName() == null && !frame.getClassName().matches(API)) {
        return frame.getFileName() + ":" + frame.getLineNumber();
      }
    }
    return null;
  }

  /** Returns this fault as a failure or as a warning. */
  Fault failing(boolean fatal) {
    return new Fault(fatal == fails ? kind : kind + " " + fatal, text, fatal);
  }

  /** Returns this fault with more said about it. Its text so far is the sentence's {0}. */
  Fault within(String key, Object... details) {
    Object[] arguments = Stream.concat(Stream.of(text), Stream.of(details)).toArray();
    return new Fault(kind, TEXTS.text(key, arguments), fails);
  }
}
