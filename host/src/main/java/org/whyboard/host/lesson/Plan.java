package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/** A lesson on one page, for the teacher to read beforehand: what happens, and the answers. */
public final class Plan {
  /** What a line of the plan is. */
  public enum Role {
    HEADING,
    AIM,
    NOTE,
    DISCUSSION,
    QUESTION,
    PUZZLE,
    ANSWER,
    PROBLEM
  }

  public record Entry(Role role, Text text) {}

  private final List<Entry> entries = new ArrayList<>();

  private Plan() {}

  /** Returns the lines of a lesson's plan. It runs the rules, but searches nothing. */
  public static List<Entry> of(Lesson lesson) {
    Plan plan = new Plan();
    lesson.aims().forEach(aim -> plan.add(Role.AIM, Text.verbatim(aim)));
    int clock = 0;
    for (int i = 0; i < lesson.chapters().size(); i++) {
      Chapter chapter = lesson.chapters().get(i);
      String key = chapter.minutes() == 0 ? "plan.chapter" : "plan.timed";
      plan.add(
          Role.HEADING, LESSON.text(key, i + 1, chapter.name(i), clock, clock + chapter.minutes()));
      clock += chapter.minutes();
      chapter.nodes().forEach(node -> plan.addPosition(chapter, node));
    }
    return List.copyOf(plan.entries);
  }

  private void add(Role role, Text text) {
    entries.add(new Entry(role, text));
  }

  private void addPosition(Chapter chapter, Node node) {
    LessonCheck.at(node, Job.PLAIN).forEach(claim -> add(Role.PROBLEM, claim.cause()));
    Goal goal = node.parent() == null ? chapter.goal() : null;
    if (goal != null) {
      add(Role.PUZZLE, goal.text());
      if (LessonCheck.solving(chapter) != null) {
        String line =
            chapter.record().mainLine().stream()
                .map(one -> String.valueOf(one.move()))
                .collect(Collectors.joining(", "));
        add(Role.ANSWER, Text.verbatim(line));
      }
    }
    LessonCommand.DISCUSS.at(node).forEach(text -> add(Role.DISCUSSION, Text.verbatim(text)));
    LessonCommand.NOTE.at(node).forEach(text -> add(Role.NOTE, Text.verbatim(text)));
    for (Question question : StoredQuestions.usable(node)) {
      add(Role.QUESTION, question.prompt());
      Question why = question.followUp();
      Refusal refusal = question.refusal();
      add(Role.ANSWER, why == null ? question.answer() : why.answer());
      if (refusal != null) {
        add(Role.ANSWER, refusal.text());
      }
    }
  }
}
