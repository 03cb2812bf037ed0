package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.play.Advice;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Tells screen readers what has just happened on the board. */
final class Announcer {
  private Announcer() {}

  /** Readers speak only for what has the focus, which may be a button under the board. */
  static void announce(Snapshot now, JComponent panel, BoardView board) {
    if (!now.cause().replacesBoard()) {
      return;
    }
    String news = Language.join(" ", news(now));
    board.announce(news);
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    if (focused instanceof AbstractButton && SwingUtilities.isDescendingFrom(focused, panel)) {
      focused.getAccessibleContext().setAccessibleDescription(news);
    }
  }

  private static List<Text> news(Snapshot now) {
    Text remark = now.remark();
    Step current = now.currentStep();
    Explanation explanation = Explanation.of(now);
    if (explanation.kind() == Explanation.Kind.REFUSAL) {
      return List.of(explanation.sentences().get(0).text());
    } else if (remark != null || explanation.kind() != Explanation.Kind.MOVE) {
      return remark == null ? explanation.summary(now) : List.of(remark);
    }
    List<Text> news = new ArrayList<>();
    Advice reply = now.reply();
    if (reply != null && current == null && reply.isToldAt(now.state())) {
      news.addAll(WhatIfPanel.sentences(reply, Integer.MAX_VALUE));
    }
    if (current != null) {
      news.add(UI_GAME.text("why.step", now.stepsDone(), now.steps().size(), current.text()));
    } else if (now.cause() != Cause.HANDLED) {
      news.addAll(StepGroup.texts(now.steps()));
    }
    if (now.stepsDone() == now.steps().size()) {
      if (now.preview() == null && now.cause() != Cause.HANDLED) {
        news.addAll(MarkText.meanings(now.node()));
      }
      news.add(Headline.of(now).title());
      Reason compulsion = now.state().compulsion();
      if (compulsion != null) {
        news.add(now.referee().name(compulsion));
      }
    }
    return news;
  }
}
