package org.whyboard.host.record;

import static org.whyboard.host.record.RecordProblem.excerpt;
import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.whyboard.host.record.Notes.Part;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/**
 * Gives a home to everything in a record that is not a move. What may be wrong is both reported and
 * flagged, so that a saved copy does not look sound.
 */
final class Annotator {
  private record Placed(Sprout sprout, int place, Token token) {}

  private final Labels labels;
  private final List<RecordProblem> problems;

  /** The remarks that name a move, and that no move of the main line has followed yet. */
  private final List<Placed> unfollowed = new ArrayList<>();

  /** The labels that give a name which the tags do not have. */
  private final List<Placed> named = new ArrayList<>();

  /** The remarks after which a round was left a move short, as far as rounds have two. */
  private final List<Placed> inGaps = new ArrayList<>();

  private boolean hasFullRound;
  private Token label = Token.NONE;

  /** The first seat in the heading of a table, until the first move. */
  private Token heading = Token.NONE;

  private Token startsColumn = Token.NONE;
  private Token endsColumn = Token.NONE;

  Annotator(Labels labels, List<RecordProblem> problems) {
    this.labels = labels;
    this.problems = problems;
  }

  void annotate(Sprout sprout, int place, Token token) {
    if (token.is(Kind.MARK)) {
      sprout.marks.add(Notation.markNumber(token.text()));
      return;
    }
    Placed placed = new Placed(sprout, place, token);
    boolean closed = CommentText.read(token.text(), place, (part, at) -> add(placed, part, at));
    if (token.fault() != null) {
      report(placed, token.fault());
    } else if (!closed) {
      report(placed, Brackets.unclosed('['));
    } else if (token.is(Kind.REMARK) && !token.value().isEmpty()) {
      unfollowed.add(placed);
    } else if (token.is(Kind.REMARK) && !labels.seats(token.text()).isEmpty()) {
      seatAlone(placed);
    } else if (token.is(Kind.REMARK) && sprout.node.parent() == null) {
      columnHeading(placed);
    }
  }

  private void add(Placed comment, Part part, int linesIn) {
    int line = comment.token.line() + linesIn;
    comment.sprout.add(part, line);
    if (part.isCalled(Notes.UNCHECKED.name())) {
      problems.add(new RecordProblem(line, RECORD.text("comment.unchecked")));
    }
  }

  private void report(Placed placed, Text cause) {
    int line = placed.token.line();
    problems.add(new RecordProblem(line, cause));
    placed.sprout.add(new Part(placed.place, " ", "", Notes.UNCHECKED), line);
  }

  /** A seat's name heads a column, or follows its move as in "f4-f1 (Light)". */
  private void seatAlone(Placed remark) {
    Seat mover = remark.sprout.node.seat();
    if (mover == null) {
      heading = heading.line() == remark.token.line() ? heading.withValue("table") : remark.token;
    } else if (remark.sprout.line() == remark.token.line() && remark.token.text().length() > 1) {
      Text wrong = labels.check(remark.token.text(), mover);
      if (wrong != null) {
        report(remark, wrong);
      }
    }
  }

  /** Cells are read in their order, which a table headed "To, From" does not mean. */
  private void columnHeading(Placed remark) {
    if (Vocabulary.START.has(remark.token.text())) {
      if (endsColumn.line() == remark.token.line() && startsColumn.line() != remark.token.line()) {
        report(remark, RECORD.text("table.reversed", endsColumn.text(), remark.token.text()));
      }
      startsColumn = remark.token;
    } else if (Vocabulary.JOINER.has(remark.token.text())) {
      endsColumn = remark.token;
    }
  }

  void label(Token token) {
    label = token;
  }

  void played(Sprout sprout, Token move, Token number, boolean inMainLine) {
    Node node = sprout.node;
    Seat mover = Objects.requireNonNull(node.seat());
    boolean headed = !heading.value().isEmpty() && heading.column() == move.column();
    Token naming = label.is(Kind.LABEL) || !headed ? label : heading;
    if (!naming.is(Kind.END)) {
      Placed placed = new Placed(sprout, Part.BEFORE, naming);
      Text wrong = labels.check(naming.text(), mover);
      if (wrong != null) {
        annotate(sprout, Part.BEFORE, naming.withFault(wrong));
      } else if (!labels.name(naming.text()).isEmpty()) {
        named.add(placed);
      }
    }
    label = Token.NONE;
    heading = Token.NONE;
    if (inMainLine) {
      // Where the numbers leave out a round, the remarks may have been its moves.
      Node parent = Objects.requireNonNull(node.parent());
      if (node.number() > parent.number() + 1) {
        reportUnfollowed();
      } else if (node.leavesOutAMove(number.is(Kind.NUMBER) && number.text().endsWith("..."))
          && node.record().referee().board().isPlacing()) {
        // The next placing is too often legal for the wrong seat to show that one is missing.
        inGaps.addAll(unfollowed);
      }
      hasFullRound |= !number.is(Kind.NUMBER) || !node.startsRound();
      unfollowed.clear();
    }
  }

  /** Reports what is wrong in text that stays unread. */
  void passOver(List<Token> tokens) {
    label = Token.NONE;
    for (Token token : tokens) {
      if (token.fault() != null) {
        problems.add(new RecordProblem(token.line(), token.fault()));
      }
    }
  }

  /** Returns the result that ends the moves, or "". Any other that differs is kept as a remark. */
  String ending(GameRecord record, List<Token> results, Sprout last) {
    Token ending = Token.NONE;
    for (Token result : results) {
      if (!result.text().equals(Results.OPEN)) {
        if (ending.is(Kind.RESULT) && !Results.agree(ending.text(), result.text())) {
          annotate(last, 0, ending.withFault(twoResults(ending.text(), result.text())));
        }
        ending = result;
      }
    }
    String tag = Objects.requireNonNullElse(record.tag(Tags.RESULT), "").strip();
    if (ending.is(Kind.RESULT) && !Results.isOpen(tag) && !Results.agree(tag, ending.text())) {
      Text both = Results.tidyOrScore(tag).isEmpty() ? null : twoResults(tag, ending.text());
      if (record.isPdn()) {
        // A star will stand in its place.
        annotate(last, 0, both == null ? ending : ending.withFault(both));
      } else if (both != null) {
        problems.add(new RecordProblem(ending.line(), both));
      }
    }
    return Results.tidyOrScore(ending.text());
  }

  private static Text twoResults(String one, String other) {
    return RECORD.text("result.two", excerpt(one), excerpt(other));
  }

  /** A name becomes its seat's tag. Where it cannot, it stays before its move. */
  void finish(GameRecord record) {
    for (Placed each : hasFullRound ? inGaps : List.<Placed>of()) {
      report(each, RECORD.text("remark.gap", excerpt(each.token.value())));
    }
    reportUnfollowed();
    for (Placed each : named) {
      Seat seat = Objects.requireNonNull(each.sprout.node.seat());
      String player = labels.player(seat);
      if (player.isEmpty()) {
        annotate(each.sprout, Part.BEFORE, each.token);
      } else {
        record.setTag(Tags.player(seat), player);
      }
    }
  }

  private void reportUnfollowed() {
    unfollowed.forEach(
        each -> report(each, RECORD.text("remark.last", excerpt(each.token.value()))));
  }
}
