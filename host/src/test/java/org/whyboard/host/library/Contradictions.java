package org.whyboard.host.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Analysis;
import org.whyboard.host.computer.Effort;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Judge;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Jobs;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Finds where a record's marks and notes disagree with the review. Variations count too. */
final class Contradictions {
  /** Every move gets a review's proofs. Its slow estimates are kept for the marked moves. */
  private static final Effort PROOFS = new Effort(Effort.GLANCE.search(), 120_000);

  private static final Pattern SPEAKS_OF_A_WIN = Pattern.compile("\\b(wins?|won)\\b");
  private static final int FEWEST_SHUFFLES = 6;

  private final Job job = Jobs.onThreads(1);
  private final Map<Node, Analysis> analyses = new HashMap<>();
  private final GameRecord record;
  private final boolean isSample;

  /** The goal of a puzzle that asks for something other than a win, or null. */
  private final Goal errand;

  private Contradictions(GameRecord record, boolean isSample) {
    this.record = record;
    this.isSample = isSample;
    Goal goal = new Chapter(record).goal();
    errand = goal == null || goal.kind() == Goal.Kind.WIN ? null : goal;
  }

  static List<String> in(GameRecord record, boolean isSample) {
    Contradictions check = new Contradictions(record, isSample);
    List<String> found = new ArrayList<>();
    for (Node node : record.nodes()) {
      if (node.move() != null) {
        check
            .passedOver(node)
            .or(() -> check.wronglyPraised(node))
            .or(() -> check.wronglyBlamed(node))
            .ifPresent(fault -> found.add(node.move() + node.sign() + " " + fault));
      }
    }
    return found;
  }

  private Optional<String> passedOver(Node node) {
    Optional<Verdict> slip =
        Judge.verdict(analysis(node.parent()), analysis(node))
            .filter(verdict -> verdict.proved() && verdict.isMistake());
    if (slip.isEmpty() || isSolitaire() || servesTheErrand(node)) {
      return Optional.empty();
    } else if (!node.sign().matches("\\?\\??")) {
      return Optional.of("is not marked, but " + slip.get().kind());
    }
    boolean told = SPEAKS_OF_A_WIN.matcher(node.comment()).find() && !Claim.at(node).isEmpty();
    return isSample && !told
        ? Optional.of("needs a note and a claim on the win")
        : Optional.empty();
  }

  private Optional<String> wronglyPraised(Node node) {
    return node.sign().matches("!!?")
        ? Judge.verdict(new Analysis(node.replay(), allies(node.parent()), Effort.FULL, job))
            .filter(Verdict::isMistake)
            .map(verdict -> "is praised, but " + verdict.kind())
        : Optional.empty();
  }

  /** The hint is a forced move, the only win or the only defence wherever there is one. */
  private Optional<String> wronglyBlamed(Node node) {
    if (!node.sign().startsWith("?")) {
      return Optional.empty();
    }
    State before = node.parent().replay();
    if (errand != null) {
      boolean keeps = new Puzzle(errand, job).keeping(before).contains(node.move());
      return keeps ? Optional.of("is blamed, but meets the goal") : Optional.empty();
    }
    boolean hinted = Hint.suggest(before, allies(node.parent()), job).move().equals(node.move());
    return hinted ? Optional.of("is blamed, but is the hint") : Optional.empty();
  }

  /** In such a puzzle both sides play for the goal. Its solver may pass up a win, but not lose. */
  private boolean servesTheErrand(Node node) {
    return errand != null
        && (node.seat() != errand.solver()
            || new Solver(job)
                .win(node.replay(), Solver.usualDepth(record.referee()), cleared -> {})
                .filter(win -> !record.referee().onSameSide(win.winner(), node.seat()))
                .isEmpty());
  }

  /** A lesson in which a seat only ever takes its last move back is an exercise, not a contest. */
  private boolean isSolitaire() {
    return !isSample && record.referee().board().seats().stream().anyMatch(this::onlyShuffles);
  }

  private boolean onlyShuffles(Seat seat) {
    List<Node> own = record.mainLine().stream().filter(node -> node.seat() == seat).toList();
    return own.size() >= FEWEST_SHUFFLES
        && IntStream.range(1, own.size())
            .allMatch(i -> own.get(i).move().to() == own.get(i - 1).move().from());
  }

  private Analysis analysis(Node node) {
    return analyses.computeIfAbsent(node, at -> new Analysis(at.replay(), allies(at), PROOFS, job));
  }

  private static Alliances allies(Node node) {
    return RecordedAlliances.at(node);
  }
}
