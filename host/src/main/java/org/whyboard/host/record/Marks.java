package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;

/** Judgements of a move. The first six numbers are the signs ! ? !! ?? !? and ?!, as in PGN. */
public final class Marks {
  /** The signs of marks 1 to 6. */
  public static final List<String> SIGNS = List.of("!", "?", "!!", "??", "!?", "?!");

  private Marks() {}

  /** Returns the sign among some marks, or "" if there is none. */
  public static String sign(List<Integer> marks) {
    for (int mark : marks) {
      if (hasSign(mark)) {
        return SIGNS.get(mark - 1);
      }
    }
    return "";
  }

  /** Returns the marks with another of the {@link #SIGNS}, or with none for "". */
  public static List<Integer> withSign(List<Integer> marks, String sign) {
    List<Integer> changed = new ArrayList<>(marks);
    changed.removeIf(Marks::hasSign);
    if (SIGNS.contains(sign)) {
      changed.add(0, SIGNS.indexOf(sign) + 1);
    }
    return List.copyOf(changed);
  }

  /** Returns what follows a move's cells, such as {@code "! $14"}. */
  public static String write(List<Integer> marks) {
    StringBuilder text = new StringBuilder();
    for (int mark : marks) {
      text.append(text.isEmpty() && hasSign(mark) ? SIGNS.get(mark - 1) : " $" + mark);
    }
    return text.toString();
  }

  private static boolean hasSign(int mark) {
    return mark >= 1 && mark <= SIGNS.size();
  }
}
