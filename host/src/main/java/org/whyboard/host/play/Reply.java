package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Analysis;
import org.whyboard.host.computer.Effort;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Judge;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Chooses the answer to "What if?": the verdict on the idea, or else the reply's own reasons. */
final class Reply {
  private static final int MOST_REASONS = 2;

  /** These say how far the line can be trusted and how it ends, so they are never cut. */
  private static final Set<Statement.Kind> KEPT =
      Set.of(Statement.Kind.LOSES, Statement.Kind.ASSUMES, Statement.Kind.OUTLOOK);

  private Reply() {}

  /** Searches for the answer to the move that led to a state. */
  static Advice to(State idea, RecordCursor at, Alliances alliances, Job job) {
    Analysis analysis = new Analysis(idea, alliances, Effort.FULL, job);
    Verdict verdict = Judge.verdict(analysis).orElse(null);
    Outcome outcome = idea.outcome();
    if (outcome != null) {
      List<Statement> said =
          verdict == null
              ? List.of(new Statement(Statement.Kind.OUTLOOK, true, outcome.text()))
              : statements(verdict);
      return new Advice(PLAY.text("what-if.over"), said, at, new Line(idea, idea));
    } else if (verdict != null && verdict.reply().plies() > 0) {
      return of(statements(verdict), at, verdict.reply());
    }
    Hint hint = Hint.suggest(analysis);
    return of(verdict == null ? reasons(hint, idea) : statements(verdict), at, hint.line());
  }

  private static Advice of(List<Statement> statements, RecordCursor at, Line line) {
    State idea = line.start();
    return new Advice(
        PLAY.text(
            "what-if.reply", idea.referee().name(idea.position().toMove()), line.moves().get(0)),
        statements,
        at,
        line);
  }

  /** The headline names the idea, since what follows is about that move and not the reply. */
  private static List<Statement> statements(Verdict verdict) {
    Statement headline =
        new Statement(
            verdict.statements().get(0).kind(),
            verdict.proved(),
            PLAY.text("what-if.verdict", verdict.move(), verdict.headline()));
    return Stream.concat(Stream.of(headline), verdict.statements().stream()).toList();
  }

  private static List<Statement> reasons(Hint hint, State idea) {
    List<Statement> chosen = new ArrayList<>();
    for (Statement reason : hint.reasons()) {
      if (chosen.size() < MOST_REASONS || KEPT.contains(reason.kind())) {
        chosen.add(reason);
      }
    }
    // Where the reply wins, the game was lost before the idea, and this would sound like praise.
    if (chosen.stream().noneMatch(reason -> reason.kind() == Statement.Kind.WINS)) {
      Text sound = PLAY.text("what-if.sound", requireNonNull(idea.lastMove()));
      chosen.add(new Statement(Statement.Kind.NONE, false, sound));
    }
    return chosen;
  }
}
