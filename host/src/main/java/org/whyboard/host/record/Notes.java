package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is written about a move, or about the start. Any text is safe in any part.
 *
 * @param parts the words and commands of its comments, as they stand in the record
 * @param marks the numbers of {@code $n} marks; see {@link Marks}
 * @param unread each line that goes on from here with a move that cannot be played
 */
public record Notes(List<Part> parts, List<Integer> marks, List<UnreadLine> unread) {
  public static final Notes NONE = new Notes(List.of(), List.of(), List.of());

  /** Flags a comment that the reader made of text which may have held moves. */
  static final Command UNCHECKED = new Command("unchecked", "");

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

  /**
   * A run of words, or a command.
   *
   * @param place {@link #BEFORE} the move, or else after it and so many of its variations
   * @param gap the space or line breaks before it, or "" if it opens a pair of braces
   */
  record Part(int place, String gap, String words, @Nullable Command command) {
    static final int BEFORE = -1;

    boolean isCalled(String name) {
      return command != null && command.isCalled(name);
    }

    Part after(String otherGap) {
      return new Part(place, otherGap, words, command);
    }
  }

  public Notes {
    parts = parts.isEmpty() ? List.of() : tidy(parts);
    marks = List.copyOf(marks);
    unread = List.copyOf(unread);
  }

  /** Gives the parts as they would be read back. */
  private static List<Part> tidy(List<Part> parts) {
    List<Part> tidy = new ArrayList<>();
    for (Part part : parts.stream().sorted(Comparator.comparingInt(Part::place)).toList()) {
      Part last = tidy.isEmpty() ? null : tidy.get(tidy.size() - 1);
      if (last == null || last.place != part.place) {
        tidy.add(part.after(""));
      } else if (last.command == null && part.command == null && !part.gap.isEmpty()) {
        tidy.set(
            tidy.size() - 1,
            new Part(last.place, last.gap, last.words + part.gap + part.words, null));
      } else {
        tidy.add(part);
      }
    }
    return List.copyOf(tidy);
  }

  /** Returns the comment before the move, with which a variation may open. */
  public String introduction() {
    return words(true);
  }

  /** Returns the comments after the move, without their commands. */
  public String comment() {
    return words(false);
  }

  private String words(boolean before) {
    List<String> words = new ArrayList<>(1);
    String gap = " ";
    for (Part part : parts) {
      if (before == (part.place == Part.BEFORE)) {
        gap = wider(gap, part.gap);
        if (part.command == null) {
          words.add(words.isEmpty() ? part.words : gap + part.words);
          gap = " ";
        }
      }
    }
    return words.size() == 1 ? words.get(0) : String.join("", words);
  }

  private static String wider(String gap, String other) {
    return other.startsWith("\n") && other.length() >= gap.length() ? other : gap;
  }

  /** Returns the {@code [%name value]} commands in their order, arrows included. */
  public List<Command> commands() {
    List<Command> commands = new ArrayList<>();
    for (Part part : parts) {
      if (part.command != null) {
        commands.add(part.command);
      }
    }
    return commands;
  }

  public List<Command> called(String name) {
    return commands().stream().filter(each -> each.isCalled(name)).toList();
  }

  /** Returns the value of every command with this name. */
  public List<String> commands(String name) {
    return called(name).stream().map(Command::value).toList();
  }

  /** Returns the value of the first command with this name, or null. */
  public @Nullable String command(String name) {
    List<String> values = commands(name);
    return values.isEmpty() ? null : values.get(0);
  }

  /** Returns the text of each line that goes on from here with a move that cannot be played. */
  public List<String> unreadable() {
    return unread.stream().map(UnreadLine::text).toList();
  }

  /** Returns what stands before the move, or else what stands after it. */
  Notes only(boolean before) {
    return with(without(part -> before != (part.place == Part.BEFORE)));
  }

  public Notes withIntroduction(String text) {
    return text.equals(introduction()) ? this : withWords(Part.BEFORE, text);
  }

  /** Somebody who rewrites a comment has checked it. */
  public Notes withComment(String text) {
    return text.equals(comment()) ? this : withWords(0, text);
  }

  private Notes withWords(int place, String text) {
    List<Part> all =
        without(
            part ->
                UNCHECKED.equals(part.command)
                    || (part.command == null && Math.min(part.place, 0) == place));
    if (!text.isEmpty()) {
      int first = (int) all.stream().filter(part -> part.place < place).count();
      if (first < all.size()) {
        all.set(first, all.get(first).after(" "));
      }
      all.add(first, new Part(place, "", text, null));
    }
    return with(all);
  }

  /** Adds a comment in braces of its own, as a new paragraph after all the others. */
  public Notes plusComment(Command opening, String words) {
    int place = parts.isEmpty() ? 0 : Math.max(0, parts.get(parts.size() - 1).place);
    List<Part> all = new ArrayList<>(parts);
    all.add(new Part(place, "", "", opening));
    if (!words.isEmpty()) {
      all.add(new Part(place, comment().isEmpty() ? " " : "\n\n", words, null));
    }
    return with(all);
  }

  /** Takes some words out of the comments after the move, where they stand last. */
  public Notes withoutWords(String unwanted) {
    for (int at = parts.size() - 1; at >= 0 && !unwanted.isEmpty(); at--) {
      Part part = parts.get(at);
      int start = part.words.lastIndexOf(unwanted);
      if (start >= 0 && part.place != Part.BEFORE) {
        String after = part.words.substring(start + unwanted.length()).stripLeading();
        String rest = (part.words.substring(0, start) + after).stripTrailing();
        List<Part> all = new ArrayList<>(parts);
        all.set(at, new Part(part.place, part.gap, rest, null));
        int changed = at;
        return with(without(all, index -> index == changed && rest.isEmpty()));
      }
    }
    return this;
  }

  public Notes withMarks(List<Integer> numbers) {
    return new Notes(parts, numbers, unread);
  }

  /** Sets a command, or with null removes it. */
  public Notes withCommand(String name, @Nullable String value) {
    return withCommands(name, value == null ? List.of() : List.of(value));
  }

  /** Replaces the commands with this name one for one, so that each keeps its neighbours. */
  public Notes withCommands(String name, List<String> values) {
    List<Part> all = new ArrayList<>(parts);
    BitSet surplus = new BitSet();
    int used = 0;
    int end = all.size();
    for (int at = 0; at < all.size(); at++) {
      Part old = all.get(at);
      if (old.isCalled(name) && used < values.size()) {
        all.set(at, new Part(old.place, old.gap, "", new Command(name, values.get(used++))));
        end = at + 1;
      } else {
        surplus.set(at, old.isCalled(name));
      }
    }
    int place = end == 0 ? 0 : Math.max(0, all.get(end - 1).place);
    for (String value : values.subList(used, values.size())) {
      all.add(end++, new Part(place, " ", "", new Command(name, value)));
    }
    return with(without(all, surplus::get));
  }

  /** Adds a command after all the others. */
  public Notes plusCommand(Command command) {
    int place = parts.isEmpty() ? 0 : Math.max(0, parts.get(parts.size() - 1).place);
    return with(Lists.plus(parts, new Part(place, " ", "", command)));
  }

  Notes withoutEmpty(String name) {
    Command empty = new Command(name, "");
    return with(without(part -> empty.equals(part.command)));
  }

  /** Returns these notes with the parts of others added. */
  Notes plus(Notes others) {
    List<Part> all = new ArrayList<>(parts);
    all.addAll(others.parts);
    return with(all);
  }

  private Notes with(List<Part> others) {
    return new Notes(others, marks, unread);
  }

  private List<Part> without(Predicate<Part> unwanted) {
    return without(parts, at -> unwanted.test(parts.get(at)));
  }

  /** The break between two paragraphs outlives a command that stood in it. */
  private static List<Part> without(List<Part> parts, IntPredicate unwanted) {
    List<Part> kept = new ArrayList<>();
    String gap = " ";
    for (int at = 0; at < parts.size(); at++) {
      Part part = parts.get(at);
      gap = gap.isEmpty() || part.gap.isEmpty() ? "" : wider(gap, part.gap);
      if (!unwanted.test(at)) {
        kept.add(part.after(gap));
        gap = " ";
      }
    }
    return kept;
  }
}
