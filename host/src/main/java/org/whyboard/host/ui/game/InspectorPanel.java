package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Step;

/**
 * The history of a piece that was chosen. Where no Why panel shows them, it also has the piles that
 * a move changed, before and after.
 */
final class InspectorPanel extends SidePanel {
  private final Session session;
  private final boolean withChanges;
  private final Column column =
      new Column(new MigLayout("insets 0 10 2 6, gap 6 4, wrap", "[0, grow, fill]"));
  private List<Object> source = List.of();
  private @Nullable PieceHistoryView story;
  private boolean says;
  private boolean givesWay;

  InspectorPanel(Session session, Set<GamePanel.Part> parts) {
    super("inspector");
    this.session = session;
    withChanges = !parts.contains(GamePanel.Part.WHY);
    setBody(column);
    setWanted(false);
  }

  @Override
  void show(Snapshot now) {
    Selection held = now.selection();
    List<Step> hops = held == null ? List.of() : held.done();
    givesWay = now.reply() != null && now.inspected() == null;
    List<Object> wanted = Arrays.asList(now.state(), now.stepsDone(), now.chosen(), hops);
    if (!wanted.equals(source)) {
      source = wanted;
      fill(now, hops);
    }
    setWanted(says && !givesWay);
  }

  private void fill(Snapshot now, List<Step> hops) {
    if (story != null) {
      story.dismiss();
      story = null;
    }
    column.removeAll();
    says = false;
    Cell chosen = now.chosen();
    List<PileChange> touched =
        PileChange.of(hops.isEmpty() ? now.steps().subList(0, now.stepsDone()) : hops);
    if (hops.isEmpty() && chosen != null && !now.position().isEmpty(chosen)) {
      tellStory(now, chosen);
    } else if (withChanges && touched.stream().anyMatch(PileChange::differs)) {
      showChanges(now.referee(), touched);
    } else if (withChanges && hops.isEmpty() && !touched.isEmpty()) {
      tellStory(now, touched.get(0).to());
    }
    column.scrollRectToVisible(new Rectangle(1, 1));
    revalidate();
    repaint();
  }

  private void showChanges(Referee referee, List<PileChange> changes) {
    says = true;
    boolean stacking = referee.board().isStacking();
    entitle(UI_GAME.say(stacking ? "inspector.changes" : "inspector.pieces"), "");
    for (PileChange change : changes.stream().filter(PileChange::differs).toList()) {
      column.add(new PileChangeView(referee, change), "split 2, growx 0");
      column.add(new PlainText(Language.say(change.text(referee))), "growx, wmin 0");
    }
  }

  private void tellStory(Snapshot now, Cell cell) {
    Pile pile = now.position().pile(cell);
    Consumer<Piece> name =
        piece ->
            entitle(
                UI_GAME.say("inspector.history"),
                UI_GAME.say("inspector.story", now.referee().name(piece), cell));
    // A pile is worth looking into. A lone piece is, once it is known to have a past.
    says = pile.height() > 1;
    story = new PieceHistoryView(session, now, cell, name, this::appear);
    column.add(story);
  }

  private void appear() {
    says = true;
    setWanted(!givesWay);
  }

  private void entitle(String heading, String subject) {
    setHeading(heading, subject, TextStyle.STRONG, Tone.MUTED);
  }
}
