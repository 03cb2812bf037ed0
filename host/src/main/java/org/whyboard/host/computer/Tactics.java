package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** What a move does, prevents and prepares, found by comparing the moves before and after it. */
final class Tactics {
  private static final int MOST_ACHIEVEMENTS = 3;

  private final State before;
  private final State after;
  private final Move move;
  private final Viewpoint viewpoint;
  private final Referee referee;

  /** Where moves turn pieces, every reply changes too much for "if it were my turn" to be true. */
  private final boolean turns;

  Tactics(State before, State after, Viewpoint viewpoint) {
    this.before = before;
    this.after = after;
    this.viewpoint = viewpoint;
    move = moveOf(after);
    referee = before.referee();
    turns = after.steps().stream().anyMatch(Effect.TURNS::isOf);
  }

  List<Text> achievements() {
    List<Step> steps = after.steps();
    List<Text> texts = new ArrayList<>();
    steps.stream()
        .filter(step -> Gain.isPattern(step) && viewpoint.isFriend(step.seat()))
        .forEach(step -> texts.add(step.text()));
    List<Cell> turned = Effect.TURNS.cellsIn(steps);
    if (!turned.isEmpty()) {
      texts.add(COMPUTER.text("does.turn", turned.size(), turned));
    }
    Gain.of(after).stream()
        .filter(gain -> gain.favours(viewpoint) && gain.kind() != Gain.Kind.WIN)
        .limit(MOST_ACHIEVEMENTS)
        .forEach(gain -> texts.add(gain.text(referee, "does")));
    steps.stream().filter(this::stallsFoe).forEach(step -> texts.add(step.text()));
    return texts;
  }

  /** A seat with no pieces is passed over in every round, which is no news. */
  private boolean stallsFoe(Step step) {
    return step.kind() == Step.Kind.PASS
        && after.outcome() == null
        && !viewpoint.isFriend(step.seat())
        && after.position().countOf(step.seat()) > 0;
  }

  /** Names the weightiest thing that a foe could have done, and now has fewer ways to do. */
  Optional<Text> prevention() {
    List<Gain> prevented = new ArrayList<>();
    for (Seat foe : referee.board().seats()) {
      if (!viewpoint.isFriend(foe)) {
        List<Gain> was = openTo(foe, before.position(), /* favourable= */ false);
        List<Gain> now = openTo(foe, after.position(), /* favourable= */ false);
        List<Move> stillLegal =
            movesOf(foe, after.position()).stream().map(Tactics::moveOf).toList();
        was.stream()
            .filter(gain -> !stillLegal.contains(gain.move()))
            .filter(gain -> count(now, gain.kind()) < count(was, gain.kind()))
            .filter(gain -> now.stream().noneMatch(other -> isSameIdea(gain, other)))
            .forEach(prevented::add);
      }
    }
    return weightiest(prevented).map(gain -> gain.text(referee, "prevents"));
  }

  /** Names the weightiest thing that the mover could not do before, and could now do next. */
  Optional<Text> threat() {
    List<Gain> was = openTo(viewpoint.seat(), before.position(), /* favourable= */ true);
    List<Gain> now =
        new ArrayList<>(openTo(viewpoint.seat(), after.position(), /* favourable= */ true));
    now.removeIf(gain -> was.stream().anyMatch(other -> isSameIdea(gain, other)));
    return weightiest(now).map(gain -> gain.text(referee, "threatens"));
  }

  /** Names a move of the mover's that the moved piece now stops in a useful place. */
  Optional<Text> backstop(List<Move> expected) {
    Optional<Text> found = Optional.empty();
    for (State next : movesOf(viewpoint.seat(), after.position())) {
      Move slide = moveOf(next);
      if (next.steps().stream().noneMatch(this::isStoppedByMovedPiece)
          || before.moves().contains(slide)) {
        continue;
      }
      Optional<Gain> now = arrival(Gain.of(next), slide);
      if (now.isPresent()) {
        return Optional.of(backstop("backstop.inside", slide, now.get().subject()));
      }
      Optional<Gain> then = arrivalAfter(next);
      if (then.isPresent()) {
        found = Optional.of(backstop("backstop.in-line", slide, then.get().subject()));
      } else if (found.isEmpty() && expected.contains(slide)) {
        found = Optional.of(backstop("backstop", slide, Text.verbatim("")));
      }
    }
    return found;
  }

  /** Names two more moves by which the moved piece could reach its seat's area. */
  Optional<Text> route() {
    if (!comesBeforeLimit(viewpoint.seat(), 1)) {
      return Optional.empty();
    }
    for (State next : movesOf(viewpoint.seat(), after.position())) {
      Optional<Gain> arrival =
          moveOf(next).from() == move.to() ? arrivalAfter(next) : Optional.empty();
      if (arrival.isPresent() && moveOf(next).to() != move.from()) {
        return Optional.of(
            COMPUTER.text("route", moveOf(next), arrival.get().move(), arrival.get().subject()));
      }
    }
    return Optional.empty();
  }

  /** Returns whether the mover could have had a gain at once, so that this move did not earn it. */
  boolean wasOpen(Gain gain) {
    return openTo(viewpoint.seat(), before.position(), /* favourable= */ true).stream()
        .anyMatch(other -> other.move().equals(gain.move()));
  }

  private Optional<Gain> arrivalAfter(State next) {
    return openTo(viewpoint.seat(), next.position(), /* favourable= */ true).stream()
        .filter(gain -> gain.kind() == Gain.Kind.ARRIVAL && gain.move().from() == moveOf(next).to())
        .findFirst();
  }

  private static Move moveOf(State state) {
    return Objects.requireNonNull(state.lastMove());
  }

  private Text backstop(String key, Move slide, Text region) {
    Position position = after.position();
    Text stopper = referee.name(position.pile(move.to()).top());
    Text slider = referee.name(position.pile(slide.from()).top());
    return COMPUTER.text(key, stopper, move.to(), slider, slide.from(), slide.to(), region);
  }

  private boolean isStoppedByMovedPiece(Step step) {
    return step.kind() == Step.Kind.STOP
        && step.cells().indexOf(move.to()) == 1
        && !step.before().isEmpty(move.to());
  }

  private static Optional<Gain> arrival(List<Gain> gains, Move slide) {
    return gains.stream()
        .filter(gain -> gain.kind() == Gain.Kind.ARRIVAL && gain.cell() == slide.to())
        .findFirst();
  }

  /** The same piece, wherever this move has taken it, does the same kind of thing. */
  private boolean isSameIdea(Gain one, Gain other) {
    boolean moved =
        !move.isPlacing()
            && List.of(one.move().from(), other.move().from())
                .containsAll(List.of(move.from(), move.to()));
    return one.kind() == other.kind() && (moved || one.move().from() == other.move().from());
  }

  private List<Gain> openTo(Seat seat, Position position, boolean favourable) {
    return movesOf(seat, position).stream()
        .flatMap(next -> Gain.of(next).stream())
        .filter(gain -> gain.favours(viewpoint) == favourable)
        .toList();
  }

  /** Plays each move that a seat would have if it were its turn. */
  private List<State> movesOf(Seat seat, Position position) {
    Position turn = position.withToMove(seat);
    List<State> next = new ArrayList<>();
    if (!turns && comesBeforeLimit(seat, 0) && referee.problems(turn).isEmpty()) {
      State state = referee.start(turn);
      for (int i = 0; state.position().toMove() == seat && i < state.moveCount(); i++) {
        next.add(state.play(i));
      }
    }
    return next;
  }

  /** Whether a seat gets its next turn, or one so many rounds later, within the move limit. */
  private boolean comesBeforeLimit(Seat seat, int rounds) {
    int seats = referee.board().seats().size();
    int wait = Math.floorMod(seat.index() - after.position().toMove().index(), seats);
    return referee.moveLimit() == 0 || after.ply() + wait + rounds * seats < referee.moveLimit();
  }

  /** Moves that differ only in their choice count as one. */
  private static long count(List<Gain> gains, Gain.Kind kind) {
    return gains.stream()
        .filter(gain -> gain.kind() == kind)
        .map(gain -> gain.move().chosen().isEmpty() ? gain : gain.way())
        .distinct()
        .count();
  }

  private static Optional<Gain> weightiest(List<Gain> gains) {
    return gains.stream().min(Comparator.comparing(Gain::kind));
  }
}
