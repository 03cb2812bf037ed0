package org.whyboard.host.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Referee;

/**
 * A record as it may leave the teacher's hands. It has only what the pupils' page uses, and gives
 * the same slides. Whatever is not listed here stays behind, since any of it could be a note.
 */
final class PupilsCopy {
  private static final List<String> TAGS =
      List.of(
          Tags.EVENT,
          "Site",
          Tags.DATE,
          "Annotator",
          Tags.RESULT,
          Tags.FEN,
          "Setup",
          Lesson.TAG,
          Lesson.EXPLAIN,
          Lesson.KNOWN,
          Chapter.MINUTES,
          Chapter.GOAL,
          Chapter.GRADE,
          Chapter.KIND,
          Chapter.PACE);

  /** Discussions and hints are not among them, since they are written afresh. */
  private static final Set<String> COMMANDS =
      Set.of(
          "cal",
          "csl",
          "aim",
          "recap",
          "ask",
          Narration.COMMAND,
          StoredComparison.COMMAND,
          Alliances.COMMAND);

  /** An empty answer shows nothing. */
  private static final Notes.Command NOTHING = new Notes.Command("answer", "");

  private PupilsCopy() {}

  static GameRecord of(GameRecord record) {
    GameRecord copy = record.copy();
    copy.replaceHead(tags(record));
    copy.nodes().forEach(PupilsCopy::keepNotes);
    return copy;
  }

  private static Map<String, String> tags(GameRecord record) {
    Referee referee = record.referee();
    List<String> names = new ArrayList<>(TAGS);
    referee.board().seats().forEach(seat -> names.add(Tags.player(seat)));
    names.addAll(
        PluginExecutor.call(referee.game(), job -> GameRecord.of(referee).tags().keySet()));
    Map<String, String> tags = new LinkedHashMap<>();
    for (String name : names) {
      String value = record.tag(name);
      if (value != null) {
        tags.put(name, ClassText.of(value));
      }
    }
    // The page is not left to guess the game, nor to know its other names.
    tags.put(Tags.VARIANT, referee.gameId());
    return tags;
  }

  private static void keepNotes(Node node) {
    Notes written = node.notes();
    if (written.equals(Notes.NONE)) {
      return;
    }
    Chapter chapter = new Chapter(node.record());
    List<Discussion> discussions =
        Discussion.at(node).stream()
            .filter(one -> !one.topic().isBlank())
            .map(one -> new Discussion(one.topic(), one.shown(), List.of()))
            .toList();
    List<String> hints =
        node.parent() == null && chapter.isPuzzle() ? ClassText.of(chapter.hints()) : List.of();
    Notes notes = new Notes(written.parts(), written.marks(), List.of());
    for (String name : written.commands().stream().map(PupilsCopy::name).distinct().toList()) {
      List<String> values = COMMANDS.contains(name) ? written.commands(name) : List.of();
      notes = notes.withCommands(name, values.stream().map(ClassText::of).toList());
    }
    node.setNotes(
        notes.withIntroduction(ClassText.introduction(node)).withComment(ClassText.comment(node)));
    Discussion.set(node, discussions);
    LessonCommand.HINT.set(node, hints);
    // Where moves go by rounds, anything written at a move gives it a press of its own.
    if (node.notes().equals(Notes.NONE) && chapter.goesByRounds()) {
      node.setNotes(Notes.NONE.plusCommand(NOTHING));
    }
  }

  private static String name(Notes.Command command) {
    return command.name().toLowerCase(Locale.ROOT);
  }
}
