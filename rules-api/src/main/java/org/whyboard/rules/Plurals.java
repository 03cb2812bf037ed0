package org.whyboard.rules;

/** CLDR's plural categories for whole numbers, in the languages that differ most from English. */
final class Plurals {
  static final String OTHER = "other";

  private Plurals() {}

  static String category(String language, long count) {
    long n = Math.abs(count);
    long hundred = n % 100;
    // The last digit decides in most of these languages, but never from 11 to 19.
    long digit = hundred >= 11 && hundred <= 19 ? 0 : n % 10;
    boolean twoToFour = digit >= 2 && digit <= 4;
    return switch (language) {
      case "fr" -> pick(n <= 1, false, OTHER);
      case "be", "ru", "uk" -> pick(digit == 1, twoToFour, "many");
      case "bs", "hr", "sr" -> pick(digit == 1, twoToFour, OTHER);
      case "pl" -> pick(n == 1, twoToFour, "many");
      case "cs", "sk" -> pick(n == 1, n >= 2 && n <= 4, OTHER);
      case "lt" -> pick(digit == 1, digit >= 2, OTHER);
      case "lv" -> digit == 0 ? "zero" : pick(digit == 1, false, OTHER);
      case "ro" -> pick(n == 1, n == 0 || (hundred >= 1 && hundred <= 19), OTHER);
      case "sl" -> hundred == 2 ? "two" : pick(hundred == 1, hundred == 3 || hundred == 4, OTHER);
      case "ar" -> n == 0 ? "zero" : n == 2 ? "two" : arabic(n, hundred);
      default -> pick(n == 1, false, OTHER);
    };
  }

  private static String arabic(long n, long hundred) {
    return pick(n == 1, hundred >= 3 && hundred <= 10, hundred > 10 ? "many" : OTHER);
  }

  private static String pick(boolean one, boolean few, String rest) {
    return one ? "one" : few ? "few" : rest;
  }
}
