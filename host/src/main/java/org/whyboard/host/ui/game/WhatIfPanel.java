package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.StatementGroup;
import org.whyboard.host.play.Advice;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Slide;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StatementsView;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** The computer's answer to an idea, for as long as the board is on its line. */
final class WhatIfPanel extends SidePanel {
  private final Session session;
  private final Column column =
      new Column(new MigLayout("insets 2 10 4 6, gap 0 6, wrap", "[0, grow, fill]"));
  private final List<AbstractButton> moves = new ArrayList<>();
  private @Nullable Advice shown;

  WhatIfPanel(Session session) {
    super("what-if");
    this.session = session;
    setBody(column);
    setWanted(false);
  }

  /**
   * Returns an answer as plain sentences, for where there is no panel to show it.
   *
   * @param most how many statements there is room for, besides what the line assumes
   */
  static List<Text> sentences(Advice reply, int most) {
    List<Statement> kept = new ArrayList<>();
    for (Statement each : reply.statements()) {
      if (kept.size() < most || each.kind() == Statement.Kind.ASSUMES) {
        kept.add(each);
      }
    }
    List<Text> sentences = new ArrayList<>(List.of(reply.title()));
    for (StatementGroup group : StatementGroup.of(kept)) {
      List<Text> texts = group.texts();
      sentences.add(UI_GAME.text("what-if.labelled", group.label(), texts.get(0)));
      sentences.addAll(texts.subList(1, texts.size()));
    }
    return sentences;
  }

  @Override
  int weight() {
    return 5;
  }

  @Override
  void show(Snapshot now) {
    Advice reply = now.reply();
    setWanted(reply != null);
    if (reply != null && !reply.equals(shown)) {
      String idea = String.valueOf(reply.line().start().lastMove());
      setHeading(UI_GAME.say("go.what-if"), idea, TextStyle.HEADING, Tone.ACCENT);
      setFolded(false);
      fill(reply);
    }
    shown = reply;
    for (int i = 0; reply != null && i < moves.size(); i++) {
      moves.get(i).setSelected(now.state().ply() == reply.line().start().ply() + i + 1);
    }
  }

  private void fill(Advice reply) {
    column.removeAll();
    moves.clear();
    PlainText title =
        new PlainText(Language.say(reply.title())).styled(TextStyle.STRONG, Tone.TEXT);
    title.setName("what-if.reply");
    column.add(title, "wmin 0");
    column.add(new StatementsView("what-if", reply.statements()), "wmin 0");
    if (reply.line().plies() > 0) {
      FlowPanel line = new FlowPanel(FlowPanel.Align.LEFT, 2);
      reply.line().states().forEach(after -> line.add(link(after)));
      JButton keep =
          Surfaces.link(UI_GAME.say("what-if.keep"), Tone.ACCENT, session.editor()::keepPreview);
      keep.setName("what-if.keep");
      line.add(keep);
      column.add(line, "wmin 0");
    }
    column.scrollRectToVisible(new Rectangle(1, 1));
    column.revalidate();
    column.repaint();
  }

  private JButton link(State after) {
    JButton link =
        Surfaces.link(
            String.valueOf(after.lastMove()),
            Tone.TEXT,
            () -> session.navigator().goToPly(after.ply(), Slide.WHOLE_MOVE));
    moves.add(link);
    link.setName("what-if.move." + moves.size());
    return link;
  }
}
