package org.teavm.classlib.java.util.regex;

import java.util.ArrayList;
import java.util.List;

/**
 * Rewrites a Java pattern as one for JavaScript's flag {@code u}, and throws where it cannot. Group
 * n gets the name gn, since possessive quantifiers add groups of their own.
 */
public final class RegexTranslator {
  private static final String BREAKS = "\\n\\r\\x85\\u2028\\u2029";
  private static final String WORD = "[\\p{L}\\p{Nd}_]";

  private final String regex;
  private final String flags;
  private final String source;
  private int at;
  private int groups;
  private int atomicGroups;

  /** Whether this is within (?i:...), for which older browsers have no syntax. */
  private boolean folding;

  public RegexTranslator(String regex) {
    this.regex = regex;
    boolean flagged = regex.startsWith("(?") && Character.isLetter(regex.charAt(2));
    at = flagged ? regex.indexOf(')') + 1 : 0;
    flags = flagged ? regex.substring(2, at - 1) : "";
    if (!flags.chars().allMatch(flag -> "isU".indexOf(flag) >= 0)) {
      throw unsupported();
    }
    source = alternatives();
    if (at < regex.length()) {
      throw unsupported();
    }
  }

  String source() {
    return source;
  }

  boolean ignoresCase() {
    return flags.contains("i");
  }

  int groups() {
    return groups;
  }

  private String alternatives() {
    StringBuilder out = new StringBuilder();
    while (at < regex.length() && regex.charAt(at) != ')') {
      out.append(take("|") ? "|" : quantified(atom()));
    }
    return out.toString();
  }

  private String quantified(String atom) {
    int start = at;
    if (take("{")) {
      upTo('}');
    } else if (!take("*") && !take("+") && !take("?")) {
      return atom;
    }
    String repeated = atom + regex.substring(start, at);
    return take("+") ? atomic(repeated) : repeated + (take("?") ? "?" : "");
  }

  /** A lookahead never gives back what it has matched. */
  private String atomic(String inside) {
    String name = "<a" + ++atomicGroups + ">";
    return "(?:(?=(?" + name + inside + "))\\k" + name + ")";
  }

  private String atom() {
    int each = next();
    return switch (each) {
      case '(' -> group();
      case '[' -> characterClass();
      case '\\' -> escape(next());
      case '.' -> flags.contains("s") ? "[^]" : "[^" + BREAKS + "]";
      case '^' -> "^";
      case '$' -> "(?=(?:\\r\\n|[" + BREAKS + "])?$)";
      default -> literal(each);
    };
  }

  private String group() {
    for (String kind : List.of("?:", "?=", "?!", "?<=", "?<!")) {
      if (take(kind)) {
        return "(" + kind + inside() + ")";
      }
    }
    if (take("?>")) {
      return atomic(inside());
    } else if (take("?i:")) {
      boolean before = folding;
      folding = true;
      String inside = inside();
      folding = before;
      return "(?:" + inside + ")";
    } else if (take("?")) {
      throw unsupported();
    }
    return "(?<g" + ++groups + ">" + inside() + ")";
  }

  private String inside() {
    String inside = alternatives();
    next();
    return inside;
  }

  /** The flag u knows no classes within classes, so those become alternatives and lookaheads. */
  private String characterClass() {
    boolean negated = take("^");
    List<String> operands = new ArrayList<>(List.of(union()));
    while (take("&&")) {
      operands.add(0, "(?=" + union() + ")");
    }
    next();
    String all = String.join("", operands);
    if (operands.size() == 1 && all.startsWith("[")) {
      return negated ? "[^" + all.substring(1) : all;
    }
    return negated ? "(?:(?!" + all + ")[^])" : "(?:" + all + ")";
  }

  private String union() {
    StringBuilder members = new StringBuilder();
    List<String> nested = new ArrayList<>();
    do {
      String member = take("[") ? characterClass() : member();
      if (member.startsWith("[^") || member.startsWith("(")) {
        nested.add(member);
      } else if (folding && regex.startsWith("-", at)) {
        throw unsupported();
      } else if (member.startsWith("[")) {
        members.append(member, 1, member.length() - 1);
      } else if (member.startsWith("\\u") && !regex.startsWith("-]", at) && take("-")) {
        members.append(member).append('-').append(member());
      } else {
        members.append(member);
      }
    } while (!regex.startsWith("]", at) && !regex.startsWith("&&", at));
    String plain = "[" + members + "]";
    return nested.isEmpty() ? plain : "(?:" + plain + "|" + String.join("|", nested) + ")";
  }

  private String member() {
    return take("\\") ? escape(next()) : literal(next());
  }

  private String escape(int each) {
    boolean unicode = flags.contains("U");
    return switch (each) {
      case 'd' -> unicode ? "[\\p{Nd}]" : "[0-9]";
      case 'w' -> unicode ? "[\\p{Alpha}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_C}]" : "[\\w]";
      case 's' -> unicode ? "[\\p{White_Space}]" : "[\\t-\\r ]";
      case 'D', 'H', 'S', 'W' -> "[^" + escape(Character.toLowerCase(each)).substring(1);
      case 'h' -> "[\\t\\p{Zs}\\u180E]";
      case 'R' -> "(?:\\r\\n|[\\v\\f" + BREAKS + "])";
      case 'b' -> "(?:(?<=W)(?!W)|(?<!W)(?=W))".replace("W", WORD);
      case 'A' -> "^";
      case 'z' -> "$";
      case 'p', 'P' -> "\\" + (char) each + category();
      case 'n' -> literal('\n');
      case 'r' -> literal('\r');
      case 't' -> literal('\t');
      case 'u' -> literal(Integer.parseInt(regex.substring(at, at += 4), 16));
      case '1', '2', '3', '4', '5', '6', '7', '8', '9' -> "\\k<g" + (char) each + ">";
      default -> {
        if (Character.isLetterOrDigit(each)) {
          throw unsupported();
        }
        yield literal(each);
      }
    };
  }

  /** Only Unicode's general categories, such as {L} and {Pd}, mean the same in both languages. */
  private String category() {
    String name = upTo('}');
    if (name.length() > "{Pd}".length()) {
      throw unsupported();
    }
    return name;
  }

  private String literal(int codePoint) {
    return folding && Character.isLetter(codePoint)
        ? "["
            + code(Character.toLowerCase(codePoint))
            + code(Character.toUpperCase(codePoint))
            + "]"
        : code(codePoint);
  }

  private static String code(int codePoint) {
    return "\\u{" + Integer.toHexString(codePoint) + "}";
  }

  private String upTo(char last) {
    int start = at;
    at = regex.indexOf(last, at) + 1;
    return regex.substring(start, at);
  }

  private int next() {
    int codePoint = regex.codePointAt(at);
    at += Character.charCount(codePoint);
    return codePoint;
  }

  private boolean take(String expected) {
    boolean found = regex.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  private IllegalArgumentException unsupported() {
    return new IllegalArgumentException("A browser cannot match " + regex + " at index " + at);
  }
}
