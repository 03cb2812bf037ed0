package org.whyboard.host.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.whyboard.host.record.Notes.Part;

/** Writes records so that reading them gives the same tags and tree. It calls no plugin. */
public final class RecordWriter {
  private static final int WIDTH = 80;
  private static final Pattern COMMENT_OR_ROUND =
      Pattern.compile("\\{[^}]*+}|/[^/]*+/| (?=\\d++\\. )");

  private final StringBuilder text = new StringBuilder();

  /** What remains to be written, next first: a loop in place of recursion. */
  private final Deque<Runnable> agenda = new ArrayDeque<>();

  private int lineStart;
  private boolean afterBracket;
  private boolean hasMove;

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
    Map<String, String> tags = new LinkedHashMap<>(record.tags());
    tags.put(Tags.spelling(tags, Tags.RESULT), record.result());
    tags.forEach(
        (name, value) -> text.append(TagText.write(name, value, record.isPdn())).append('\n'));
    lineStart = text.append('\n').length();
    record.root().notes().marks().forEach(mark -> word("$" + mark));
    annotations(record.root(), false);
    agenda.push(() -> continueAfter(record.root()));
    while (!agenda.isEmpty()) {
      agenda.pop().run();
    }
    word(record.ending());
    return text.append('\n').toString();
  }

  /** Writes what goes on from a node: one move or unread line, and the others in brackets. */
  private void continueAfter(Node node) {
    Node main = node.next();
    Deque<Node> variations = new ArrayDeque<>(node.children());
    Deque<UnreadLine> unread = new ArrayDeque<>(node.notes().unread());
    if (main != null) {
      move(variations.remove(), false);
    } else if (!unread.isEmpty()) {
      unread(unread.remove().write());
    }
    List<Runnable> steps = new ArrayList<>();
    Deque<Part> comments = new ArrayDeque<>(main == null ? List.of() : main.notes().parts());
    comments.removeIf(part -> part.place() < 1);
    for (int place = 1; !variations.isEmpty() || !unread.isEmpty(); place++) {
      if (variations.isEmpty() || (!unread.isEmpty() && unread.element().place() <= place)) {
        String line = unread.remove().write();
        steps.add(() -> unread("(" + line + ")"));
      } else {
        Node variation = variations.remove();
        steps.addAll(List.of(() -> open(variation), () -> continueAfter(variation), this::close));
      }
      List<Part> here = new ArrayList<>();
      while (!comments.isEmpty() && comments.element().place() == place) {
        here.add(comments.remove());
      }
      steps.add(() -> comments(here));
    }
    if (main != null) {
      // The variations that these followed have been deleted.
      steps.add(() -> comments(List.copyOf(comments)));
      steps.add(() -> continueAfter(main));
    }
    for (int i = steps.size() - 1; i >= 0; i--) {
      agenda.push(steps.get(i));
    }
  }

  /** It may break before a move number, which changes no spelling. */
  private void unread(String line) {
    int start = 0;
    for (MatchResult found : COMMENT_OR_ROUND.matcher(line).results().toList()) {
      if (found.group().equals(" ")) {
        aside(line.substring(start, found.start()));
        hasMove = true;
        start = found.end();
      }
    }
    aside(line.substring(start));
  }

  private void open(Node variation) {
    aside("(");
    afterBracket = true;
    comments(variation.notes().only(true).parts());
    move(variation, true);
  }

  private void close() {
    text.append(')');
    interrupted = true;
  }

  private void move(Node node, boolean opensVariation) {
    String number = interrupted || node.needsNumber() ? node.numberText() + " " : "";
    word(number + node.record().written(node) + Marks.write(node.notes().marks()));
    interrupted = false;
    hasMove = true;
    annotations(node, opensVariation);
  }

  private void annotations(Node node, boolean opensVariation) {
    List<Part> parts = node.notes().parts();
    if (parts.isEmpty()) {
      return;
    }
    if (!opensVariation) {
      CommentText.writeLeadIn(node.notes().only(true).parts()).forEach(this::aside);
    }
    // No variation follows a move that opens one, so none of its comments waits.
    int last = opensVariation ? Integer.MAX_VALUE : 0;
    comments(parts.stream().filter(part -> part.place() >= 0 && part.place() <= last).toList());
  }

  private void comments(List<Part> parts) {
    CommentText.write(parts).forEach(this::aside);
  }

  private void aside(String words) {
    word(words);
    interrupted = true;
  }

  /** Lines break between words only: a break inside a comment would become part of it. */
  private void word(String word) {
    if (text.length() > lineStart && !afterBracket) {
      boolean fits = text.length() - lineStart + Math.max(word.length(), 8) < WIDTH;
      // At the start of a line, a number that goes back to 1 would begin another game.
      fits |= word.startsWith("1. ") && hasMove;
      // There the numbered cell that ends a variation would be a list's "4)".
      fits |= word.chars().allMatch(Character::isDigit);
      text.append(fits ? ' ' : '\n');
      lineStart = fits ? lineStart : text.length();
    }
    afterBracket = false;
    text.append(word);
  }
}
