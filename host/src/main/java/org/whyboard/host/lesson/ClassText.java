package org.whyboard.host.lesson;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.host.record.Node;

/**
 * An author's words as pupils may read them. A command can be left inside words: in another
 * command, in moves that could not be played, without its closing bracket, or typed into a comment.
 * Any of them could be a teacher's note, so whatever shows words to a class takes them from here.
 */
public final class ClassText {
  /** Text that could not be played is kept as written, with some brackets as their codes. */
  private static final String OPEN = "\\[|&#91;";

  private static final Pattern COMMAND =
      Pattern.compile("(?iU)(?:" + OPEN + ")\\s*+%(?:\\p{L}|\\s++(?:note|hint)\\b)");
  private static final Pattern BRACKET = Pattern.compile(OPEN + "|]");
  private static final Pattern EMPTY_COMMENT = Pattern.compile(" ?\\{\\s*+}");

  private ClassText() {}

  /** Returns words without the commands in them. One that is never closed takes all the rest. */
  public static String of(String written) {
    if (written.indexOf('%') < 0) {
      return written;
    }
    StringBuilder words = new StringBuilder();
    Matcher command = COMMAND.matcher(written);
    int done = 0;
    while (command.find(done)) {
      words.append(written, done, command.start());
      done = end(written, command.end());
    }
    return done == 0 ? written : words.append(written.substring(done)).toString().strip();
  }

  private static int end(String written, int inside) {
    Matcher bracket = BRACKET.matcher(written).region(inside, written.length());
    for (int depth = 1; bracket.find(); ) {
      depth += bracket.group().equals("]") ? -1 : 1;
      if (depth == 0) {
        return bracket.end();
      }
    }
    return written.length();
  }

  public static List<String> of(List<String> written) {
    return written.stream().map(ClassText::of).filter(words -> !words.isBlank()).toList();
  }

  public static String comment(Node node) {
    return of(node.comment());
  }

  public static String introduction(Node node) {
    return of(node.notes().introduction());
  }

  /** Returns each line from a node that could not be played. */
  public static List<String> unplayed(Node node) {
    return node.notes().unreadable().stream()
        .map(line -> EMPTY_COMMENT.matcher(of(line)).replaceAll("").strip())
        .toList();
  }
}
