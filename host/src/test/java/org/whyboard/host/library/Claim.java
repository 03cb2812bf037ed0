package org.whyboard.host.library;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.whyboard.host.computer.Aim;
import org.whyboard.host.computer.Horizon;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.record.Node;
import org.whyboard.host.testing.Jobs;
import org.whyboard.rules.Board;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** The machine-readable twin of a statement in a comment. {@link ClaimsTest} gives the syntax. */
record Claim(String kind, List<String> words) {
  private static final String COMMAND = "claim";

  static List<Claim> at(Node node) {
    return node.notes().commands(COMMAND).stream().map(Claim::read).toList();
  }

  static Claim read(String text) {
    List<String> words = List.of(text.strip().split("\\s+"));
    if (words.size() < 2 && !words.get(0).equals("forced")) {
      throw new IllegalArgumentException("This claim says nothing: " + text);
    }
    return new Claim(words.get(0), words.subList(1, words.size()));
  }

  boolean holdsIn(State state) {
    return switch (kind) {
      case "forced" -> before(state).moveCount() == 1;
      case "legal" -> texts(state.moves()).equals(Set.copyOf(words));
      case "step" -> hasSteps(state);
      case "piles" -> words.stream().allMatch(word -> hasPileCount(state, word));
      case "at" -> words.stream().allMatch(word -> hasPile(state, word));
      case "can" -> target(state).isForced(0);
      case "cannot" -> !target(state).isForced(0);
      case "fastest" -> target(state).isForced(0) && !target(state).isForced(1);
      case "only" -> isOnlyWay(state);
      case "only-defence" -> isOnlyDefence(state);
      case "alone" -> winsAlone(state);
      default -> throw new IllegalArgumentException("Unknown kind of claim: " + kind);
    };
  }

  private boolean hasSteps(State state) {
    return state.steps().stream().map(step -> step.reason().id()).toList().containsAll(words);
  }

  private static boolean hasPileCount(State state, String word) {
    String[] pair = word.split("=", 2);
    return state.position().countOf(board(state).seat(pair[0])) == Integer.parseInt(pair[1]);
  }

  private static boolean hasPile(State state, String word) {
    String[] pair = word.split(":", 2);
    return state.position().pile(board(state).cell(pair[0])).toString().equals(pair[1]);
  }

  private boolean isOnlyWay(State state) {
    Target target = target(before(state));
    return target.isSeatsTurn() && target.firstMoves().equals(List.of(played(state)));
  }

  private boolean isOnlyDefence(State state) {
    Target target = target(before(state));
    List<Move> losing = target.firstMoves();
    return !target.isSeatsTurn()
        && !losing.contains(played(state))
        && losing.size() == before(state).moveCount() - 1;
  }

  private boolean winsAlone(State state) {
    Seat seat = board(state).seat(words.get(0));
    int moves = Integer.parseInt(words.get(1));
    Set<Position> reached = Set.of(state.position().withToMove(seat));
    for (int made = 1; made <= moves; made++) {
      Set<Position> next = new HashSet<>();
      for (Position position : reached) {
        State from = state.referee().start(position);
        for (Move move : from.moves()) {
          State after = from.play(move);
          Outcome outcome = after.outcome();
          if (outcome != null && outcome.winners().contains(seat)) {
            return made == moves;
          }
          next.add(after.position().withToMove(seat));
        }
      }
      reached = next;
    }
    return false;
  }

  private Target target(State start) {
    Seat seat = board(start).seat(words.get(0));
    String goal = String.join(" ", words.subList(1, words.size()));
    // A goal that names nobody is about the seat to move, which need not be the claim's seat.
    boolean settled = goal.startsWith("win ") || goal.contains("seat=") || goal.contains("piece=");
    return new Target(seat, Goal.read(start, settled ? goal : goal + " seat=" + seat.id()));
  }

  private record Target(Seat seat, Goal goal) {
    boolean isSeatsTurn() {
      return goal.solver() == seat;
    }

    boolean isForced(int movesFewer) {
      return new Solver(Jobs.onThreads(2))
          .forces(goal.start(), aim(), Horizon.ownMoves(goal.moves() - movesFewer));
    }

    List<Move> firstMoves() {
      return new Solver(Jobs.onThreads(2))
          .firstMoves(goal.start(), aim(), Horizon.ownMoves(goal.moves()));
    }

    private Aim aim() {
      return goal.kind() == Goal.Kind.WIN ? Aim.win(seat) : Aim.state(seat, goal::isMetBy);
    }
  }

  private static Set<String> texts(List<Move> moves) {
    return moves.stream().map(Move::toString).collect(Collectors.toSet());
  }

  private static State before(State state) {
    return requireNonNull(state.previous(), "This claim needs a move before it");
  }

  private static Move played(State state) {
    return requireNonNull(state.lastMove(), "This claim needs a move before it");
  }

  private static Board board(State state) {
    return state.referee().board();
  }

  @Override
  public String toString() {
    return (kind + " " + String.join(" ", words)).strip();
  }
}
