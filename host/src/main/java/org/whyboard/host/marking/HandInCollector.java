package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.AnswerChecker;
import org.whyboard.host.homework.HandInFormat;
import org.whyboard.host.homework.ListedTask;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;

/** Picks the hand-ins out of one file's records, and has each answer checked. */
final class HandInCollector {
  private static final Pattern TAGS_AND_COMMENTS = Pattern.compile("\\{[^}]*+}?|\\[[^\\]]*+]?");
  private static final Pattern RESULT =
      Pattern.compile("\\*|(?<![\\w-])[01](?:/2)?(?:\\p{Pd}[01](?:/2)?)++(?![\\w-])");

  private final Path file;
  private final AnswerChecker checker;
  private final List<Open> found = new ArrayList<>();
  private boolean coverUnreadable;

  /** A hand-in whose records are still coming. */
  private static final class Open {
    final Source source;
    final String lesson;
    final String pupil;
    final Map<String, MarkedAnswer> answers = new LinkedHashMap<>();
    final List<String> problems = new ArrayList<>();
    String title = "";
    List<ListedTask> tasks = List.of();
    int promised;
    int whole;
    boolean cut;

    Open(Source source, String lesson, String pupil) {
      this.source = source;
      this.lesson = lesson;
      this.pupil = pupil;
    }
  }

  HandInCollector(Path file, AnswerChecker checker) {
    this.file = file;
    this.checker = checker;
  }

  /** Takes the file's next record, and returns false if it belongs in the list of games. */
  boolean takes(Reading reading) {
    Map<String, String> tags = reading.text().tags();
    String lesson = HandInFormat.lessonOf(tags);
    GameRecord record = reading.record();
    if (lesson == null) {
      return false;
    } else if (HandInFormat.isCover(tags)) {
      coverUnreadable = record == null;
      if (record != null) {
        cover(reading, record, begin(reading, lesson));
      }
      return record != null;
    } else if (coverUnreadable && record == null) {
      // Most likely its game is not installed, which the cover's row has said.
      return true;
    }
    Open open = goingOn(lesson, tags);
    if (open == null && HandInFormat.isAnswer(tags)) {
      open = begin(reading, lesson);
    }
    if (open != null) {
      open.whole += isWhole(reading) ? 1 : 0;
      if (HandInFormat.isAnswer(tags)) {
        answer(reading, open);
      }
    }
    return HandInFormat.isAnswer(tags);
  }

  private Open begin(Reading reading, String lesson) {
    Open open = new Open(Source.of(file, reading), lesson, ShownTags.pupil(reading.text().tags()));
    found.add(open);
    return open;
  }

  private static void cover(Reading reading, GameRecord record, Open open) {
    String count = ShownTags.value(record.tags(), HandInFormat.RECORDS);
    open.title = ShownTags.value(record.tags(), Tags.EVENT);
    open.tasks = ListedTask.on(record);
    open.promised = count.matches("[0-9]{1,6}") ? Integer.parseInt(count) : 0;
    open.cut = !isWhole(reading);
  }

  /** A name that was mended on the cover alone does not part the answers from it. */
  private @Nullable Open goingOn(String lesson, Map<String, String> tags) {
    Open last = found.isEmpty() ? null : found.get(found.size() - 1);
    if (last == null || !last.lesson.equals(lesson)) {
      return null;
    }
    return last.whole < last.promised || last.pupil.equals(ShownTags.pupil(tags)) ? last : null;
  }

  /** The page ends every record with a result, which a typed game may do without. */
  private static boolean isWhole(Reading reading) {
    return RESULT.matcher(TAGS_AND_COMMENTS.matcher(reading.text().text()).replaceAll(" ")).find();
  }

  private void answer(Reading reading, Open open) {
    String id = ShownTags.value(reading.text().tags(), HandInFormat.TASK);
    if (open.answers.containsKey(id)) {
      open.problems.add(MARKING.say("problem.twice", id));
    } else {
      open.answers.put(id, check(reading));
    }
  }

  private MarkedAnswer check(Reading reading) {
    Source source = Source.of(file, reading);
    // What a mail adds around the record is no fault, but a move that cannot be played is.
    RecordProblem broken =
        reading.problems().stream().filter(one -> one.move() != null).findFirst().orElse(null);
    if (!isWhole(reading)) {
      return MarkedAnswer.damaged(source, MARKING.text("damaged.cut"));
    } else if (broken != null) {
      return MarkedAnswer.damaged(source, broken.describe());
    }
    try {
      GameRecord record = reading.require();
      return PluginExecutor.call(
          record.referee().game(), job -> MarkedAnswer.of(source, checker.check(record, job)));
    } catch (InputException e) {
      return MarkedAnswer.damaged(source, e.text());
    } catch (PluginFault fault) {
      return MarkedAnswer.damaged(source, fault.text());
    }
  }

  List<HandIn> handIns() {
    return IntStream.range(0, found.size()).mapToObj(this::handIn).toList();
  }

  private HandIn handIn(int index) {
    Open open = found.get(index);
    String name = open.source.fileName();
    List<String> problems = new ArrayList<>(open.problems);
    if (open.cut || open.whole < open.promised) {
      problems.add(0, MARKING.say("problem.cut", open.whole, open.promised));
    }
    String origin = found.size() == 1 ? name : MARKING.say("file.hand-in", name, index + 1);
    return new HandIn(
        open.source,
        origin,
        open.lesson,
        open.title,
        open.pupil,
        open.tasks,
        open.answers,
        problems);
  }
}
