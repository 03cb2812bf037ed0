package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.HandInFormat;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordProblem.BadMove;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.record.Tags;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/**
 * What marking found in one game, in words. It holds none of the game's tree.
 *
 * @param who the players, or failing them the game's title
 * @param plies how many moves of the main line were read, all of them legal
 * @param move the first bad move with its number, or ""
 * @param finding a few words, such as the broken rule's name
 * @param detail the whole explanation
 * @param breaches every move that a rule refused, in variations too
 */
public record MarkingRow(
    Source source,
    Grade grade,
    String who,
    int plies,
    String move,
    String finding,
    String detail,
    List<Breach> breaches) {

  public enum Grade {
    LEGAL,
    /** Nothing is wrong with it, but no move was read either. */
    NO_MOVES,
    FAULTY,
    UNREADABLE
  }

  /**
   * Where a game is. Two are equal only if the same text was read as the same game.
   *
   * @param index its place in the file, from 0
   * @param gameId the game that it was read as, or "" if it could not be read
   */
  public record Source(Path file, int index, UUID digest, String gameId) {
    static Source of(Path file, Reading reading) {
      GameRecord record = reading.record();
      return new Source(
          file,
          reading.text().number() - 1,
          digest(reading.text().text()),
          record == null ? "" : record.referee().gameId());
    }

    private static UUID digest(String text) {
      return UUID.nameUUIDFromBytes(text.strip().getBytes(StandardCharsets.UTF_8));
    }

    /** Returns whether a record's text is still the one that was marked. */
    public boolean isOf(RecordText text) {
      return digest.equals(digest(text.text()));
    }

    public String fileName() {
      return String.valueOf(file.getFileName());
    }
  }

  /**
   * A move that broke a rule.
   *
   * @param problem its place among the problems of the record's {@link Reading}
   * @param why the sentence that refused it
   */
  public record Breach(Referee referee, Reason rule, int problem, String move, String why) {
    /** Finds it in a later reading of its record, or else that reading's worst problem. */
    public @Nullable RecordProblem in(Reading reading) {
      List<RecordProblem> problems = reading.problems();
      return problem < problems.size() ? problems.get(problem) : reading.worstProblem();
    }
  }

  static MarkingRow unreadable(Path file, Text cause) {
    return unreadable(new Source(file, 0, Source.digest(""), ""), "", cause);
  }

  private static MarkingRow unreadable(Source source, String who, Text cause) {
    String finding = MARKING.say("verdict.unreadable");
    return new MarkingRow(
        source, Grade.UNREADABLE, who, 0, "", finding, Language.say(cause), List.of());
  }

  static MarkingRow of(Path file, Reading reading) {
    Source source = Source.of(file, reading);
    Map<String, String> tags = reading.text().tags();
    String event = ShownTags.value(tags, Tags.EVENT);
    GameRecord record = reading.record();
    if (record == null) {
      return unreadable(source, event, reading.problems().get(0).describe());
    }
    String who = who(tags, record.referee(), event);
    int plies = reading.plies();
    RecordProblem problem = reading.worstProblem();
    if (problem == null) {
      Grade grade = plies == 0 ? Grade.NO_MOVES : Grade.LEGAL;
      String finding = MARKING.say("verdict.sound", plies);
      String detail = MARKING.say("detail.sound", plies);
      return new MarkingRow(source, grade, who, plies, "", finding, detail, List.of());
    }
    BadMove bad = problem.move();
    boolean aside = bad != null && !bad.inMainLine();
    String key = bad == null ? "detail.other" : aside ? "detail.variation" : "detail.mistake";
    String detail = MARKING.say(key, problem.describe(), plies);
    String move = bad == null ? "" : bad.numbered();
    String finding = bad == null ? MARKING.say("verdict.other") : finding(bad);
    return new MarkingRow(
        source, Grade.FAULTY, who, plies, move, finding, detail, breaches(reading));
  }

  private static String who(Map<String, String> tags, Referee referee, String event) {
    List<String> players = ShownTags.players(tags, referee.board().seats());
    String who = players.isEmpty() ? event : String.join(" – ", players);
    String pupil = HandInFormat.lessonOf(tags) == null ? "" : ShownTags.pupil(tags);
    if (pupil.isEmpty() || players.contains(pupil)) {
      return who;
    }
    return who.isEmpty() ? pupil : MARKING.say("pupil.game", pupil, who);
  }

  private static String finding(BadMove bad) {
    Refusal refusal = bad.refusal();
    return refusal == null
        ? MARKING.say("verdict.unreadable-move")
        : Language.say(bad.after().record().referee().name(refusal.reason()));
  }

  /** A move that may fail only because of doubtful text before it is not held against anybody. */
  private static List<Breach> breaches(Reading reading) {
    List<Breach> breaches = new ArrayList<>();
    RecordProblem worst = reading.worstProblem();
    for (int i = 0; i < reading.problems().size(); i++) {
      RecordProblem problem = reading.problems().get(i);
      BadMove bad = problem.move();
      Refusal refusal = bad == null ? null : bad.refusal();
      if (bad != null && refusal != null && (!bad.inMainLine() || problem.equals(worst))) {
        Reason rule = Reason.of(refusal.reason().id());
        String why = Language.say(refusal.text());
        breaches.add(new Breach(reading.require().referee(), rule, i, bad.numbered(), why));
      }
    }
    return List.copyOf(breaches);
  }
}
