package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Tags;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** A record as a part of a lesson. It holds nothing but the record, so it follows every edit. */
public record Chapter(GameRecord record) {
  public static final String MINUTES = "Minutes";
  public static final String GOAL = "Goal";
  public static final String GRADE = "Grade";
  public static final String KIND = "Kind";
  public static final String ACTIVITY = "activity";
  public static final String PACE = "Pace";
  public static final String ROUND = "round";
  public static final int HARDEST = 5;

  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,4}");

  /** Returns the title, or "". */
  public String title() {
    String event = tag(Tags.EVENT);
    return event.equals("?") ? "" : event;
  }

  /** Returns the title, or else a name made from the chapter's place, counted from 0. */
  public Text name(int index) {
    return title().isEmpty() ? LESSON.text("chapter", index + 1) : Text.verbatim(title());
  }

  /** Returns the timing, or 0. */
  public int minutes() {
    return minutes(record.tags());
  }

  /** Returns the timing in the tags of a record whose moves need not have been read, or 0. */
  public static int minutes(Map<String, String> tags) {
    return number(tags, MINUTES);
  }

  /** Returns a puzzle's grade from 1 to {@link #HARDEST}, or 0. */
  public int grade() {
    return grade(record.tags());
  }

  public static int grade(Map<String, String> tags) {
    return Math.min(number(tags, GRADE), HARDEST);
  }

  public List<String> aims() {
    return said(LessonCommand.AIM);
  }

  List<String> said(LessonCommand command) {
    return nodes().stream().flatMap(node -> ClassText.of(command.at(node)).stream()).toList();
  }

  /** Returns whether its moves with nothing to say are shown a round at a time. */
  public boolean goesByRounds() {
    return tag(PACE).equalsIgnoreCase(ROUND);
  }

  /** Returns whether it sets the class to work, with its opening comment as the instructions. */
  public boolean isActivity() {
    return tag(KIND).equalsIgnoreCase(ACTIVITY) && !isPuzzle();
  }

  public List<String> hints() {
    return LessonCommand.HINT.at(record.root());
  }

  /** Returns the variations on a puzzle's first move that have a comment on that move. */
  public List<Node> tries() {
    return record.root().children().stream()
        .skip(1)
        .filter(node -> !ClassText.comment(node).isBlank())
        .toList();
  }

  /** Returns the start and each move of the main line. */
  public List<Node> nodes() {
    return record.root().end().pathWithStart();
  }

  public boolean isPuzzle() {
    return !tag(GOAL).isEmpty();
  }

  /** Returns the puzzle's goal, or null if there is none that can be used. It runs the rules. */
  public @Nullable Goal goal() {
    try {
      return readGoal();
    } catch (InputException e) {
      return null; // LessonCheck reports it, and a class goes on without it.
    }
  }

  /** Throws an InputException if the stored goal does not fit the game or the position. */
  @Nullable Goal readGoal() {
    Goal goal = isPuzzle() ? Goal.read(record.start(), tag(GOAL)) : null;
    if (goal != null && record.start().outcome() != null) {
      throw LESSON.error("check.over");
    }
    return goal;
  }

  String tag(String name) {
    return Objects.requireNonNullElse(record.tag(name), "").strip();
  }

  /** Finds the number in what people write, such as "10 min". */
  private static int number(Map<String, String> tags, String name) {
    Matcher digits = NUMBER.matcher(Objects.requireNonNullElse(Tags.find(tags, name), ""));
    return digits.find() ? Integer.parseInt(digits.group()) : 0;
  }
}
