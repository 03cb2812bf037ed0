package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.whyboard.host.computer.Statement.Kind;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * What the first move of a line does, prevents and threatens, found by comparing the moves before
 * and after it.
 */
final class Tactics {
  private static final int MOST_ACHIEVEMENTS = 3;

  private final State before;
  private final State after;
  private final Move move;
  private final Viewpoint viewpoint;
  private final Referee referee;

  /** The states after the other seats' replies in the line, up to the mover's next turn. */
  private final List<State> replies;

  /** Where moves turn pieces, every reply changes too much for "if it were my turn" to be true. */
  private final boolean turns;

  Tactics(Line line, Viewpoint viewpoint) {
    this.viewpoint = viewpoint;
    before = line.start();
    after = line.first();
    move = Line.moveOf(after);
    referee = before.referee();
    replies =
        line.states().stream()
            .skip(1)
            .takeWhile(state -> Line.moverOf(state) != viewpoint.seat())
            .toList();
    turns = after.steps().stream().anyMatch(Effect.TURNS::isOf);
  }

  List<Statement> achievements() {
    List<Step> steps = after.steps();
    List<Statement> done = new ArrayList<>();
    steps.stream()
        .filter(step -> Gain.isPattern(step) && viewpoint.isFriend(step.seat()))
        .forEach(
            step ->
                done.add(
                    new Statement(
                        move.chosen().isEmpty() ? Kind.PROGRESS : Kind.MATERIAL,
                        true,
                        step.text())));
    List<Cell> turned = Effect.TURNS.cellsIn(steps);
    if (!turned.isEmpty()) {
      // Every move of such a game turns pieces, so that never decides between them.
      done.add(new Statement(Kind.RULE, true, COMPUTER.text("does.turn", turned.size(), turned)));
    }
    Gain.of(after).stream()
        .filter(gain -> gain.favours(viewpoint) && gain.kind() != Gain.Kind.WIN)
        .limit(MOST_ACHIEVEMENTS)
        .forEach(gain -> done.add(new Statement(gain.topic(), true, gain.text(referee, "does"))));
    steps.stream()
        .filter(this::stallsFoe)
        .forEach(step -> done.add(new Statement(Kind.POSITION, true, step.text())));
    return done;
  }

  /** A seat with no pieces is passed over in every round, which is no news. */
  private boolean stallsFoe(Step step) {
    return step.kind() == Step.Kind.PASS
        && after.outcome() == null
        && !viewpoint.isFriend(step.seat())
        && after.position().countOf(step.seat()) > 0;
  }

  /** Names the weightiest thing that a foe could have done, and does not do in the line. */
  Optional<Statement> prevention() {
    List<Gain> prevented = new ArrayList<>();
    List<Gain> done = replies.stream().flatMap(reply -> Gain.of(reply).stream()).toList();
    for (Seat foe : referee.board().seats()) {
      if (!viewpoint.isFriend(foe)) {
        List<Gain> was = openTo(foe, before.position(), /* favourable= */ false);
        List<Gain> now = openTo(foe, after.position(), /* favourable= */ false);
        List<Move> stillLegal = movesOf(foe, after.position()).stream().map(Line::moveOf).toList();
        was.stream()
            .filter(gain -> gain.kind() != Gain.Kind.WIN && !stillLegal.contains(gain.move()))
            .filter(gain -> count(now, gain.kind()) < count(was, gain.kind()))
            .filter(gain -> now.stream().noneMatch(other -> isSameIdea(gain, other)))
            .filter(
                gain ->
                    done.stream()
                        .noneMatch(other -> other.kind() == gain.kind() && other.mover() == foe))
            .forEach(prevented::add);
      }
    }
    return weightiest(prevented)
        .map(
            gain ->
                new Statement(
                    gain.harmsPiece() ? Kind.MATERIAL : Kind.PREVENTS,
                    true,
                    gain.text(referee, "prevents")));
  }

  /**
   * Names the weightiest new thing that the mover could do next, if a reply in the line stops it.
   */
  Optional<Statement> threat() {
    if (replies.isEmpty()) {
      return Optional.empty();
    }
    Seat seat = viewpoint.seat();
    List<Gain> was = openTo(seat, before.position(), /* favourable= */ true);
    List<Gain> left =
        openTo(seat, replies.get(replies.size() - 1).position(), /* favourable= */ true);
    List<Gain> now = new ArrayList<>(openTo(seat, after.position(), /* favourable= */ true));
    now.removeIf(gain -> was.stream().anyMatch(other -> isSameIdea(gain, other)));
    now.removeIf(gain -> left.stream().anyMatch(other -> other.way().equals(gain.way())));
    // A piece that is simply taken was never a threat.
    boolean taken =
        replies.stream().flatMap(reply -> Gain.of(reply).stream()).anyMatch(Gain::harmsPiece);
    return weightiest(now)
        .filter(gain -> !taken)
        .map(gain -> new Statement(Kind.THREATENS, true, gain.text(referee, "threatens")));
  }

  /** Returns a jump over the moved piece that some foe would have, if it were its turn. */
  static Optional<Gain> exposure(State after, Viewpoint viewpoint) {
    Cell cell = Line.moveOf(after).to();
    return after.referee().board().seats().stream()
        .filter(seat -> !viewpoint.isFriend(seat))
        .flatMap(foe -> Pretence.turnOf(after.referee(), after.position(), foe).stream())
        .flatMap(
            turn -> turn.moves().stream().filter(jump -> jump.capturesOn(cell) > 0).map(turn::play))
        .flatMap(jumped -> Gain.of(jumped).stream())
        .filter(gain -> gain.kind() == Gain.Kind.CAPTURE && gain.cell() == cell)
        .findFirst();
  }

  /** Names a gain of the mover's own that the moved piece now stands in the way of. */
  Optional<Text> obstruction() {
    Seat seat = viewpoint.seat();
    Optional<State> next = Pretence.turnOf(referee, after.position(), seat);
    List<Gain> spoilt = new ArrayList<>();
    for (Gain gain : openTo(seat, before.position(), /* favourable= */ true)) {
      Refusal refusal = next.map(turn -> turn.whyNot(gain.move().cells())).orElse(null);
      if (refusal != null
          && gain.move().from() != move.from()
          && refusal.culprits().contains(move.to())
          && Link.liesOn(move.to(), gain.move())) {
        spoilt.add(gain);
      }
    }
    return weightiest(spoilt)
        .map(
            gain ->
                COMPUTER.text(
                    "flaw.own-way",
                    Line.pieceOf(after),
                    move.to(),
                    referee.name(seat),
                    gain.move()));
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
    return turns || !comesBeforeLimit(seat)
        ? List.of()
        : Pretence.turnOf(referee, position, seat).stream()
            .flatMap(turn -> turn.moves().stream().map(turn::play))
            .toList();
  }

  /** Whether a seat gets its next turn within the move limit. */
  private boolean comesBeforeLimit(Seat seat) {
    int seats = referee.board().seats().size();
    int wait = Math.floorMod(seat.index() - after.position().toMove().index(), seats);
    return referee.moveLimit() == 0 || after.ply() + wait < referee.moveLimit();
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
