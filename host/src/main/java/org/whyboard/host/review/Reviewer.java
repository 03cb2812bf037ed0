package org.whyboard.host.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.whyboard.host.computer.Analysis;
import org.whyboard.host.computer.Effort;
import org.whyboard.host.computer.Judge;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Seat;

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

  private static final int HASTY_TRIES = 5;

  private final List<Node> nodes;
  private final Consumer<Review> progress;
  private final Job job;
  private final List<Analysis> analyses = new ArrayList<>();
  private final List<Standing> standings = new ArrayList<>();
  private final Map<Integer, Verdict> found = new HashMap<>();
  private int judged;
  private int unsettled;

  private Reviewer(Node end, Job job, Consumer<Review> progress) {
    nodes = end.pathWithStart();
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
    judgeOneInHaste(order);
    job.forEach(order.size(), index -> judge(order.get(index)));
    return soFar();
  }

  private void glance() {
    for (Node node : nodes) {
      job.check();
      int least = node.ply() + ENDING >= nodes.size() ? ENDING_PROOF : LEAST_PROOF;
      Effort effort = Effort.withProofsOf(Math.max(least, PROOFS / nodes.size()));
      analyses.add(
          new Analysis(node.replay(), RecordedAlliances.at(node), effort, job.onOneThread()));
    }
    List<Analysis> glances = analyses.stream().map(full -> full.with(Effort.GLANCE)).toList();
    job.forEach(glances.size(), ply -> glances.get(ply).standing());
    glances.forEach(glance -> standings.add(glance.standing()));
  }

  /** Gives the class something to read. The full judgement of that move then takes its place. */
  private void judgeOneInHaste(List<Integer> order) {
    for (int ply : order.subList(0, Math.min(HASTY_TRIES, order.size()))) {
      Optional<Verdict> verdict =
          Judge.verdict(
              analyses.get(ply - 1).with(Effort.LIGHT), analyses.get(ply).with(Effort.LIGHT));
      if (verdict.isPresent()) {
        found.put(ply, verdict.get());
        progress.accept(soFar());
        return;
      }
    }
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
      verdict.ifPresentOrElse(sure -> found.put(ply, sure), () -> found.remove(ply));
      judged++;
      unsettled += settled ? 0 : 1;
      job.report(judged, nodes.size() - 1);
      progress.accept(soFar());
    }
  }

  private Review soFar() {
    Highlights highlights =
        new Highlights(nodes.get(0).record().referee(), standings, found.values());
    return new Review(
        nodes,
        List.copyOf(standings),
        highlights.verdicts(),
        highlights.turningPoint(),
        judged,
        unsettled);
  }
}
