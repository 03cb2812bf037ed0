package org.whyboard.host.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.whyboard.host.record.Notes.Command;

/** Writes records so that reading them gives the same tags and tree. It calls no plugin. */
public final class RecordWriter {
  private static final int WIDTH = 80;

  private final StringBuilder text = new StringBuilder();

  /** What remains to be written, next first: a loop in place of recursion. */
  private final Deque<Runnable> agenda = new ArrayDeque<>();

  private int lineStart;
  private boolean afterBracket;

  /** Whether something came between two moves, so that the next needs its number again. */
  private boolean interrupted = true;

  private RecordWriter() {}

  /** Returns a record's text, which ends with a line break. */
  public static String write(GameRecord record) {
    return new RecordWriter().record(record);
  }

  /** Returns the text of a file of several records. */
  public static String write(List<GameRecord> records) {
    StringJoiner file = new StringJoiner("\n");
    records.forEach(record -> file.add(write(record)));
    return file.toString();
  }

  private String record(GameRecord record) {
    if (!record.heading().isEmpty()) {
      for (String line : record.heading().split("\n", -1)) {
        text.append(("% " + line).strip()).append('\n');
      }
    }
    String result = record.result();
    Map<String, String> tags = new LinkedHashMap<>(record.tags());
    tags.put(Tags.spelling(tags, Tags.RESULT), result);
    tags.forEach((name, value) -> text.append(TagText.write(name, value)).append('\n'));
    lineStart = text.append('\n').length();
    annotations(record.root(), false);
    agenda.push(() -> continueAfter(record.root()));
    while (!agenda.isEmpty()) {
      agenda.pop().run();
    }
    // PDN 3.0 ends every game with a star, since 1-0 is too like a move.
    boolean star = record.isInDialect();
    word(
        star || Notation.tidyResult(result).isEmpty() ? Results.OPEN : Notation.tidyResult(result));
    return text.append('\n').toString();
  }

  private void continueAfter(Node node) {
    List<Node> children = node.children();
    List<String> unreadable = node.notes().unreadable();
    if (children.isEmpty() && unreadable.isEmpty()) {
      return;
    }
    List<Runnable> steps = new ArrayList<>();
    if (children.isEmpty()) {
      word(unreadable.get(0));
    } else {
      move(children.get(0), false);
    }
    for (Node variation : children.subList(Math.min(1, children.size()), children.size())) {
      steps.add(() -> open(variation));
      steps.add(() -> continueAfter(variation));
      steps.add(this::close);
    }
    for (String line : unreadable.subList(children.isEmpty() ? 1 : 0, unreadable.size())) {
      steps.add(() -> aside("(" + line + ")"));
    }
    if (!children.isEmpty()) {
      steps.add(() -> continueAfter(children.get(0)));
    }
    for (int i = steps.size() - 1; i >= 0; i--) {
      agenda.push(steps.get(i));
    }
  }

  private void open(Node variation) {
    aside("(");
    afterBracket = true;
    if (!variation.notes().introduction().isEmpty()) {
      aside("{" + Escapes.inComment(variation.notes().introduction()) + "}");
    }
    move(variation, true);
  }

  private void close() {
    text.append(')');
    interrupted = true;
  }

  private void move(Node node, boolean introduced) {
    String number = interrupted || node.startsRound() ? node.numberText() + " " : "";
    word(number + node.move() + Marks.write(node.notes().marks()));
    interrupted = false;
    annotations(node, introduced);
  }

  private void annotations(Node node, boolean introduced) {
    Notes notes = node.notes();
    if (node.parent() == null) {
      notes.marks().forEach(mark -> word("$" + mark));
    }
    StringJoiner inside = new StringJoiner(" ");
    if (!notes.comment().isEmpty()) {
      inside.add(Escapes.inComment(notes.comment()));
    }
    if (!introduced && !notes.introduction().isEmpty()) {
      inside.add(command(new Command(NotesBuilder.INTRODUCTION, notes.introduction())));
    }
    notes.commands().forEach(command -> inside.add(command(command)));
    if (inside.length() > 0) {
      aside("{" + inside + "}");
    }
  }

  private static String command(Command command) {
    String value = command.value().isEmpty() ? "" : " " + Escapes.inCommand(command.value());
    return "[%" + command.name() + value + "]";
  }

  private void aside(String words) {
    word(words);
    interrupted = true;
  }

  /** Lines break between words only: a break inside a comment would become part of it. */
  private void word(String word) {
    if (text.length() > lineStart && !afterBracket) {
      boolean fits = text.length() - lineStart + Math.max(word.length(), 8) < WIDTH;
      text.append(fits ? ' ' : '\n');
      lineStart = fits ? lineStart : text.length();
    }
    afterBracket = false;
    text.append(word);
  }
}
