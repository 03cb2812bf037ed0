package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordProblem.BadMove;
import org.whyboard.host.record.Tags;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/**
 * What marking found in one game, in words. It holds none of the game's tree.
 *
 * @param who the players, or failing them the game's title
 * @param plies how many moves of the main line were read, all of them legal
 * @param move the first bad move with its number, or ""
 * @param finding a few words, such as the broken rule's name
 * @param detail the whole explanation
 */
record MarkingRow(
    Path file,
    int index,
    Grade grade,
    String who,
    int plies,
    String move,
    String finding,
    String detail) {

  enum Grade {
    LEGAL,
    /** Nothing is wrong with it, but no move was read either. */
    NO_MOVES,
    FAULTY,
    UNREADABLE
  }

  static MarkingRow unreadable(Path file, int index, String who, Text cause) {
    String finding = UI_RECORDS.say("verdict.unreadable");
    return new MarkingRow(file, index, Grade.UNREADABLE, who, 0, "", finding, Language.say(cause));
  }

  static MarkingRow of(Path file, Reading reading) {
    int index = reading.text().number() - 1;
    Map<String, String> tags = reading.text().tags();
    GameRecord record = reading.record();
    if (record == null) {
      Text cause = reading.problems().get(0).describe();
      return unreadable(file, index, Listing.value(tags, Tags.EVENT), cause);
    }
    String who = who(tags, record.referee().board().seats());
    int plies = record.root().end().ply();
    RecordProblem problem = reading.worstProblem();
    if (problem == null) {
      Grade grade = plies == 0 ? Grade.NO_MOVES : Grade.LEGAL;
      String finding = UI_RECORDS.say("verdict.sound", plies);
      String detail = UI_RECORDS.say("detail.sound", plies);
      return new MarkingRow(file, index, grade, who, plies, "", finding, detail);
    }
    BadMove bad = problem.move();
    boolean aside = bad != null && !bad.inMainLine();
    String key = bad == null ? "detail.other" : aside ? "detail.variation" : "detail.mistake";
    Text detail = UI_RECORDS.text(key, problem.describe(), plies);
    String move = bad == null ? "" : bad.numbered();
    String finding = bad == null ? UI_RECORDS.say("verdict.other") : finding(bad);
    return new MarkingRow(
        file, index, Grade.FAULTY, who, plies, move, finding, Language.say(detail));
  }

  /** Counts the games of each kind, in a sentence. */
  static String summary(List<MarkingRow> rows) {
    long legal = rows.stream().filter(row -> row.grade == Grade.LEGAL).count();
    long empty = rows.stream().filter(row -> row.grade == Grade.NO_MOVES).count();
    return UI_RECORDS.say("mark.summary", rows.size(), legal, rows.size() - legal - empty, empty);
  }

  String fileName() {
    return String.valueOf(file.getFileName());
  }

  private static String finding(BadMove bad) {
    Refusal refusal = bad.refusal();
    Node node = bad.after();
    return refusal == null
        ? UI_RECORDS.say("verdict.unreadable-move")
        : Language.say(node.record().referee().name(refusal.reason()));
  }

  private static String who(Map<String, String> tags, List<Seat> seats) {
    StringJoiner players = new StringJoiner(" – ").setEmptyValue(Listing.value(tags, Tags.EVENT));
    for (Seat seat : seats) {
      String name = Listing.value(tags, Tags.player(seat));
      if (!name.isEmpty() && !name.equalsIgnoreCase(seat.id())) {
        players.add(name);
      }
    }
    return players.toString();
  }
}
