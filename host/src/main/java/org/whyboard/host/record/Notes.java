package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is written about a move, or about the start. Any text is safe in any part.
 *
 * @param introduction the comment before the move, with which a variation may open
 * @param comment the comment after the move, without its commands
 * @param marks the numbers of {@code $n} marks; see {@link Marks}
 * @param commands the {@code [%name value]} commands in their order, arrows included
 * @param unreadable the text of each line that goes on from here with a move that cannot be played
 */
public record Notes(
    String introduction,
    String comment,
    List<Integer> marks,
    List<Command> commands,
    List<String> unreadable) {

  public static final Notes NONE = new Notes("", "", List.of(), List.of(), List.of());

  /** A {@code [%name value]}. The name is letters, digits, hyphens and underscores. */
  public record Command(String name, String value) {
    public Command {
      if (name.isEmpty() || !name.chars().allMatch(Command::isNameCharacter)) {
        throw new IllegalArgumentException("Not a command's name: " + name);
      }
    }

    static boolean isNameCharacter(int c) {
      return Character.isLetterOrDigit(c) || c == '-' || c == '_';
    }

    public boolean isCalled(String other) {
      return name.toLowerCase(Locale.ROOT).equals(other.toLowerCase(Locale.ROOT));
    }
  }

  public Notes {
    marks = List.copyOf(marks);
    commands = List.copyOf(commands);
    unreadable = List.copyOf(unreadable);
  }

  /** Returns the value of the first command with this name, or null. */
  public @Nullable String command(String name) {
    List<String> values = commands(name);
    return values.isEmpty() ? null : values.get(0);
  }

  /** Returns the value of every command with this name. */
  public List<String> commands(String name) {
    return commands.stream().filter(each -> each.isCalled(name)).map(Command::value).toList();
  }

  public Notes withIntroduction(String text) {
    return new Notes(text, comment, marks, commands, unreadable);
  }

  public Notes withComment(String text) {
    return new Notes(introduction, text, marks, commands, unreadable);
  }

  public Notes withMarks(List<Integer> numbers) {
    return new Notes(introduction, comment, numbers, commands, unreadable);
  }

  /** Sets a command, or with null removes it. */
  public Notes withCommand(String name, @Nullable String value) {
    return withCommands(name, value == null ? List.of() : List.of(value));
  }

  /** Replaces the commands with this name one for one, so that each keeps its neighbours. */
  public Notes withCommands(String name, List<String> values) {
    Iterator<String> fresh = values.iterator();
    List<Command> all = new ArrayList<>();
    int end = commands.size();
    for (Command old : commands) {
      if (!old.isCalled(name)) {
        all.add(old);
      } else if (fresh.hasNext()) {
        all.add(new Command(name, fresh.next()));
        end = all.size();
      }
    }
    while (fresh.hasNext()) {
      all.add(end++, new Command(name, fresh.next()));
    }
    return new Notes(introduction, comment, marks, all, unreadable);
  }
}
