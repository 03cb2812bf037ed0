package org.whyboard.host.review;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.REVIEW;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.LineText;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Writes a review into a copy of its record, as marks, comments and variations that say that they
 * are the computer's. What people wrote stays as it is, and what an earlier review wrote is
 * replaced.
 */
public final class ReviewNotes {
  private final Review review;
  private final GameRecord copy;

  /** The copy's twins of the review's nodes. */
  private final List<Node> game = new ArrayList<>();

  /** The first moves of the variations that this review has labelled. */
  private final Set<Node> labelled = new HashSet<>();

  private ReviewNotes(Review review) {
    this.review = review;
    copy = review.record().copy();
    Node twin = copy.root();
    game.add(twin);
    for (Node node : review.nodes().subList(1, review.nodes().size())) {
      // It is there already, unless it has been deleted since the review began.
      twin = twin.play(requireNonNull(node.move()));
      game.add(twin);
    }
  }

  /** Returns the annotated copy, in the current language. It may run the rules, but no search. */
  public static GameRecord copy(Review review) {
    ReviewNotes notes = new ReviewNotes(review);
    notes.eraseEarlierReview();
    notes.write();
    return notes.copy;
  }

  /** A variation in which somebody has worked stays whole, and so keeps its label. */
  private void eraseEarlierReview() {
    Set<Node> played = new HashSet<>(game);
    played.addAll(copy.mainLine());
    for (Node node : copy.nodes()) {
      if (played.contains(node) || !ComputerNote.opensLine(node)) {
        ComputerNote.erase(node);
      } else if (ComputerNote.opensUntouchedLine(node)) {
        node.delete();
      }
    }
  }

  private void write() {
    List<ComputerNote> notes =
        review.verdicts().stream().map(verdict -> new ComputerNote().verdict(verdict)).toList();
    // A reply is often the next verdict's better move, and then that label says more.
    for (int i = 0; i < notes.size(); i++) {
      addBetter(review.verdicts().get(i), notes.get(i));
    }
    for (int i = 0; i < notes.size(); i++) {
      addReply(review.verdicts().get(i), notes.get(i));
      notes.get(i).writeAt(game.get(review.verdicts().get(i).ply()));
    }
    // At the start it would tell a class how the game ends.
    if (review.plies() > 0) {
      new ComputerNote().paragraph("note", review.summary()).writeAt(game.get(review.plies()));
    }
  }

  private void addBetter(Verdict verdict, ComputerNote note) {
    Line better = verdict.better();
    if (better != null) {
      Text label =
          REVIEW.text(verdict.proved() ? "note.better" : "note.seems-better", verdict.move());
      if (!add(game.get(verdict.ply() - 1), better, label)) {
        note.paragraph("note", List.of(REVIEW.text("note.better.line", LineText.of(better))));
      }
    }
  }

  private void addReply(Verdict verdict, ComputerNote note) {
    Line reply = verdict.reply();
    Text label = REVIEW.text("note.reply", verdict.move());
    if (!gameShowsReply(verdict) && !add(game.get(verdict.ply()), reply, label)) {
      note.paragraph("note", List.of(REVIEW.text("note.reply.line", LineText.of(reply))));
    }
  }

  /**
   * After a good move any play will do. After a mistake, it is the reply up to the mover's turn.
   */
  private boolean gameShowsReply(Verdict verdict) {
    int ply = verdict.ply();
    if (!verdict.isMistake() && ply < review.plies()) {
      return true;
    }
    for (State state : verdict.reply().states()) {
      if (++ply == game.size() || !requireNonNull(state.lastMove()).equals(game.get(ply).move())) {
        return false;
      } else if (state.position().toMove() == verdict.seat()) {
        break;
      }
    }
    return true;
  }

  /**
   * Adds the moves of a line that the record lacks, as a variation. Returns false if they would go
   * on from the end of a line, where they would pass for moves that people made.
   */
  private boolean add(Node from, Line line, Text label) {
    List<State> states = line.states();
    Node at = from;
    for (int i = 0; i < states.size(); i++) {
      Node known = at.child(requireNonNull(states.get(i).lastMove()));
      if (known == null && at.next() == null) {
        return false;
      } else if (known == null) {
        Node first = at.add(states.get(i));
        Node last = first;
        for (State state : states.subList(i + 1, states.size())) {
          last = last.add(state);
        }
        label(first, new ComputerNote().openingLine(first), label);
        return true;
      } else if (ComputerNote.opensLine(known)) {
        relabel(known, label);
        return true;
      }
      at = known;
    }
    return true;
  }

  /** Gives today's words to a variation that was kept for the sake of somebody's work in it. */
  private void relabel(Node first, Text label) {
    if (!labelled.contains(first)) {
      ComputerNote.erase(first);
      label(first, new ComputerNote().openingSharedLine(), label);
    }
  }

  private void label(Node first, ComputerNote note, Text label) {
    note.paragraph("note", List.of(label)).writeAt(first);
    labelled.add(first);
  }
}
