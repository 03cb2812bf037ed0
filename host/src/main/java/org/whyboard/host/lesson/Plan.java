package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** What a teacher reads beforehand, on the screen or on paper: what happens, and the answers. */
public record Plan(String title, Referee referee, int minutes, List<Section> sections) {
  /** What a line of the plan is. */
  public enum Role {
    AIM,
    TEXT,
    ACTIVITY,
    NOTE,
    DISCUSSION,
    QUESTION,
    PUZZLE,
    HINT,
    ANSWER,
    RECAP,
    PROBLEM;

    public Text label() {
      return LESSON.text("role." + name().toLowerCase(Locale.ROOT));
    }
  }

  public record Entry(Role role, Text text) {}

  /**
   * The board at which the class stops.
   *
   * @param solution the solver's moves, if a puzzle starts here
   */
  public record Diagram(Node node, State state, List<Question> questions, List<Move> solution) {
    public Text caption() {
      Text mover = state.referee().name(state.position().toMove());
      return node.parent() == null
          ? LESSON.text("plan.start", mover)
          : LESSON.text("plan.after", MarkText.label(node));
    }
  }

  /** Lines that belong together, mostly beside a diagram. */
  public record Stop(@Nullable Diagram diagram, List<Entry> entries) {}

  /** A chapter, or what comes before the first or after the last. */
  public record Section(Text heading, List<Stop> stops) {}

  /** Returns a lesson's plan. It runs the rules, but searches nothing. */
  public static Plan of(Lesson lesson, Job job) {
    List<Section> sections = new ArrayList<>(list("plan.aims", Role.AIM, lesson.aims()));
    int clock = 0;
    for (int i = 0; i < lesson.chapters().size(); i++) {
      Chapter chapter = lesson.chapters().get(i);
      String key = chapter.minutes() == 0 ? "plan.chapter" : "plan.timed";
      Text heading = LESSON.text(key, i + 1, chapter.name(i), clock, clock + chapter.minutes());
      clock += chapter.minutes();
      List<Stop> stops = new ArrayList<>();
      for (Node node : chapter.nodes()) {
        job.check();
        Stop stop = stop(chapter, node, job);
        if (node.parent() == null || !stop.entries.stream().allMatch(e -> e.role == Role.TEXT)) {
          stops.add(stop);
        }
      }
      sections.add(new Section(heading, stops));
    }
    sections.addAll(list("plan.recap", Role.RECAP, lesson.recap()));
    Referee referee = lesson.chapters().get(0).record().referee();
    return new Plan(lesson.title(), referee, lesson.minutes(), sections);
  }

  /** Returns the game in a sentence, for a teacher who does not know it. */
  public Text game() {
    return LESSON.text("plan.game", referee.name(), referee.texts().gameSummary());
  }

  private static List<Section> list(String heading, Role role, List<String> lines) {
    List<Entry> entries = new ArrayList<>();
    add(entries, role, lines);
    return lines.isEmpty()
        ? List.of()
        : List.of(new Section(LESSON.text(heading), List.of(new Stop(null, entries))));
  }

  private static void add(List<Entry> entries, Role role, List<String> lines) {
    lines.forEach(line -> entries.add(new Entry(role, Text.verbatim(line))));
  }

  private static Stop stop(Chapter chapter, Node node, Job job) {
    List<Entry> entries = new ArrayList<>();
    boolean opens = node.parent() == null;
    LessonCheck.at(node, job).forEach(one -> entries.add(new Entry(Role.PROBLEM, one.cause())));
    Role said = opens && chapter.isActivity() ? Role.ACTIVITY : Role.TEXT;
    add(entries, said, Sentences.paragraphs(ClassText.comment(node)));
    List<Move> solution = opens ? addPuzzle(chapter, entries) : List.of();
    add(entries, Role.NOTE, Discussion.otherNotes(node));
    for (Discussion discussion : Discussion.at(node)) {
      add(entries, Role.DISCUSSION, List.of(discussion.topic()));
      add(entries, Role.ANSWER, discussion.shown());
      add(entries, Role.NOTE, discussion.notes());
    }
    List<Question> questions = StoredQuestions.usable(node);
    for (Question question : questions) {
      entries.add(new Entry(Role.QUESTION, question.prompt()));
      Question why = question.followUp();
      Text answer = why == null ? question.answer() : why.answer();
      Refusal refusal = question.refusal();
      entries.add(
          new Entry(
              Role.ANSWER,
              refusal == null ? answer : LESSON.text("plan.because", answer, refusal.text())));
    }
    return new Stop(new Diagram(node, node.replay(), questions, solution), entries);
  }

  /** Adds the goal, the hints and a sound solution, and returns the solver's moves in it. */
  private static List<Move> addPuzzle(Chapter chapter, List<Entry> entries) {
    Goal goal = chapter.goal();
    if (goal == null) {
      return List.of();
    }
    entries.add(new Entry(Role.PUZZLE, goal.text()));
    add(entries, Role.HINT, chapter.hints());
    if (LessonCheck.solving(chapter) == null) {
      return List.of();
    }
    List<Node> line = chapter.record().mainLine();
    String moves =
        line.stream().map(one -> String.valueOf(one.move())).collect(Collectors.joining(", "));
    add(entries, Role.ANSWER, List.of(moves));
    return line.stream()
        .filter(one -> one.seat() == goal.solver())
        .map(one -> Objects.requireNonNull(one.move()))
        .toList();
  }
}
