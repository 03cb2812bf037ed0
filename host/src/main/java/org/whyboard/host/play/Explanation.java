package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * The rules' own words about a moment: a move's steps, where a piece can go, or why an attempt is
 * refused. Every view of a session says these.
 *
 * @param notes the sentences that no single rule stands behind
 * @param hops the steps of the move, or of as much as has been made of it
 * @param limits what refuses an attempt, or ends each way that the piece in hand can go
 */
public record Explanation(Kind kind, List<Text> notes, List<Hop> hops, List<Sentence> limits) {
  private static final int GLANCE_MILLIS = 900;
  private static final int MILLIS_PER_LETTER = 30;
  private static final int LONGEST_MILLIS = 20_000;

  /** What is being explained. */
  public enum Kind {
    MOVE,
    REFUSAL,
    /** Where the piece in hand can go. */
    CHOICES,
    /** The steps so far of a move that is not over. */
    HOPS;

    public Text heading() {
      return PLAY.text(
          switch (this) {
            case MOVE -> "why";
            case REFUSAL -> "why.not";
            case CHOICES -> "why.where";
            case HOPS -> "why.so-far";
          });
    }
  }

  /**
   * What one rule says.
   *
   * @param id tells it from the others, as "step.2" does
   * @param badge the numbers of its steps, or the cell that it is about
   * @param steps the steps that it explains, or null if it is about none that has happened
   * @param piles the piles to show beside it, before and after
   */
  public record Sentence(
      String id,
      String badge,
      Reason rule,
      Text text,
      @Nullable StepGroup steps,
      List<PileChange> piles) {
    Sentence(String id, String badge, Reason rule, Text text) {
      this(id, badge, rule, text, null, List.of());
    }

    static Sentence of(StepGroup group, List<PileChange> piles) {
      String number = String.valueOf(group.first() + 1);
      String badge = group.steps().size() == 1 ? number : number + "–" + (group.last() + 1);
      Reason rule = group.steps().get(0).reason();
      return new Sentence("step." + number, badge, rule, group.text(), group, List.copyOf(piles));
    }
  }

  public static Explanation of(Snapshot now) {
    Refusal refusal = now.refusal();
    Selection held = now.selection();
    if (refusal != null) {
      return new Explanation(
          Kind.REFUSAL,
          List.of(),
          List.of(),
          List.of(new Sentence("refusal", "!", refusal.reason(), refusal.text())));
    } else if (held == null) {
      return new Explanation(Kind.MOVE, List.of(), Hop.of(now.steps()), List.of());
    }
    List<Hop> hops = Hop.of(held.done());
    List<Sentence> stops = new ArrayList<>();
    for (Step stop : held.stops()) {
      String cell = stop.cells().get(0).name();
      stops.add(new Sentence("stop." + cell, cell, stop.reason(), stop.text()));
    }
    if (held.prompt() != null) {
      return new Explanation(Kind.HOPS, List.of(held.prompt()), hops, stops);
    } else if (!held.done().isEmpty()) {
      return new Explanation(
          Kind.HOPS, List.of(PLAY.text("why.onward", held.cell(), held.targets())), hops, stops);
    }
    Text remark = now.remark();
    // Where every target has a sentence of its own, a list of them would only say it twice.
    List<Text> targets =
        held.stops().size() < held.targets().size()
            ? List.of(PLAY.text("why.targets", held.targets()))
            : List.of();
    return new Explanation(Kind.CHOICES, remark == null ? targets : List.of(remark), hops, stops);
  }

  /** Returns what its heading is about, given how a view names the move that is shown. */
  public String subject(Snapshot now, String move) {
    return switch (kind) {
      case MOVE -> move;
      case REFUSAL, CHOICES -> attempted(now);
      case HOPS -> "";
    };
  }

  private static String attempted(Snapshot now) {
    Selection held = now.selection();
    List<Cell> cells = now.attempt();
    return MovePaths.write(
        cells, held != null && held.prompt() != null ? held.path().size() : cells.size());
  }

  /** Returns every sentence that a rule stands behind, in order. */
  public List<Sentence> sentences() {
    return Stream.concat(hops.stream().flatMap(hop -> hop.sentences().stream()), limits.stream())
        .toList();
  }

  /** Returns the notes or, where the sentences stand for them, the one that they would make up. */
  public List<Text> summary(Snapshot now) {
    Selection held = now.selection();
    return notes.isEmpty() && kind == Kind.CHOICES && held != null
        ? List.of(PLAY.text("why.targets", held.targets()))
        : notes;
  }

  /** Returns the slide that a class sees: the presentation's, or the answer to its last gesture. */
  public static Slide slide(Snapshot now) {
    Presentation presentation = requireNonNull(now.presentation());
    if (!now.coversSlide()) {
      return withReply(presentation.slide(), now);
    }
    Explanation explanation = of(now);
    List<Text> lines = new ArrayList<>(explanation.summary(now));
    if (explanation.kind != Kind.MOVE) {
      explanation.sentences().forEach(sentence -> lines.add(sentence.text));
    }
    Voice voice = explanation.kind == Kind.REFUSAL ? Voice.REFUSED : Voice.CHOICES;
    Cell cell = now.inspected();
    if (cell != null) {
      Referee referee = now.referee();
      Pile pile = now.position().pile(cell);
      Text pieces = PLAY.text("pile.pieces", CellNames.pieces(referee, pile));
      if (now.selection() != null) {
        lines.addAll(pile.height() > 1 ? List.of(pieces) : List.of());
      } else if (pile.height() > 1) {
        lines.addAll(
            0,
            List.of(
                PLAY.text("pile.owner", cell, referee.name(pile.owner()), pile.height()), pieces));
      } else {
        lines.add(0, PLAY.text("pile.single", cell, referee.name(pile.top())));
      }
      voice = now.selection() == null ? Voice.PILE : voice;
    }
    List<Text> task = presentation.task();
    lines.addAll(task);
    return Slide.of(voice, lines.get(0), now.state())
        .noting(lines.subList(1, lines.size()))
        .offering(task.isEmpty() ? List.of() : presentation.slide().choices());
  }

  /** The first move of a reply's line has the computer's answer in place of the rules' words. */
  private static Slide withReply(Slide slide, Snapshot now) {
    Advice reply = now.reply();
    if (reply == null) {
      return slide;
    } else if (reply.isToldAt(slide.state())) {
      return slide.saying(Voice.REPLY, reply.title()).stating(reply.onSlide(now.replySlide()));
    }
    boolean later = slide.state().ply() > reply.line().start().ply();
    return later ? slide.saying(Voice.LINE, slide.sentence()) : slide;
  }

  /** Returns how long a class needs for some steps and a comment, at the usual speed. */
  public static int millisToRead(List<Step> steps, String comment) {
    int letters =
        comment.length()
            + StepGroup.texts(steps).stream().mapToInt(text -> Language.say(text).length()).sum();
    return Math.min(LONGEST_MILLIS, GLANCE_MILLIS + MILLIS_PER_LETTER * letters);
  }
}
