package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Notes.Command;
import org.whyboard.host.record.Notes.Part;

/** The text between a comment's braces: words, and {@code [%name value]} commands among them. */
final class CommentText {
  /** Holds the introduction of a move that opens no variation. */
  private static final String LEAD_IN = "lead-in";

  /** A teacher's note: where its end is in doubt, too much is hidden rather than too little. */
  private static final String NOTE = "note";

  private static final int DEEPEST = 8;

  private final String text;
  private final int place;
  private final ObjIntConsumer<Part> parts;
  private boolean first = true;
  private int lines;
  private int counted;
  private boolean closed = true;

  private CommentText(String text, int place, ObjIntConsumer<Part> parts) {
    this.text = text;
    this.place = place;
    this.parts = parts;
  }

  /**
   * Gives each part, with the number of line breaks before it.
   *
   * @return false if a command is never closed
   */
  static boolean read(String written, int place, ObjIntConsumer<Part> parts) {
    CommentText comment =
        new CommentText(written.replace("\r\n", "\n").replace('\r', '\n'), place, parts);
    comment.read();
    return comment.closed;
  }

  private void read() {
    int done = 0;
    for (int open = nextCommand(0); open < text.length(); open = nextCommand(done)) {
      words(done, open);
      int name = nameStart(open);
      int nameEnd = nameEnd(name);
      int close = close(text.substring(name, nameEnd), nameEnd);
      command(open, text.substring(name, nameEnd), text.substring(nameEnd, close));
      done = text.startsWith("]", close) ? close + 1 : close;
    }
    words(done, text.length());
  }

  private int nextCommand(int from) {
    for (int at = text.indexOf("[%", from); at >= 0; at = text.indexOf("[%", at + 1)) {
      if (nameEnd(nameStart(at)) > nameStart(at)) {
        return at;
      }
    }
    return text.length();
  }

  private int nameStart(int open) {
    return text.regionMatches(true, open + 2, " " + NOTE, 0, NOTE.length() + 1)
        ? open + 3
        : open + 2;
  }

  private int nameEnd(int start) {
    int end = start;
    while (end < text.length() && Command.isNameCharacter(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Returns the index of the bracket that closes a command, or else of where the command stops. */
  private int close(String name, int from) {
    int depth = 1;
    for (int at = from; at < text.length() && depth <= DEEPEST; at++) {
      depth += text.charAt(at) == '[' ? 1 : text.charAt(at) == ']' ? -1 : 0;
      if (depth == 0) {
        return name.equalsIgnoreCase(NOTE) ? lastUnopened(at) : at;
      }
    }
    int stop = nextCommand(from);
    int last = text.substring(from, stop).lastIndexOf(']');
    closed &= last >= 0;
    boolean noteGoesOn = last >= 0 && name.equalsIgnoreCase(NOTE) && !endsAt(from + last, stop);
    return last < 0 || noteGoesOn ? stop : from + last;
  }

  private boolean endsAt(int bracket, int stop) {
    return text.substring(bracket + 1, stop).isBlank();
  }

  /** In "[%note Not a] but b]" the note goes on to the second bracket. */
  private int lastUnopened(int close) {
    int last = close;
    int depth = 0;
    for (int at = close + 1, stop = nextCommand(at); at < stop; at++) {
      depth += text.charAt(at) == '[' ? 1 : text.charAt(at) == ']' ? -1 : 0;
      if (depth < 0) {
        last = at;
        depth = 0;
      }
    }
    return last;
  }

  private void command(int open, String name, String value) {
    if (name.equals(LEAD_IN) && place != Part.BEFORE && !value.isBlank()) {
      int before = linesBefore(open);
      closed &= read(value, Part.BEFORE, (part, inside) -> parts.accept(part, before + inside));
    } else {
      // An unread line that has got into another comment cannot be played, but stays flagged.
      String kept = name.equals(UnreadLine.COMMAND) ? Notes.UNCHECKED.name() : name;
      add(open, "", new Command(kept, Escapes.read(value.strip())));
    }
  }

  private void words(int start, int end) {
    String words = text.substring(start, end).stripLeading();
    if (!words.isEmpty()) {
      add(end - words.length(), Escapes.read(words.stripTrailing()), null);
    }
  }

  private void add(int start, String words, @Nullable Command command) {
    int breaks = 0;
    for (int at = start - 1; at >= 0 && Character.isWhitespace(text.charAt(at)); at--) {
      breaks += text.charAt(at) == '\n' ? 1 : 0;
    }
    String gap = breaks == 0 ? " " : "\n".repeat(Math.min(breaks, 2));
    parts.accept(new Part(place, first ? "" : gap, words, command), linesBefore(start));
    first = false;
  }

  private int linesBefore(int index) {
    for (; counted < index; counted++) {
      lines += text.charAt(counted) == '\n' ? 1 : 0;
    }
    return lines;
  }

  /** Returns the comments that some parts make, each in its braces. */
  static List<String> write(List<Part> parts) {
    return insides(parts, false).stream().map(inside -> "{" + inside + "}").toList();
  }

  /** Returns an introduction as comments that can stand after its move. */
  static List<String> writeLeadIn(List<Part> parts) {
    return insides(parts, true).stream()
        .map(inside -> "{[%" + LEAD_IN + " " + inside + "]}")
        .toList();
  }

  private static List<StringBuilder> insides(List<Part> parts, boolean inCommand) {
    List<StringBuilder> insides = new ArrayList<>();
    boolean afterNote = false;
    for (Part part : parts) {
      if (part.gap().isEmpty() || insides.isEmpty()) {
        insides.add(new StringBuilder());
        afterNote = false;
      }
      StringBuilder inside = insides.get(insides.size() - 1).append(part.gap());
      Command command = part.command();
      if (command == null) {
        String words = part.words();
        String safe = inCommand || afterNote ? Escapes.inCommand(words) : Escapes.inComment(words);
        // A line that starts with a bracket could be taken for a tag.
        inside.append(part.gap().endsWith("\n") ? safe.replaceFirst("^\\[", "&#91;") : safe);
      } else {
        String value = command.value().isEmpty() ? "" : " " + Escapes.inCommand(command.value());
        inside.append("[%").append(command.name()).append(value).append(']');
        afterNote = command.isCalled(NOTE);
      }
    }
    return insides;
  }
}
