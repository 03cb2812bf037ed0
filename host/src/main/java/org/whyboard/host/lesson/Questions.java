package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Finds questions worth asking in any position of any game. It runs the rules. */
public final class Questions {
  private Questions() {}

  /**
   * Returns one question of each kind that suits a position, the most telling first, and none once
   * the game is over. The same seed gives the same questions.
   */
  public static List<Question> generate(State state, long seed) {
    if (state.outcome() != null) {
      return List.of();
    }
    SplittableRandom random = new SplittableRandom(seed);
    List<Move> moves = new ArrayList<>(state.moves());
    Collections.shuffle(moves, new Random(random.nextLong()));
    Map<Question.Kind, Question> found = new EnumMap<>(Question.Kind.class);
    for (Move move : moves) {
      telling(Trial.of(state, move.cells())).forEach(one -> found.putIfAbsent(one.kind(), one));
    }
    List<Question> questions = new ArrayList<>(found.values());
    questions.add(new LegalQuestion(Trial.of(state, anyAttempt(state, random)), ""));
    if (!found.containsKey(Question.Kind.TURN) && state.referee().board().seats().size() > 2) {
      questions.add(new TurnQuestion(Trial.of(state, moves.get(0).cells()), ""));
    }
    return List.copyOf(questions);
  }

  /**
   * Returns one of an endless series of questions about a position, or null once the game is over.
   * The kinds take turns, and a telling question about the move that is coming goes first.
   */
  public static @Nullable Question numbered(State state, @Nullable Move coming, int number) {
    boolean playable = coming != null && state.moves().contains(coming);
    List<Question> questions = playable ? about(state, requireNonNull(coming)) : List.of();
    if (questions.isEmpty()) {
      questions = generate(state, state.position().key() + number);
    }
    return questions.isEmpty() ? null : questions.get(number % questions.size());
  }

  /** Returns the questions whose answers are not obvious for one legal move: perhaps none. */
  public static List<Question> about(State state, Move move) {
    return telling(Trial.of(state, move.cells()));
  }

  /**
   * Lists moves for an author to ask about: the one that is coming, the other legal ones, and an
   * attempt that breaks each rule.
   */
  public static List<String> worthAsking(State state, @Nullable Move coming) {
    Stream<String> legal =
        Stream.concat(Stream.ofNullable(coming), state.moves().stream()).map(Move::toString);
    Stream<String> refused =
        state.outcome() != null
            ? Stream.empty()
            : Attempts.refused(state).values().stream()
                .map(paths -> Trial.of(state, paths.get(0)).written());
    return Stream.concat(legal, refused).distinct().toList();
  }

  /** Returns every question that can be stored about a move or an attempt. */
  public static List<Question> possible(State state, List<Cell> path) {
    Trial trial = Trial.of(state, path);
    List<Question> questions = new ArrayList<>();
    if (trial.refusal() == null) {
      if (StopQuestion.fits(trial)) {
        questions.add(new StopQuestion(trial, ""));
      }
      OwnerQuestion.robbed(trial)
          .forEach(cell -> questions.add(new OwnerQuestion(trial, cell, "")));
      questions.add(new TurnQuestion(trial, ""));
      questions.add(new MoveQuestion(trial, ""));
    }
    questions.add(new LegalQuestion(trial, ""));
    return List.copyOf(questions);
  }

  private static List<Question> telling(Trial trial) {
    List<Question> questions = new ArrayList<>();
    if (trial.state().referee().board().isStacking() && !OwnerQuestion.robbed(trial).isEmpty()) {
      questions.add(new OwnerQuestion(trial, null, ""));
    }
    if (endsOutOfSight(trial)) {
      questions.add(new StopQuestion(trial, ""));
    }
    if (upsetsTheOrder(trial)) {
      questions.add(new TurnQuestion(trial, ""));
    }
    return questions;
  }

  /** Whether the rules fix where a move ends, and the arrow of its start does not show it. */
  static boolean endsOutOfSight(Trial trial) {
    Move move = trial.move();
    boolean far = move.isCapture() ? move.hops() > 1 : move.from().distanceTo(move.to()) > 1;
    return far && StopQuestion.fits(trial);
  }

  private static boolean upsetsTheOrder(Trial trial) {
    State after = trial.played();
    Outcome outcome = after.outcome();
    if (outcome != null) {
      return !outcome.isHouseDraw();
    }
    Position before = trial.state().position();
    Seat next = after.position().toMove();
    return next != before.toMove().next() || before.countOf(next) == 0;
  }

  /** Picks a legal move two times in five, so that "no" is not always right. */
  private static List<Cell> anyAttempt(State state, SplittableRandom random) {
    List<List<List<Cell>>> refused = List.copyOf(Attempts.refused(state).values());
    return refused.isEmpty() || random.nextInt(5) < 2
        ? pick(state.moves(), random).cells()
        : pick(pick(refused, random), random);
  }

  static <T> T pick(List<T> items, SplittableRandom random) {
    return items.get(random.nextInt(items.size()));
  }
}
