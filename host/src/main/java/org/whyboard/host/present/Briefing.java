package org.whyboard.host.present;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Text;

/**
 * What only the teacher may see about a slide.
 *
 * @param notes the teacher's notes, and whatever had to be left out
 * @param upcoming the sentence that the next click shows, where that is already known
 * @param minutes the time planned for this chapter, or 0
 */
public record Briefing(List<Text> notes, List<Text> key, List<Text> upcoming, int minutes) {
  public static final Briefing NONE = new Briefing(List.of(), List.of(), List.of(), 0);

  /** Runs the rules, and searches if the class is at a puzzle. */
  public static Briefing of(Presentation presentation, Job job) {
    Tour walk = presentation.walk();
    Chapter chapter = new Chapter(walk.node().record());
    List<Text> notes = new ArrayList<>();
    LessonCommand.NOTE.at(walk.node()).forEach(note -> notes.add(Text.verbatim(note)));
    LessonCheck.at(walk.node(), job).forEach(claim -> notes.add(claim.cause()));
    boolean known = !(walk.current() instanceof PuzzleAttempt) && !presentation.hasEnded();
    List<Text> upcoming = known ? List.of(presentation.next(job).slide().sentence()) : List.of();
    return new Briefing(notes, key(presentation, job), upcoming, chapter.minutes());
  }

  private static List<Text> key(Presentation presentation, Job job) {
    try {
      return presentation.key(job.within(Presentation.PATIENCE));
    } catch (CancellationException tooDeep) {
      return List.of(); // The notes are still worth having.
    }
  }
}
