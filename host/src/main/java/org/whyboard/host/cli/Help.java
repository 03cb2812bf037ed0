package org.whyboard.host.cli;

import java.util.List;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** Prints {@code --help}. */
final class Help {
  private static final int TERM_WIDTH = 22;
  private static final int LINE_WIDTH = 80;

  private final Terminal terminal;

  Help(Terminal terminal) {
    this.terminal = terminal;
  }

  void print(Command command) {
    terminal.say(command.text("help.usage", command.text("usage")));
    terminal.out().println();
    wrapped("", 0, command.text("summary"));
    if (command instanceof WindowCommand) {
      heading(command.text("help.commands"));
      for (String name : Commands.NAMES) {
        wrapped("  " + name, TERM_WIDTH, Commands.named(name).text("summary"));
      }
    }
    heading(command.text("help.flags"));
    for (List<Flag> flags : List.of(command.flags(), Cli.COMMON_FLAGS)) {
      for (Flag flag : flags) {
        String letter = flag.letter().isEmpty() ? "" : "-" + flag.letter() + ", ";
        String term = "  " + letter + "--" + flag.name() + " " + flag.value();
        wrapped(term, TERM_WIDTH, command.text("flag." + flag.name()));
      }
    }
    terminal.out().println();
    wrapped("", 0, command.text("help.status"));
  }

  private void heading(Text text) {
    terminal.out().println();
    terminal.say(text);
  }

  private void wrapped(String term, int indent, Text text) {
    StringBuilder line = new StringBuilder(term);
    for (String word : Language.say(text).split(" ", -1)) {
      if (line.length() > indent && line.length() + word.length() >= LINE_WIDTH) {
        terminal.out().println(line);
        line.setLength(0);
      }
      line.append(" ".repeat(Math.max(indent - line.length(), line.isEmpty() ? 0 : 1)))
          .append(word);
    }
    terminal.out().println(line);
  }
}
