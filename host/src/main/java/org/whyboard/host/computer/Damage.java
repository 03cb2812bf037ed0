package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.whyboard.host.computer.Statement.Kind;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** What a move lets happen in its expected line that a better move's line does not have. */
final class Damage {
  private final Analysis before;
  private final Referee referee;
  private final Line better;
  private final Exchange instead;
  private Line line;
  private Exchange now;

  Damage(Analysis before, Line line, Line better) {
    this.before = before;
    this.line = line;
    this.better = better;
    referee = before.state.referee();
    now = new Exchange(line, before.viewpoint);
    instead = new Exchange(better, before.viewpoint);
  }

  /** Adds the cause and what follows from it, and returns a headline. There may be none. */
  Optional<Text> tell(List<Statement> statements) {
    return lostPiece()
        .or(this::foesProgress)
        .map(event -> tell(event, statements))
        .or(() -> corner(statements))
        .or(() -> obstruction(statements));
  }

  /** Returns the move's line, which ends once the captures that were told are over. */
  Line line() {
    return line;
  }

  private Optional<Exchange.Event> lostPiece() {
    Cell moved = Line.moveOf(line.first()).to();
    // If the other line loses as much, the loss is still the plainest part of a foe's progress.
    boolean worse = now.balance() < instead.balance() || foesProgress().isPresent();
    return Exchange.pieces(now.lost()).stream()
        .filter(event -> worse && now.balance() < 0)
        .min(
            Comparator.comparing((Exchange.Event event) -> !isNew(event))
                .thenComparing(event -> event.after().ply())
                .thenComparing(event -> event.gain().cell() != moved));
  }

  private Optional<Exchange.Event> foesProgress() {
    return now.lost().stream()
        .filter(event -> !event.gain().harmsPiece() && isNew(event))
        .filter(event -> count(now, event) > count(instead, event))
        .min(Comparator.comparing(event -> event.gain().kind()));
  }

  private static long count(Exchange exchange, Exchange.Event like) {
    return exchange.lost().stream().filter(one -> one.gain().kind() == like.gain().kind()).count();
  }

  private boolean isNew(Exchange.Event event) {
    return instead.lost().stream()
        .noneMatch(
            other ->
                other.gain().matches(event.gain()) && other.gain().cell() == event.gain().cell());
  }

  private Text tell(Exchange.Event event, List<Statement> statements) {
    Gain gain = event.gain();
    Seat seat = before.seat();
    Text foe = referee.name(gain.mover());
    if (event.after().equals(line.first())) {
      statements.add(new Statement(Kind.CAUSE, true, gain.step().text()));
    } else {
      Flaw.in(line, now.approach(event))
          .or(
              () ->
                  wasOpen(gain)
                      ? Optional.of(
                          COMPUTER.text(
                              "flaw.ignored", foe, gain.written(), Line.moveOf(line.first())))
                      : Optional.empty())
          .ifPresent(cause -> statements.add(new Statement(Kind.CAUSE, true, cause)));
      boolean atOnce = event.after().ply() == line.first().ply() + 1;
      Text text = gain.text(referee, atOnce ? "allows" : "suffers");
      statements.add(new Statement(gain.topic(), atOnce, text));
    }
    if (gain.harmsPiece()) {
      stopAfter(event);
    }
    int lost = Exchange.pieces(now.lost()).size();
    int won = Exchange.pieces(now.won()).size();
    if (lost > won && lost > 1) {
      statements.add(
          new Statement(
              Kind.COST, false, COMPUTER.text("verdict.count", referee.name(seat), lost, won)));
    }
    return gain.harmsPiece()
        ? COMPUTER.text("headline.loses-piece", Math.max(0, lost - won))
        : COMPUTER.text("headline.helps", referee.name(gain.piece().seat()));
  }

  private void stopAfter(Exchange.Event loss) {
    Line shorter = line.untilQuiet(loss.after());
    Exchange soFar = new Exchange(shorter, before.viewpoint);
    // A piece that is won back after a pause must not count as lost.
    if (soFar.balance() < 0 && soFar.balance() >= now.balance()) {
      line = shorter;
      now = soFar;
    }
  }

  private boolean wasOpen(Gain gain) {
    return gain.mover() != before.seat()
        && Pretence.turnOf(referee, before.state.position(), gain.mover())
            .filter(turn -> turn.moves().contains(gain.move()))
            .filter(turn -> Gain.of(turn.play(gain.move())).stream().anyMatch(gain::matches))
            .isPresent();
  }

  private Optional<Text> corner(List<Statement> statements) {
    Placement placement = new Placement(before.state, line.first(), before.viewpoint);
    List<State> given = placement.cornersGiven(line);
    if (given.size() <= placement.cornersGiven(better).size()) {
      return Optional.empty();
    }
    State taken = given.get(0);
    Text foe = referee.name(Line.moverOf(taken));
    Flaw.in(line, List.of(taken))
        .ifPresent(cause -> statements.add(new Statement(Kind.CAUSE, true, cause)));
    statements.add(
        new Statement(
            Kind.POSITION, false, COMPUTER.text("corner.given", foe, Line.moveOf(taken).to())));
    return Optional.of(COMPUTER.text("headline.corner"));
  }

  private Optional<Text> obstruction(List<Statement> statements) {
    Optional<Text> cause = new Tactics(line, before.viewpoint).obstruction();
    cause.ifPresent(text -> statements.add(new Statement(Kind.CAUSE, true, text)));
    return cause.map(text -> COMPUTER.text("headline.own-way"));
  }
}
