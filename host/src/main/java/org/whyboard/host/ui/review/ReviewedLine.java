package org.whyboard.host.ui.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/**
 * The moves that a review is about, as they were when it began.
 *
 * @param nodes the record's start, and then each move
 * @param alliances what the record said of alliances at each node, since verdicts rest on that too
 */
record ReviewedLine(List<Node> nodes, List<String> alliances) {
  static ReviewedLine to(Node end) {
    List<Node> nodes = end.pathWithStart();
    return new ReviewedLine(
        nodes,
        nodes.stream().map(node -> String.valueOf(node.command(Alliances.COMMAND))).toList());
  }

  Node end() {
    return nodes.get(nodes.size() - 1);
  }

  GameRecord record() {
    return end().record();
  }

  /** Returns whether the record still has these moves. Undoing a deletion brings them back. */
  boolean isIntact() {
    return equals(to(end().lastInTree()));
  }

  /** Returns the ply that is on the board, or the last before the board leaves the line. */
  int plyAt(Node node) {
    Node at = node;
    while (at.ply() >= nodes.size() || !nodes.get(at.ply()).equals(at)) {
      at = requireNonNull(at.parent());
    }
    return at.ply();
  }

  /** Returns whether a review of another reading of a game is about the same moves. */
  boolean isSubjectOf(Review review) {
    return spelling().equals(to(review.nodes().get(review.plies())).spelling());
  }

  private List<Object> spelling() {
    Referee referee = record().referee();
    return List.of(
        referee.gameId(),
        referee.settings().toString(),
        record().start().position().toString(),
        nodes.stream().map(node -> String.valueOf(node.move())).toList(),
        alliances);
  }

  /**
   * Returns such a review in this record's own nodes, cells and seats, which each reading of a game
   * makes anew. It runs the rules, and searches nothing.
   */
  Review takeOver(Review review) {
    List<Verdict> verdicts = review.verdicts().stream().map(this::takeOver).toList();
    int turning =
        review.turningPoint() == null ? -1 : review.verdicts().indexOf(review.turningPoint());
    return new Review(
        nodes,
        review.standings(),
        verdicts,
        turning < 0 ? null : verdicts.get(turning),
        review.judged(),
        review.unsettled());
  }

  private Verdict takeOver(Verdict verdict) {
    State after = nodes.get(verdict.ply()).replay();
    State before = requireNonNull(after.previous());
    Line better = verdict.better();
    return new Verdict(
        verdict.kind(),
        verdict.mark(),
        verdict.headline(),
        verdict.statements(),
        verdict.faults(),
        new Line(before, replay(verdict.reply(), after)),
        better == null ? null : new Line(before, replay(better, before)),
        verdict.goodMoves().stream().map(move -> twin(move, before)).toList(),
        verdict.plies(),
        verdict.swing());
  }

  private static State replay(Line line, State from) {
    State state = from;
    for (Move move : line.moves()) {
      state = GameRecord.playable(state);
      state = state.play(twin(move, state));
    }
    return state;
  }

  private static Move twin(Move move, State state) {
    String written = move.toString();
    return Stream.concat(
            state.moves().stream().filter(own -> own.toString().equals(written)),
            state.matching(state.position().board().path(written)).stream())
        .findFirst()
        .orElseThrow();
  }
}
