package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/**
 * Answers the move on the board with the computer's reply, in a preview, and keeps the way back. A
 * move that leaves the reply's line is another idea, which can be asked about in its turn.
 */
public final class WhatIf {
  private static final Text WORKING = PLAY.text("what-if.working");

  /**
   * A question that has been answered.
   *
   * @param idea the board as it was, with its slide
   * @param line the reply's preview, whose title stays when other moves are tried in it
   */
  private record Asked(BoardState idea, Advice reply, Preview line) {
    boolean isShownBy(BoardState board) {
      Preview preview = board.cursor().preview();
      return preview != null && preview.title().equals(line.title());
    }

    boolean isOnLine(BoardState board) {
      Preview preview = board.cursor().preview();
      int length = line.states().size();
      return preview != null
          && isShownBy(board)
          && preview.shown() < length
          && preview.states().stream().limit(length).toList().equals(line.states());
    }

    boolean isAtStart(BoardState board) {
      return isOnLine(board) && (pliesTo(board) == 0 || pliesTo(board) == 1);
    }

    int pliesTo(BoardState board) {
      return board.state().ply() - idea.state().ply();
    }
  }

  private final Session session;

  /** The innermost first. */
  private final Deque<Asked> asked = new ArrayDeque<>();

  /** Which of the answer's slides a class is reading. */
  private int slide;

  WhatIf(Session session) {
    this.session = session;
  }

  /** Plays the best reply to the move on the board, or says why there is none to give. */
  public void ask() {
    session.then(
        board -> {
          Asked latest = asked.peek();
          Hand hand = session.hand();
          String obstacle = obstacle(board, hand);
          if (obstacle != null) {
            session.answer(hand.remarking(PLAY.text(obstacle)));
          } else if (latest != null && latest.isAtStart(board)) {
            play(latest); // A second press is no question about the reply.
          } else if (!isThinking()) {
            think(board);
          }
        });
  }

  private static @Nullable String obstacle(BoardState board, Hand hand) {
    Presentation presentation = board.presentation();
    Selection held = hand.selection();
    if (presentation != null && presentation.isAsking()) {
      return "what-if.asking";
    } else if (held != null && !held.isUnmoved()) {
      return "what-if.unfinished";
    } else if (held == null
        && hand.refusal() != null
        && (hand.attempt().size() > 1 || board.position().isEmpty(hand.attempt().get(0)))) {
      return "what-if.refused";
    }
    return board.state().lastMove() == null ? "what-if.no-move" : null;
  }

  private void think(BoardState board) {
    if (session.computer().isAtTurn(board)) {
      // It would answer the idea in the record, now or as soon as the class returns to it.
      session.computer().stop();
    }
    Alliances alliances = RecordedAlliances.at(board.node());
    session
        .adviser()
        .start(
            board,
            WORKING,
            job -> Reply.to(board.state(), board.cursor(), alliances, job),
            reply -> {
              Move move = requireNonNull(board.state().lastMove());
              Preview line = reply.preview(PLAY.text("what-if.title", move), board.cursor().home());
              Asked answered = new Asked(board, reply, line);
              asked.push(answered);
              play(answered);
            });
  }

  private void play(Asked answered) {
    slide = 0;
    RecordCursor first = new RecordCursor(answered.idea.node(), answered.line);
    session.navigator().visit(first, Slide.WHOLE_MOVE, answered.reply.line().plies() > 0);
  }

  /** Stops the thinking, or else returns to the idea. Returns whether there was either to do. */
  boolean leave(BoardState board) {
    if (isThinking()) {
      session.adviser().halt();
    } else if (asked.isEmpty()) {
      return false;
    } else {
      returnTo(asked.element().idea, board);
    }
    return true;
  }

  private void returnTo(BoardState idea, BoardState board) {
    if ((idea.presentation() == null) == (board.presentation() == null)) {
      session.show(idea, Hand.EMPTY, Cause.NAVIGATED, List.of());
    } else {
      session.navigator().visit(idea.cursor(), Slide.WHOLE_MOVE, false);
    }
  }

  /**
   * Reads on, plays the line's next move, or at its end returns. Returns whether the board was on
   * the line.
   */
  boolean forward(BoardState board) {
    Advice reply = reply(board);
    if (reply != null && reply.isToldAt(board.state()) && slide + 1 < reply.slides()) {
      turnTo(slide + 1, board);
    } else if (reply != null && board.state().ply() < reply.line().end().ply()) {
      session.navigator().visit(board.cursor().next(), Slide.WHOLE_MOVE, true);
    } else if (reply != null) {
      returnTo(asked.element().idea, board);
    }
    return reply != null;
  }

  /**
   * Goes back a slide or a move, as far as the idea. Returns whether the board was past an idea.
   */
  boolean back(BoardState board) {
    Asked latest = asked.peek();
    Advice reply = reply(board);
    if (reply != null && reply.isToldAt(board.state()) && slide > 0) {
      turnTo(slide - 1, board);
    } else if (latest != null && latest.pliesTo(board) > 1) {
      session.navigator().visit(board.cursor().previous(), Slide.WHOLE_MOVE, false);
    } else if (latest != null) {
      returnTo(latest.idea, board);
    }
    return latest != null;
  }

  private void turnTo(int index, BoardState board) {
    slide = index;
    session.show(board, Hand.EMPTY, Cause.NAVIGATED, List.of());
  }

  void follow(BoardState board, Cause cause) {
    if (isThinking() && cause.replacesBoard()) {
      session.adviser().cancel(); // The reply must not land on a board that has moved on.
    }
    while (!asked.isEmpty() && !asked.element().isShownBy(board)) {
      asked.pop();
      slide = 0;
    }
  }

  int slide() {
    return slide;
  }

  boolean isThinking() {
    return WORKING.equals(session.adviser().status());
  }

  /** Returns the answer whose line the board is on, or null if a move has left it. */
  @Nullable Advice reply(BoardState board) {
    Asked latest = asked.peek();
    return latest != null && latest.isOnLine(board) ? latest.reply : null;
  }
}
