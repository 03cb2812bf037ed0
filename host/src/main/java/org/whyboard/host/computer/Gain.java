package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * A step that is worth a mention, known by its shape and never by its rule's id.
 *
 * @param piece the piece that it happens to
 * @param subject the piece's name, or for an arrival the region's, or for a choice the rule's
 */
record Gain(Kind kind, Move move, Step step, Piece piece, Cell cell, Text subject) {
  /** The weightiest comes first. */
  enum Kind {
    WIN,
    CAPTURE,
    /** The move earns the right to take a piece of the player's choice. */
    CHOICE,
    /** A piece leaves the board without being captured. */
    REMOVAL,
    /** A pile gets another owner by losing its top piece. */
    TAKEOVER,
    /** A piece is promoted. */
    CHANGE,
    /** A piece enters an area that is its seat's. */
    ARRIVAL
  }

  /** Returns those of the move that led to a state, in the order of its steps. */
  static List<Gain> of(State after) {
    Move move = Objects.requireNonNull(after.lastMove());
    Position before = Objects.requireNonNull(after.previous()).position();
    List<Step> steps = after.steps();
    List<Gain> gains = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      Gain gain =
          step.cells().isEmpty()
              ? win(after, step)
              : onCell(after.referee(), move, before, steps, i);
      // Of several notes in a row on one cell, the last has the news.
      if (gain != null && !(i + 1 < steps.size() && repeats(step, steps.get(i + 1), gain))) {
        gains.add(gain);
      }
    }
    return gains;
  }

  private static boolean repeats(Step step, Step next, Gain gain) {
    return gain.kind == Kind.ARRIVAL
        && next.kind() == step.kind()
        && next.cells().equals(step.cells());
  }

  private static @Nullable Gain win(State after, Step step) {
    Outcome outcome = after.outcome();
    if (step.kind() != Step.Kind.END || outcome == null || outcome.winners().isEmpty()) {
      return null;
    }
    Move move = Objects.requireNonNull(after.lastMove());
    Seat winner = outcome.winners().get(0);
    return new Gain(Kind.WIN, move, step, winner.plain(), move.to(), after.referee().name(winner));
  }

  private static @Nullable Gain onCell(
      Referee referee, Move move, Position before, List<Step> steps, int index) {
    Step step = steps.get(index);
    Cell cell = step.cells().get(0);
    if (step.before().isEmpty(cell)) {
      return null;
    }
    Piece piece = step.before().pile(cell).top();
    boolean note = step.kind() == Step.Kind.NOTE;
    Region area = note ? entered(referee, move, piece.seat()) : null;
    if (area != null && cell == move.to()) {
      return new Gain(Kind.ARRIVAL, move, step, piece, cell, referee.name(area));
    } else if (Effect.TAKES.isOf(step) && move.chosen().contains(cell)) {
      Step cause =
          steps.subList(0, index).stream().filter(Gain::isPattern).findFirst().orElse(step);
      return new Gain(Kind.CHOICE, move, step, piece, cell, referee.name(cause.reason()));
    }
    Kind kind =
        switch (Effect.of(step)) {
          case TAKES ->
              move.capturesOn(cell) > 0
                  ? Kind.CAPTURE
                  : step.movements().get(0).to() == null ? Kind.REMOVAL : null;
          case PROMOTES -> Kind.CHANGE;
          case NONE -> note && changedHands(before, cell, piece) ? Kind.TAKEOVER : null;
          // These come with every move of their games, so they are no threat and no plan.
          case PLACES, TURNS -> null;
        };
    return kind == null ? null : new Gain(kind, move, step, piece, cell, referee.name(piece));
  }

  /** Returns whether a step only points out several cells that belong together. */
  static boolean isPattern(Step step) {
    return step.kind() == Step.Kind.NOTE && step.pointsAt().size() > 1;
  }

  private static boolean changedHands(Position before, Cell cell, Piece top) {
    return before.pile(cell).height() > 1 && !before.pile(cell).isOwnedBy(top.seat());
  }

  private static @Nullable Region entered(Referee referee, Move move, Seat seat) {
    for (Region region : referee.board().regions()) {
      boolean fromOutside = move.isPlacing() || !region.contains(move.from());
      if (region.seat() == seat && region.contains(move.to()) && fromOutside) {
        return region;
      }
    }
    return null;
  }

  /** Returns whether it is good for the viewpoint's side. */
  boolean favours(Viewpoint viewpoint) {
    return viewpoint.isFriend(piece.seat()) != harmsPiece();
  }

  boolean harmsPiece() {
    return kind == Kind.CAPTURE || kind == Kind.CHOICE || kind == Kind.REMOVAL;
  }

  /**
   * Returns whether another does the same to the same kind of piece on the same cell, or any
   * chosen.
   */
  boolean matches(Gain other) {
    return kind == other.kind
        && piece == other.piece
        && (cell == other.cell || kind == Kind.CHOICE)
        && mover() == other.mover()
        && isOnLanding() == other.isOnLanding();
  }

  /** Returns whether it happens to the piece that moved, where the move ends. */
  boolean isOnLanding() {
    return cell == move.to() && piece.seat() == mover();
  }

  /** Returns the move's cells without its choices. */
  List<Cell> way() {
    return MovePaths.travel(move);
  }

  Seat mover() {
    return step.before().toMove();
  }

  /** Words it by the key {@code PREFIX.KIND}, whose arguments the bundle lists. */
  Text text(Referee referee, String prefix) {
    String key = prefix + "." + kind.name().toLowerCase(Locale.ROOT);
    return COMPUTER.text(key, referee.name(mover()), written(), subject, cell, step.text());
  }

  /** Returns the move, without a choice that is still the player's to make. */
  String written() {
    return kind == Kind.CHOICE
        ? way().stream().map(Cell::name).collect(Collectors.joining(move.isCapture() ? "x" : "-"))
        : move.toString();
  }

  Statement.Kind topic() {
    return harmsPiece() ? Statement.Kind.MATERIAL : Statement.Kind.PROGRESS;
  }
}
