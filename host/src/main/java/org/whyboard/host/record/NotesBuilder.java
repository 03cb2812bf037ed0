package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.Notes.Command;

/** Gathers what a record's text says about one move. */
final class NotesBuilder {
  /** Holds the introduction of a move that no longer opens a variation. */
  static final String INTRODUCTION = "lead-in";

  private final StringBuilder introduction = new StringBuilder();
  private final StringBuilder comment = new StringBuilder();
  private final List<Integer> marks = new ArrayList<>();
  private final List<Command> commands = new ArrayList<>();
  private final List<String> unreadable = new ArrayList<>();

  void introduce(String written) {
    read(written, introduction);
  }

  void comment(String written) {
    read(written, comment);
  }

  void mark(String written) {
    marks.add(Notation.markNumber(written));
  }

  void unreadable(String line) {
    unreadable.add(line);
  }

  Notes build() {
    return new Notes(introduction.toString(), comment.toString(), marks, commands, unreadable);
  }

  private void read(String written, StringBuilder words) {
    String text = written.replace("\r\n", "\n").replace('\r', '\n');
    int done = 0;
    for (int open = text.indexOf("[%"); open >= 0; open = text.indexOf("[%", open + 1)) {
      int nameEnd = open + 2;
      while (nameEnd < text.length() && Command.isNameCharacter(text.charAt(nameEnd))) {
        nameEnd++;
      }
      if (nameEnd == open + 2) {
        continue;
      }
      int close = text.indexOf(']', nameEnd);
      if (close < 0) {
        break;
      }
      append(words, text.substring(done, open));
      command(text.substring(open + 2, nameEnd), text.substring(nameEnd, close));
      done = close + 1;
      open = close;
    }
    append(words, text.substring(done));
  }

  private void command(String name, String value) {
    if (name.equals(INTRODUCTION) && introduction.isEmpty() && !value.isBlank()) {
      append(introduction, value);
    } else {
      commands.add(new Command(name, Escapes.read(value.strip())));
    }
  }

  private static void append(StringBuilder words, String written) {
    if (!written.isBlank()) {
      words.append(words.isEmpty() ? "" : " ").append(Escapes.read(written.strip()));
    }
  }
}
