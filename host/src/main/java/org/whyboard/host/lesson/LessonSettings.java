package org.whyboard.host.lesson;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.whyboard.host.record.GameRecord;

/**
 * What belongs to a whole lesson, though it is stored in its chapters.
 *
 * @param game the id of the game whose rules are known; a chapter of another keeps its own list
 * @param recap the lines of the last slide, as they are written
 */
public record LessonSettings(
    String title, Detail detail, String game, Set<String> known, List<String> recap) {

  /** Reads them, with the known rules of the first chapter's game. */
  public static LessonSettings of(Lesson lesson) {
    String game = gameOf(lesson.chapters().get(0));
    List<Chapter> same =
        lesson.chapters().stream().filter(one -> gameOf(one).equals(game)).toList();
    return new LessonSettings(
        lesson.title(), lesson.detail(), game, new Lesson(same).known(), recapOf(lesson));
  }

  private static String gameOf(Chapter chapter) {
    return chapter.record().referee().gameId();
  }

  private static List<String> recapOf(Lesson lesson) {
    return lesson.chapters().stream()
        .flatMap(chapter -> chapter.nodes().stream())
        .flatMap(node -> LessonCommand.RECAP.at(node).stream())
        .toList();
  }

  /** Writes them on every chapter, leaving alone what is right already. It runs no rules. */
  public void applyTo(Lesson lesson) {
    for (Chapter chapter : lesson.chapters()) {
      GameRecord record = chapter.record();
      record.setTag(Lesson.TAG, title);
      if (new Lesson(List.of(chapter)).detail() != detail) {
        record.setTag(Lesson.EXPLAIN, detail == Detail.NEW ? null : detail.id());
      }
      if (gameOf(chapter).equals(game) && !new Lesson(List.of(chapter)).known().equals(known)) {
        record.setTag(
            Lesson.KNOWN, known.isEmpty() ? null : String.join(" ", new TreeSet<>(known)));
      }
    }
    if (!recapOf(lesson).equals(recap)) {
      lesson.chapters().stream()
          .flatMap(chapter -> chapter.nodes().stream())
          .forEach(node -> LessonCommand.RECAP.set(node, List.of()));
      Chapter last = lesson.chapters().get(lesson.chapters().size() - 1);
      LessonCommand.RECAP.set(last.record().root(), recap);
    }
  }
}
