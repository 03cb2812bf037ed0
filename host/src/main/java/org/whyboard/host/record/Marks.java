package org.whyboard.host.record;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Judgements of a move. The first six numbers are the signs ! ? !! ?? !? and ?!, as in PGN. */
public final class Marks {
  /** The signs of marks 1 to 6. */
  public static final List<String> SIGNS = List.of("!", "?", "!!", "??", "!?", "?!");

  /** The other marks that have a sign, each with the ways in which people write it. */
  private static final Map<Integer, List<String>> SPELLINGS =
      Map.ofEntries(
          entry(7, List.of("□")),
          entry(10, List.of("=")),
          entry(13, List.of("∞")),
          entry(14, List.of("+=", "⩲", "+/=")),
          entry(15, List.of("=+", "⩱", "=/+")),
          entry(16, List.of("±", "+/-")),
          entry(17, List.of("∓", "-/+")),
          entry(18, List.of("+-")),
          entry(19, List.of("-+")),
          entry(22, List.of("⨀")),
          entry(44, List.of("=∞", "=/∞")),
          entry(132, List.of("⇆")),
          entry(140, List.of("∆")),
          entry(146, List.of("N")));

  private static final Map<String, Integer> NUMBERS = new HashMap<>();

  static {
    SIGNS.forEach(sign -> NUMBERS.put(sign, SIGNS.indexOf(sign) + 1));
    SPELLINGS.forEach((mark, signs) -> signs.forEach(sign -> NUMBERS.put(sign, mark)));
  }

  private Marks() {}

  /** Returns the number of the mark that a sign stands for, or 0. */
  static int number(String sign) {
    return NUMBERS.getOrDefault(sign, 0);
  }

  /** Returns the sign among some marks, or "" if there is none. */
  static String sign(List<Integer> marks) {
    for (int mark : marks) {
      if (hasSign(mark)) {
        return SIGNS.get(mark - 1);
      }
    }
    return "";
  }

  /**
   * Returns the sign that readers see for any mark. Where the window's font or the printed one
   * lacks the usual symbol, it is the usual way to type it, or a symbol that looks like it.
   */
  public static String shown(int mark) {
    return switch (mark) {
      case 0 -> "";
      case 1, 2, 3, 4, 5, 6 -> SIGNS.get(mark - 1);
      case 7, 8 -> "□";
      case 9 -> "??";
      case 10, 11, 12 -> "=";
      case 13 -> "∞";
      case 14 -> "+=";
      case 15 -> "=+";
      case 16 -> "±";
      case 17 -> "-/+";
      case 18, 20 -> "+-";
      case 19, 21 -> "-+";
      case 22, 23 -> "ʘ";
      case 24, 25, 26, 27, 28, 29 -> "○";
      case 30, 31, 32, 33, 34, 35 -> "↻";
      case 36, 37, 38, 39 -> "↑";
      case 40, 41 -> "→";
      case 44, 45, 46, 47 -> "=∞";
      case 130, 131, 132, 133, 134, 135 -> "↔";
      case 136, 137, 138, 139 -> "⊕";
      case 140 -> "∆";
      case 141 -> "▽";
      case 142 -> "≥";
      case 143 -> "≤";
      case 144 -> "=";
      case 145 -> "RR";
      case 146 -> "N";
      default -> "※";
    };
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
