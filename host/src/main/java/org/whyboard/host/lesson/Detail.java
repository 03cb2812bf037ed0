package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/** How much is said about each move. */
public enum Detail {
  /** Every step of every move. */
  STEPS,
  /** The steps whose rule is new to the class, or that surprise. */
  NEW,
  /** Only the author's words. */
  NOTES;

  /** Returns the one that records, settings and commands spell so, or null. */
  public static @Nullable Detail of(String id) {
    return Stream.of(values())
        .filter(detail -> detail.id().equalsIgnoreCase(id.strip()))
        .findFirst()
        .orElse(null);
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Text label() {
    return LESSON.text("detail." + id());
  }
}
