package org.whyboard.host.review;

import static org.whyboard.host.text.Messages.REVIEW;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.StatementGroup;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Marks;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * What the computer writes at one move. The words are an ordinary comment, which any program shows.
 * Beside them, {@code [%computer ?? line=… 24:9f3a]} lists the sign, the variation and the
 * sentences that are the computer's, so that they can be taken out from among people's.
 */
final class ComputerNote {
  static final String COMMAND = "computer";

  private static final String LINE = "line=";

  private final List<List<String>> paragraphs = new ArrayList<>();
  private String sign = "";
  private String line = "";

  /** Adds a verdict's sign and words. */
  ComputerNote verdict(Verdict verdict) {
    sign = verdict.mark();
    return headed(REVIEW.text("note.headline", verdict.headline()), verdict, verdict.statements());
  }

  /** Adds some of a verdict's statements after a headline, labelling each change of certainty. */
  ComputerNote headed(Text headline, Verdict verdict, List<Statement> some) {
    Statement first = new Statement(Statement.Kind.OUTLOOK, verdict.proved(), headline);
    List<Statement> statements = Stream.concat(Stream.of(first), some.stream()).toList();
    StatementGroup.of(statements).forEach(group -> paragraph(label(group.proved()), group.texts()));
    return this;
  }

  private static String label(boolean proved) {
    return proved ? "note.proved" : "note.estimated";
  }

  /** Adds sentences, of which the first goes into the text with a key. */
  ComputerNote paragraph(String label, List<Text> sentences) {
    if (!sentences.isEmpty()) {
      String first = REVIEW.say(label, sentences.get(0));
      paragraphs.add(
          Stream.concat(Stream.of(first), sentences.stream().skip(1).map(Language::say)).toList());
    }
    return this;
  }

  /** Says that the moves from one to the end of its line are the computer's. */
  ComputerNote openingLine(Node first) {
    line = lineFrom(first);
    return this;
  }

  /** Says that the line began as the computer's, and is never to be deleted. */
  ComputerNote openingSharedLine() {
    line = LINE + "shared";
    return this;
  }

  /** Writes after whatever is there. A sign that somebody has given stays. */
  void writeAt(Node node) {
    StringJoiner owned = new StringJoiner(" ");
    if (!sign.isEmpty() && node.sign().isEmpty()) {
      node.setSign(sign);
      owned.add(sign);
    }
    if (!line.isEmpty()) {
      owned.add(line);
    }
    for (List<String> sentences : paragraphs) {
      sentences.forEach(sentence -> owned.add(Fingerprint.of(sentence).toString()));
    }
    node.setNotes(node.notes().plusComment(new Notes.Command(COMMAND, owned.toString()), words()));
  }

  String words() {
    return String.join("\n\n", paragraphs.stream().map(each -> String.join(" ", each)).toList());
  }

  /**
   * Takes out what the computer wrote at a move. A sentence that somebody has changed is theirs.
   */
  static void erase(Node node) {
    node.setNotes(peoples(node));
  }

  private static Notes peoples(Node node) {
    Notes notes = node.notes();
    if (notes.command(COMMAND) == null) {
      return notes;
    }
    for (String item : owned(node)) {
      Fingerprint sentence = Fingerprint.read(item);
      if (sentence != null) {
        notes = notes.withoutWords(sentence.findIn(notes.comment()));
      } else if (item.equals(node.sign())) {
        notes = notes.withMarks(Marks.withSign(notes.marks(), ""));
      }
    }
    return notes.withCommand(COMMAND, null);
  }

  static boolean opensLine(Node node) {
    return owned(node).stream().anyMatch(item -> item.startsWith(LINE));
  }

  /**
   * Returns whether a move opens a variation of the computer's in which nobody has done a thing.
   */
  static boolean opensUntouchedLine(Node first) {
    return owned(first).contains(lineFrom(first))
        && from(first)
            .allMatch(node -> node.children().size() < 2 && peoples(node).equals(Notes.NONE));
  }

  private static String lineFrom(Node first) {
    List<String> moves = from(first).map(node -> String.valueOf(node.move())).toList();
    return LINE + Fingerprint.of(String.join(",", moves));
  }

  private static Stream<Node> from(Node first) {
    return first.end().path().stream().skip(first.ply() - 1L);
  }

  private static List<String> owned(Node node) {
    return node.notes().commands(COMMAND).stream()
        .flatMap(value -> Stream.of(value.split("\\s+", -1)))
        .toList();
  }
}
