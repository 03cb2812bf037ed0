package org.whyboard.host.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Analysis;
import org.whyboard.host.computer.Effort;
import org.whyboard.host.computer.Judge;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * Judges every move of a game. A glance at the whole game gives the first graph, and then the moves
 * are judged in full, the most suspect first, so that the verdicts that matter come early.
 */
public final class Reviewer {
  /** The positions that a game's proofs share, so that a short game is proved further. */
  private static final int PROOFS = 8_000_000;

  /** The fewest positions for one proof. */
  private static final int LEAST_PROOF = 120_000;

  /** Forced wins gather at the end of a game, so its last plies get more. */
  private static final int ENDING = 16;

  private static final int ENDING_PROOF = 500_000;

  private final List<Node> nodes;
  private final Consumer<Review> progress;
  private final Job job;
  private final List<Analysis> analyses = new ArrayList<>();
  private final List<Standing> standings = new ArrayList<>();
  private final List<Verdict> found = new ArrayList<>();
  private int judged;
  private int unsettled;

  private Reviewer(Node end, Job job, Consumer<Review> progress) {
    nodes = Stream.concat(Stream.of(end.record().root()), end.path().stream()).toList();
    this.progress = progress;
    this.job = job;
  }

  /**
   * Reviews the line that ends at a node. The result is the same on any machine.
   *
   * @param progress hears of ever fuller reviews, on any of the job's threads but one at a time
   * @throws java.util.concurrent.CancellationException as soon as the job is cancelled
   */
  public static Review review(Node end, Job job, Consumer<Review> progress) {
    return new Reviewer(end, job, progress).review();
  }

  private Review review() {
    glance();
    progress.accept(soFar());
    List<Integer> order =
        IntStream.range(1, nodes.size())
            .boxed()
            .sorted(Comparator.comparingDouble(ply -> -suspicion(ply)))
            .toList();
    job.forEach(order.size(), index -> judge(order.get(index)));
    return soFar();
  }

  private void glance() {
    Job oneThread = job.onOneThread();
    List<Analysis> glances = new ArrayList<>();
    for (Node node : nodes) {
      job.check();
      State state = node.replay();
      Alliances alliances = RecordedAlliances.at(node);
      int least = node.ply() + ENDING >= nodes.size() ? ENDING_PROOF : LEAST_PROOF;
      Effort effort = Effort.withProofsOf(Math.max(least, PROOFS / nodes.size()));
      analyses.add(new Analysis(state, alliances, effort, oneThread));
      glances.add(new Analysis(state, alliances, Effort.GLANCE, oneThread));
    }
    job.forEach(glances.size(), ply -> glances.get(ply).standing());
    glances.forEach(glance -> standings.add(glance.standing()));
  }

  /** Returns how much of its share the mover seems to have lost by a move. */
  private double suspicion(int ply) {
    Seat seat = Objects.requireNonNull(nodes.get(ply).seat());
    return standings.get(ply - 1).of(seat) - standings.get(ply).of(seat);
  }

  private void judge(int ply) {
    Analysis before = analyses.get(ply - 1);
    Analysis after = analyses.get(ply);
    Optional<Verdict> verdict = Judge.verdict(before, after);
    Standing was = before.standing();
    Standing now = after.standing();
    boolean settled = before.isSettled() && after.isSettled();
    synchronized (this) {
      standings.set(ply - 1, was);
      standings.set(ply, now);
      verdict.ifPresent(found::add);
      judged++;
      unsettled += settled ? 0 : 1;
      job.report(judged, nodes.size() - 1);
      progress.accept(soFar());
    }
  }

  private Review soFar() {
    Highlights highlights = new Highlights(nodes.get(0).record().referee(), standings, found);
    return new Review(
        nodes,
        List.copyOf(standings),
        highlights.verdicts(),
        highlights.turningPoint(),
        judged,
        unsettled);
  }
}
