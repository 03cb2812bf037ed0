package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.whyboard.host.record.Preview;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * How a game stands, in a few words and then in short sentences.
 *
 * @param seats whose turn it is, or who has won
 */
public record Headline(List<Seat> seats, Text title, List<Text> details) {
  public static Headline of(Snapshot now) {
    Referee referee = now.referee();
    State state = now.state();
    Outcome outcome = state.outcome();
    State before = state.previous();
    Seat seat = state.position().toMove();
    List<Text> details = new ArrayList<>();
    Preview preview = now.preview();
    if (preview != null && now.presentation() == null) {
      details.add(
          now.reply() == null
              ? PLAY.text("banner.preview", preview.title())
              : PLAY.text("what-if.outside"));
    }
    Text title;
    List<Seat> seats;

    if (before != null && now.stepsDone() < now.steps().size()) {
      seats = List.of(before.position().toMove());
      title = PLAY.text("banner.moving", referee.name(seats.get(0)));
      details.add(PLAY.text("banner.step", now.stepsDone(), now.steps().size()));
    } else if (outcome != null) {
      seats = outcome.winners();
      title = seats.isEmpty() ? PLAY.text("banner.draw") : about(referee, "banner.win", seats);
      details.add(outcome.text());

    } else {
      seats = List.of(seat);
      title = PLAY.text("banner.turn", referee.name(seat));
      addNews(now, details);
    }
    Advice reply = now.reply();
    if (reply != null && now.presentation() != null && !now.coversSlide()) {
      details = List.of(onward(now, reply));
    }
    Text remark = now.awaitsReply() ? now.searching() : now.remark();
    return new Headline(seats, title, remark == null ? details : List.of(remark));
  }

  /** Tells a class that is on the line of a reply where going on leads. */
  private static Text onward(Snapshot now, Advice reply) {
    if (reply.isToldAt(now.state()) && now.replySlide() + 1 < reply.slides()) {
      return PLAY.text("what-if.read-on");
    }
    int left = reply.line().end().ply() - now.state().ply();
    return left > 0
        ? PLAY.text("what-if.more", left)
        : PLAY.text("what-if.end", requireNonNull(reply.line().start().lastMove()));
  }

  private static void addNews(Snapshot now, List<Text> details) {
    Selection held = now.selection();
    if (held != null && !held.isUnmoved()) {
      details.add(PLAY.text(held.prompt() == null ? "banner.go-on" : "banner.choose"));
      return;
    }
    Position after = now.state().position();

    List<Seat> passed =
        now.steps().stream().filter(step -> step.kind() == Step.Kind.PASS).map(Step::seat).toList();
    Predicate<Seat> onBoard = seat -> after.countOf(seat) > 0;

    // A class has been told by the slides, and a lesson's position may never have had the seat.
    if (now.presentation() == null) {
      add(now, details, "banner.skipped", passed, onBoard.negate());
    }
    add(now, details, "banner.passes", passed, onBoard);
    Reason compulsion = now.state().compulsion();
    if (now.awaitsComputer()) {
      details.add(PLAY.text("banner.thinking"));
    } else if (compulsion != null && (now.reply() == null || now.isHandling())) {
      details.add(PLAY.text("banner.compelled", now.referee().name(compulsion)));
    }
  }

  private static void add(
      Snapshot now, List<Text> details, String key, List<Seat> among, Predicate<Seat> which) {
    List<Seat> seats = among.stream().filter(which).toList();
    if (!seats.isEmpty()) {
      details.add(about(now.referee(), key, seats));
    }
  }

  private static Text about(Referee referee, String key, List<Seat> seats) {
    return PLAY.text(key, seats.size(), seats.stream().map(referee::name).toList());
  }

  /** Returns as much of the details as a slide does not say itself. */
  public static String besideSlide(Snapshot now) {
    // The remark on a piece in hand is the slide's own sentence.
    Selection held = now.selection();
    boolean news =
        now.remark() == null
            ? now.invitesMove() || held != null
            : held == null || !held.isUnmoved();
    return news ? of(now).sayDetails() : "";
  }

  /** Returns the details one after another, in the current language. */
  public String sayDetails() {
    return Language.join(" ", details);
  }
}
