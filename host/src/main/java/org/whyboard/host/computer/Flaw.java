package org.whyboard.host.computer;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.List;
import java.util.Optional;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Finds what it was about a move that let a foe's reply work, from the rules' own refusals. */
final class Flaw {
  private Flaw() {}

  /**
   * Names the first cause that fits.
   *
   * @param line the move and the play after it
   * @param blows the states in that line after the moves that do the damage
   */
  static Optional<Text> in(Line line, List<State> blows) {
    List<Link> links = Link.in(line).stream().filter(link -> blows.contains(link.later())).toList();
    return exposure(line, blows)
        .or(() -> first(links, Link.Kind.WAY))
        .or(() -> first(links, Link.Kind.BACKSTOP))
        .or(() -> trap(line, blows))
        .or(() -> first(links, Link.Kind.OTHER).filter(text -> isFirstReply(line, links.get(0))));
  }

  private static Optional<Text> first(List<Link> links, Link.Kind kind) {
    return links.stream()
        .filter(link -> link.kind() == kind)
        .findFirst()
        .map(link -> link.text("flaw"));
  }

  /** Further on, a move may need the first one only because the replies between do. */
  private static boolean isFirstReply(Line line, Link link) {
    return link.later().ply() == line.first().ply() + 1;
  }

  /** The moved piece is jumped where it has landed, before its side moves again. */
  private static Optional<Text> exposure(Line line, List<State> blows) {
    Move move = Line.moveOf(line.first());
    Seat mover = Line.moverOf(line.first());
    return line.states().stream()
        .skip(1)
        .takeWhile(state -> Line.moverOf(state) != mover)
        .filter(state -> blows.contains(state) && Line.moveOf(state).capturesOn(move.to()) > 0)
        .findFirst()
        .map(state -> COMPUTER.text("flaw.exposed", Line.pieceOf(line.first()), move.to()));
  }

  /** A foe offers a piece, and the rules leave the mover no answer but to take it. */
  private static Optional<Text> trap(Line line, List<State> blows) {
    Referee referee = line.start().referee();
    Seat mover = Line.moverOf(line.first());
    int last = blows.isEmpty() ? 0 : blows.get(blows.size() - 1).ply();
    for (State answered : new Line(line.first(), line.end()).states()) {
      State baited = requireNonNull(answered.previous());
      if (Line.moverOf(answered) == mover) {
        Reason compulsion = baited.compulsion();
        boolean baits = Line.moveOf(answered).capturesOn(Line.moveOf(baited).to()) > 0;
        return compulsion == null
                || !baits
                || baited.moveCount() > 1
                || answered.ply() > last
                || baited.equals(line.first())
            ? Optional.empty()
            : Optional.of(
                COMPUTER.text(
                    "flaw.trap",
                    referee.name(Line.moverOf(baited)),
                    Line.moveOf(baited),
                    referee.name(mover),
                    Line.moveOf(answered),
                    referee.name(compulsion)));
      }
    }
    return Optional.empty();
  }
}
