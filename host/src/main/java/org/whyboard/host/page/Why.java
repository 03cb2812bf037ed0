package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Hop;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** The rules' own words on a screen, as the window's Why panel has them. */
final class Why {
  private Why() {}

  /** Returns what is said of the move that is shown, of the piece in hand, or of a refusal. */
  static JsonBuilder of(Snapshot now) {
    Explanation explanation = Explanation.of(now);
    List<Text> notes = new ArrayList<>(explanation.notes());
    if (!now.coversSlide() && explanation.sentences().isEmpty()) {
      notes.add(now.referee().texts().gameSummary());
      notes.add(welcome(now));
      notes.removeIf(note -> Language.say(note).isEmpty());
    }
    List<Hop> hops = new ArrayList<>(explanation.hops());
    if (!explanation.limits().isEmpty()) {
      hops.add(new Hop(null, explanation.limits()));
    }
    Cell cell = now.inspected();
    Pile pile = cell == null ? null : now.position().pile(cell);
    List<PileChange> piles =
        cell != null && pile != null && pile.height() > 1
            ? List.of(new PileChange(cell, cell, pile, pile))
            : List.of();
    boolean steps = explanation.kind() == Explanation.Kind.MOVE;
    String subject = explanation.subject(now, MarkText.label(now.node()));
    return new JsonBuilder()
        .text("title", (Language.say(explanation.kind().heading()) + " " + subject).strip())
        .flag("refused", now.refusal() != null)
        .lines("notes", notes)
        .parts("piles", Pictures.piles(now.referee(), piles))
        .parts("hops", hops(now.referee(), hops, steps, steps ? now.step() : -1));
  }

  /** Returns how to begin, for a board on which nothing has happened yet. */
  static Text welcome(Snapshot now) {
    boolean placing = now.state().moves().stream().anyMatch(Move::isPlacing);
    return PAGE.text(
        now.hasNextMove() ? "welcome.record" : placing ? "welcome.placing" : "welcome");
  }

  /** Returns what was said of an earlier move. It runs the rules. */
  static JsonBuilder of(Node move) {
    return new JsonBuilder()
        .text("title", Language.say(Explanation.Kind.MOVE.heading()) + " " + MarkText.label(move))
        .flag("refused", false)
        .lines("notes", List.of())
        .parts("piles", List.of())
        .parts("hops", hops(move.record().referee(), Hop.of(move.replay().steps()), false, -1));
  }

  private static List<JsonBuilder> hops(
      Referee referee, List<Hop> hops, boolean choosable, int step) {
    List<JsonBuilder> all = new ArrayList<>();
    for (Hop hop : hops) {
      List<JsonBuilder> sentences = new ArrayList<>();
      for (Explanation.Sentence sentence : hop.sentences()) {
        StepGroup group = sentence.steps();
        sentences.add(
            new JsonBuilder()
                .text("badge", sentence.badge())
                .words("text", sentence.text())
                .text("action", choosable && group != null ? "step " + group.last() : null)
                .flag("current", group != null && group.first() <= step && step <= group.last())
                .parts("piles", Pictures.piles(referee, sentence.piles())));
      }
      Text title = hop.title();
      all.add(
          new JsonBuilder()
              .text("title", title == null ? "" : Language.say(title))
              .parts("sentences", sentences));
    }
    return all;
  }
}
