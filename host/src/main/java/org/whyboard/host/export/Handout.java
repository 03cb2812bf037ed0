package org.whyboard.host.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.record.GameRecord;

/**
 * A worksheet's exercises, arranged so that none gives an earlier one's answer away.
 *
 * <p>A lesson's titles and comments are written for a class that has had the answers so far. So
 * only the first exercise of a part comes with them, and one that needs them starts a part.
 *
 * @param parts what is handed out together, in order
 * @param standAlone whether they are puzzles, which are each written to be read alone
 * @param leftOut how many of the lesson's questions it lacks
 */
record Handout(List<List<Exercise>> parts, boolean standAlone, int leftOut) {

  /**
   * Chooses and arranges the exercises. It runs the rules.
   *
   * @throws InputException if there is nothing to ask
   */
  static Handout of(List<GameRecord> records, PrintOptions options) {
    if (options.questions() instanceof QuestionSource.Fresh fresh) {
      return new Handout(List.of(FreshExercises.of(records, fresh)), false, 0);
    }
    List<Exercise> all = Exercises.of(records, options);
    boolean standAlone = all.stream().allMatch(Handout::standsAlone);
    int most = QuestionSource.USUAL_COUNT;
    boolean stored = all.stream().allMatch(exercise -> exercise.origin() != null);
    List<List<Exercise>> parts = split(all, standAlone);
    boolean shorten =
        options.questions() == QuestionSource.Own.USUAL
            ? !Lesson.of(records).recap().isEmpty()
            : options.questions() == QuestionSource.Own.FEW;
    if (!shorten || standAlone || !stored || isShort(parts)) {
      return new Handout(parts, standAlone, 0);
    }
    List<Exercise> few = few(all, most);
    int leftOut = questions(all) - few.size();
    few.addAll(FreshExercises.upTo(records, most - few.size(), QuestionSource.Fresh.FIRST_SEED));
    return new Handout(List.of(few), false, leftOut);
  }

  private static boolean standsAlone(Exercise exercise) {
    Origin origin = exercise.origin();
    return origin != null
        && (exercise.kind() == Exercise.Kind.SET_UP
            || new Chapter(origin.node().record()).isPuzzle());
  }

  /** Whether they fit two pages. Later parts start a page, which holds two of their exercises. */
  private static boolean isShort(List<List<Exercise>> parts) {
    int later = parts.stream().skip(1).mapToInt(List::size).sum();
    return later <= 2 && parts.get(0).size() <= QuestionSource.USUAL_COUNT / (later == 0 ? 1 : 2);
  }

  private static int questions(List<Exercise> exercises) {
    return (int) exercises.stream().filter(one -> one.kind() != Exercise.Kind.SET_UP).count();
  }

  private static List<List<Exercise>> split(List<Exercise> all, boolean standAlone) {
    List<List<Exercise>> parts = new ArrayList<>();
    for (Exercise exercise : all) {
      int part = parts.size();
      while (part > 0
          && parts.get(part - 1).stream().noneMatch(one -> tells(exercise, one, standAlone))) {
        part--;
      }
      if (part == parts.size()) {
        parts.add(new ArrayList<>());
      }
      parts.get(part).add(exercise);
    }
    return parts;
  }

  /** Takes one question from each chapter in turn, as far as they can share a part. */
  private static List<Exercise> few(List<Exercise> all, int most) {
    Map<GameRecord, Integer> counts = new HashMap<>();
    Map<Integer, Integer> turns = new TreeMap<>();
    // The class has talked a discussion through, and alone it would often make no sense.
    boolean onlyTalk = all.stream().allMatch(exercise -> exercise.kind().isOpen());
    for (int i = 0; i < all.size(); i++) {
      Exercise exercise = all.get(i);
      if (onlyTalk ? exercise.kind() == Exercise.Kind.DISCUSSION : !exercise.kind().isOpen()) {
        GameRecord chapter = Objects.requireNonNull(exercise.origin()).node().record();
        turns.put(i, counts.merge(chapter, 1, Integer::sum));
      }
    }
    List<Integer> candidates =
        turns.entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList();
    List<Integer> taken = new ArrayList<>();
    for (int next : candidates) {
      if (taken.size() < most
          && taken.stream()
              .noneMatch(
                  i -> tells(all.get(Math.max(i, next)), all.get(Math.min(i, next)), false))) {
        taken.add(next);
      }
    }
    return new ArrayList<>(taken.stream().sorted().map(all::get).toList());
  }

  private static boolean tells(Exercise later, Exercise earlier, boolean standAlone) {
    Origin here = later.origin();
    Origin before = earlier.origin();
    if (here == null || before == null) {
      return false;
    }
    boolean apart = !here.node().equals(before.node());
    return here.shows(before) || (apart && !standAlone && needsWords(later.kind(), here));
  }

  /** The rules word their questions in full, but an open one leans on what was said before it. */
  private static boolean needsWords(Exercise.Kind kind, Origin origin) {
    return kind.isOpen() && !origin.comment().isBlank();
  }

  /** Returns the origin whose title and comment pupils get with an exercise, if any. */
  @Nullable Origin wordsFor(Exercise exercise) {
    boolean opens = parts.stream().anyMatch(part -> part.get(0).equals(exercise));
    return standAlone || opens ? exercise.origin() : null;
  }
}
