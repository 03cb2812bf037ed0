package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Questions;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;

/** Finds what a worksheet asks. The same records always give the same exercises. */
final class Exercises {
  private static final int GENERATED = 8;
  private static final int TRIES = 10;

  private Exercises() {}

  /**
   * Returns the author's exercises in their order or, if there are none, generated ones. A goal or
   * a question that does not fit its position is left out.
   *
   * @throws InputException if there is nothing to ask
   */
  static List<Exercise> of(List<GameRecord> records, PrintOptions options) {
    Narration narration = options.narration(records);
    Set<Position> seen = new HashSet<>();
    List<Exercise> found = each(records, (chapter, job) -> stored(chapter, seen, narration, job));
    boolean onlyActivities = records.stream().map(Chapter::new).allMatch(Chapter::isActivity);
    if (found.stream().allMatch(one -> one.kind() == Exercise.Kind.SET_UP && !onlyActivities)) {
      int count = Math.max(2, GENERATED / records.size());
      found = each(records, (chapter, job) -> generated(chapter, count, job));
    }
    if (found.isEmpty()) {
      throw new InputException(EXPORT.text("sheet.empty"));
    }
    return found;
  }

  private static List<Exercise> each(
      List<GameRecord> records, BiFunction<Chapter, Job, List<Exercise>> finder) {
    List<Exercise> found = new ArrayList<>();
    for (GameRecord record : records) {
      found.addAll(
          PluginExecutor.call(
              record.referee().game(), job -> finder.apply(new Chapter(record), job)));
    }
    return found;
  }

  /** Returns a chapter's exercises, and adds its positions to those that have been seen. */
  private static List<Exercise> stored(
      Chapter chapter, Set<Position> seen, Narration narration, Job job) {
    GameRecord record = chapter.record();
    Node root = record.root();
    Set<Position> line = new HashSet<>();
    for (Node node : chapter.nodes()) {
      job.check();
      line.add(node.replay().position());
      StoredQuestions.usable(node).stream()
          .flatMap(question -> Stream.ofNullable(question.after()))
          .forEach(after -> line.add(after.position()));
    }
    // A second try opens with words such as "the same position again", whatever diagram is above.
    boolean again = record.tag(Tags.FEN) != null && seen.contains(record.start().position());
    seen.addAll(line);
    String opening = again ? "" : comment(root);
    List<Exercise> exercises = new ArrayList<>();
    Goal goal = chapter.goal();
    if (goal != null) {
      exercises.add(Exercise.puzzle(chapter, goal, narration).from(origin(root, 1, line, opening)));
    }
    // A puzzle's later positions would show its solution.
    for (Node node : chapter.isPuzzle() ? List.of(root) : chapter.nodes()) {
      job.check();
      for (Discussion topic : Discussion.at(node)) {
        String comment = node.equals(root) ? opening : comment(node);
        // A class that is shown the answer may be asked about it straight away.
        Origin origin = origin(node, node.ply() + (topic.shown().isEmpty() ? 1 : 0), line, comment);
        exercises.add(Exercise.discussion(node, topic).from(origin));
      }
      for (Question question : StoredQuestions.usable(node)) {
        String comment = node.equals(root) ? opening : "";
        exercises.add(
            Exercise.of(question).from(origin(node, toldAt(question, node), line, comment)));
      }
    }
    boolean bare = record.tag(Tags.FEN) != null && root.next() == null;
    if (exercises.isEmpty() && (bare || chapter.isActivity())) {
      exercises.add(Exercise.setUp(root).from(origin(root, 1, line, comment(root))));
    }
    return exercises;
  }

  /** A game's comments may tell how it ends; a chapter's are written to be read first. */
  private static String comment(Node node) {
    return Lesson.isChapter(node.record().tags()) ? ClassText.comment(node) : "";
  }

  private static Origin origin(Node node, int toldAt, Set<Position> line, String comment) {
    String title = new Chapter(node.record()).title();
    return new Origin(node, node.replay().position(), toldAt, line, title, comment);
  }

  /** Returns the ply at which the line moves the piece that a question is about. */
  private static int toldAt(Question question, Node asked) {
    for (Node node = asked.next(); node != null; node = node.next()) {
      if (question.path().get(0) == Objects.requireNonNull(node.move()).from()) {
        return node.ply();
      }
    }
    return Integer.MAX_VALUE;
  }

  /** Spreads questions over the main line, and varies their kinds. */
  private static List<Exercise> generated(Chapter chapter, int count, Job job) {
    List<Node> nodes = chapter.nodes();
    List<Question> chosen = new ArrayList<>();
    for (int part = 0; part < count; part++) {
      job.check();
      int from = part * nodes.size() / count;
      // Only the first half of each part, lest the next diagram show this one's answer.
      int to = Math.max(from + 1, (2 * part + 1) * nodes.size() / (2 * count));
      Optional<Question> found = Optional.empty();
      for (int tries = 0; found.isEmpty() && tries < TRIES; tries++) {
        found =
            candidates(nodes.subList(from, to), part + (long) tries * count).stream()
                .filter(question -> chosen.stream().noneMatch(other -> overlap(question, other)))
                .filter(question -> !isThirdAlike(question, chosen))
                .min(Comparator.comparingLong(question -> timesAsked(question.kind(), chosen)));
      }
      found.ifPresent(chosen::add);
    }
    return chosen.stream().map(Exercise::of).toList();
  }

  private static List<Question> candidates(List<Node> nodes, long seed) {
    List<Question> candidates = new ArrayList<>();
    for (Node node : nodes) {
      Node next = node.next();
      if (next != null) {
        State state = GameRecord.playable(node.replay());
        candidates.addAll(Questions.about(state, Objects.requireNonNull(next.move())));
      }
    }
    candidates.addAll(Questions.generate(nodes.get(0).replay(), seed));
    return candidates;
  }

  /** Holds back questions about turns, whose answer is seldom a surprise. */
  private static long timesAsked(Question.Kind kind, List<Question> chosen) {
    long times = chosen.stream().filter(question -> question.kind() == kind).count();
    return kind == Question.Kind.TURN ? 3 * times + 1 : times;
  }

  /** Whether it would be the third "yes", or the third "no", in a row. */
  private static boolean isThirdAlike(Question question, List<Question> chosen) {
    List<Question> earlier =
        chosen.stream().filter(other -> other.kind() == Question.Kind.LEGAL).toList();
    return question.kind() == Question.Kind.LEGAL
        && earlier.size() >= 2
        && earlier.subList(earlier.size() - 2, earlier.size()).stream()
            .allMatch(other -> other.solution().equals(question.solution()));
  }

  /** Whether two questions are the same, or one shows a move that the other asks about. */
  private static boolean overlap(Question one, Question other) {
    boolean tells =
        one.way().equals(other.way())
            || one.input() == Question.Input.MOVE
            || other.input() == Question.Input.MOVE;
    return one.prompt().toString().equals(other.prompt().toString())
        || (tells && one.state().position().equals(other.state().position()));
  }
}
