package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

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
      Trial trial = Trial.of(state, move.cells());
      telling(trial, random).forEach(one -> found.putIfAbsent(one.kind(), one));
      Question finding = found.containsKey(Question.Kind.MOVE) ? null : toFind(trial);
      if (finding != null) {
        found.put(Question.Kind.MOVE, finding);
      }
    }
    // A question about the end of the game would show the move that is to be found.
    found.computeIfPresent(
        Question.Kind.TURN,
        (kind, turn) ->
            found.containsKey(Question.Kind.MOVE) ? null : aboutTurn(turn.trial, random));
    List<Question> questions = new ArrayList<>(found.values());
    questions.add(new LegalQuestion(anyAttempt(state, random), ""));
    if (!found.containsKey(Question.Kind.TURN) && state.referee().board().seats().size() > 2) {
      questions.add(new TurnQuestion(Trial.of(state, moves.get(0).cells()), ""));
    }
    return List.copyOf(questions);
  }

  /**
   * Returns one of an endless series of questions about a position, or null once the game is over.
   * The telling questions about the move that is coming go first, and then the kinds take turns.
   */
  public static @Nullable Question numbered(State state, @Nullable Move coming, int number) {
    boolean playable = coming != null && state.moves().contains(coming);
    List<Question> first = playable ? about(state, requireNonNull(coming)) : List.of();
    if (number < first.size()) {
      return first.get(number);
    }
    List<Question> questions = generate(state, state.position().key() + number);
    return questions.isEmpty() ? null : questions.get(number % questions.size());
  }

  /** Returns the questions whose answers are not obvious for one legal move: perhaps none. */
  public static List<Question> about(State state, Move move) {
    Trial trial = Trial.of(state, move.cells());
    List<Question> telling = telling(trial, new SplittableRandom(state.position().key()));
    // The others tell the move, so finding it comes first.
    return Stream.concat(Stream.ofNullable(toFind(trial)), telling.stream()).toList();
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
    if (trial.omitsChoice()) {
      questions.add(new ChooseQuestion(trial.withAnyChoice(), ""));
    } else if (trial.refusal() == null) {
      if (StopQuestion.fits(trial) && StopQuestion.stored(trial, "") instanceof StopQuestion stop) {
        questions.add(stop);
      }
      List<Cell> cells = new ArrayList<>(OwnerQuestion.robbed(trial));
      cells.addAll(CountQuestion.turns(trial.steps()) ? OwnerQuestion.spared(trial) : List.of());
      cells.forEach(cell -> questions.add(new OwnerQuestion(trial, cell, "")));
      if (MovePaths.chooses(trial.move())) {
        questions.add(new ChooseQuestion(trial, ""));
      }
      if ((!cells.isEmpty() || MovePaths.chooses(trial.move())) && CountQuestion.fits(trial)) {
        questions.add(new CountQuestion(trial, ""));
      }
      questions.add(new TurnQuestion(trial, ""));
      questions.add(new MoveQuestion(trial, ""));
      trial.steps().stream()
          .map(Step::reason)
          .distinct()
          .filter(rule -> isWorthFinding(state, rule))
          .forEach(rule -> questions.add(new RuleQuestion(trial, rule, "")));
    }
    questions.add(new LegalQuestion(trial, ""));
    return List.copyOf(questions);
  }

  private static List<Question> telling(Trial trial, SplittableRandom random) {
    List<Question> questions = new ArrayList<>();
    if (CountQuestion.turns(trial.steps())) {
      questions.add(aboutTurning(trial, random));
    } else if (trial.state().referee().board().isStacking()
        && !OwnerQuestion.robbed(trial).isEmpty()) {
      questions.add(new OwnerQuestion(trial, null, ""));
    }
    if (StopQuestion.isTelling(trial)) {
      questions.add(new StopQuestion(trial, "", true));
    } else if (trial.move().isCapture() && trial.move().hops() > 1 && CountQuestion.fits(trial)) {
      questions.add(new CountQuestion(trial, ""));
    }
    if (ChooseQuestion.isTelling(trial)) {
      questions.add(new ChooseQuestion(trial, ""));
    }
    if (upsetsTheOrder(trial)) {
      questions.add(new TurnQuestion(trial, ""));
    }
    return questions;
  }

  /** Asks how many pieces a move turns, or whose one of them is: either would answer the other. */
  static Question aboutTurning(Trial trial, SplittableRandom random) {
    return random.nextBoolean() && CountQuestion.fits(trial)
        ? new CountQuestion(trial, "")
        : OwnerQuestion.aboutTurning(trial, random);
  }

  /** Asks about a move that upsets the order of turns, or two times in five one that does not. */
  private static Question aboutTurn(Trial upsetting, SplittableRandom random) {
    State state = upsetting.state();
    List<Trial> usual =
        state.moves().stream()
            .map(move -> Trial.of(state, move.cells()))
            .filter(trial -> !upsetsTheOrder(trial))
            .toList();
    boolean swap = !usual.isEmpty() && random.nextInt(5) < 2;
    return new TurnQuestion(swap ? pick(usual, random) : upsetting, "");
  }

  /**
   * Where pieces are placed or chosen, asks for the move that completes something: one whose step
   * points out a pattern, or that wins.
   */
  private static @Nullable Question toFind(Trial trial) {
    State state = trial.state();
    Outcome outcome = trial.played().outcome();
    Step step = trial.first(one -> one.movements().isEmpty() && !one.pointsAt().isEmpty());
    boolean wins = outcome != null && outcome.winners().contains(state.position().toMove());
    Reason rule = step != null ? step.reason() : wins ? requireNonNull(outcome).reason() : null;
    boolean suits = state.referee().board().isPlacing() || MovePaths.chooses(trial.move());
    return suits && rule != null && isWorthFinding(state, rule)
        ? new RuleQuestion(trial, rule, "")
        : null;
  }

  private static boolean isWorthFinding(State state, Reason rule) {
    return GoalText.isRule(state.referee(), rule)
        && RuleQuestion.showing(state, rule).size() < state.moveCount();
  }

  private static boolean upsetsTheOrder(Trial trial) {
    State after = trial.played();
    Outcome outcome = after.outcome();
    if (outcome != null) {
      return !outcome.isHouseDraw();
    }
    Seat next = after.position().toMove();
    return next != trial.state().position().toMove().next() || isOut(trial.state(), next);
  }

  /** Whether a step tells of a seat that had been out of the game. */
  static boolean bringsBack(State before, Step step) {
    return step.kind() == Step.Kind.NOTE && isOut(before, step.seat());
  }

  private static boolean isOut(State state, Seat seat) {
    return state.position().countOf(seat) == 0 && !state.referee().board().isPlacing();
  }

  private static Trial anyAttempt(State state, SplittableRandom random) {
    List<List<List<Cell>>> refused = List.copyOf(Attempts.refused(state).values());
    return refused.isEmpty()
        ? Trial.of(state, pick(state.moves(), random).cells())
        : Attempts.orLookAlike(state, pick(pick(refused, random), random), random);
  }

  /** Returns the items that pass a test, or all of them if none does. */
  static <T> List<T> preferring(List<T> items, Predicate<T> test) {
    List<T> some = items.stream().filter(test).toList();
    return some.isEmpty() ? items : some;
  }

  static <T> T pick(List<T> items, SplittableRandom random) {
    return items.get(random.nextInt(items.size()));
  }
}
