package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Step;

/** The piles that a move touched, before and after, or the history of a piece that was chosen. */
final class InspectorPanel extends SidePanel {
  private final Session session;
  private final Column column =
      new Column(new MigLayout("insets 0 10 2 6, gap 0 4, wrap", "[grow, fill]"));
  private List<Object> source = List.of();
  private @Nullable PieceHistoryView story;
  private boolean stacking;
  private boolean askedFor;

  InspectorPanel(Session session) {
    super("inspector");
    this.session = session;
    setBody(column);
  }

  @Override
  int weight() {
    return stacking ? 23 : 15;
  }

  /** A history that nobody asked for takes no room from the other panels. */
  @Override
  int need() {
    return story == null || askedFor ? super.need() : Math.min(super.need(), 4 * headerHeight());
  }

  @Override
  void show(Snapshot now) {
    stacking = now.referee().board().isStacking();
    Selection held = now.selection();
    List<Step> hops = held == null ? List.of() : held.done();
    Cell chosen = now.chosen();
    setWanted(now.reply() == null || now.inspected() != null);
    List<Object> wanted = Arrays.asList(now.state(), now.stepsDone(), chosen, hops);
    if (wanted.equals(source)) {
      return;
    }
    source = wanted;
    askedFor = chosen != null;
    if (story != null) {
      story.dismiss();
      story = null;
    }
    column.removeAll();
    List<PileChange> changes =
        PileChange.of(hops.isEmpty() ? now.steps().subList(0, now.stepsDone()) : hops);
    if (hops.isEmpty() && chosen != null && !now.position().isEmpty(chosen)) {
      tellStory(now, chosen);
    } else if (!changes.isEmpty() && (stacking || (changes.size() > 1 && !onlyTurns(changes)))) {
      showChanges(now.referee(), changes);
    } else if (!changes.isEmpty() && hops.isEmpty() && !changes.get(0).after().isEmpty()) {
      tellStory(now, changes.get(0).to());
    } else {
      entitle(UI_GAME.say(stacking ? "inspector" : "inspector.piece"), "");
      column.add(new PlainText(UI_GAME.say("inspector.hint")).styled(TextStyle.BODY, Tone.MUTED));
    }
    column.scrollRectToVisible(new Rectangle(1, 1));
    revalidate();
    repaint();
  }

  /** Pieces that are turned over where they lie are marked on the board, and need no list. */
  private static boolean onlyTurns(List<PileChange> changes) {
    return changes.stream()
        .allMatch(change -> change.from() == change.to() && change.changesHands());
  }

  private void showChanges(Referee referee, List<PileChange> changes) {
    entitle(UI_GAME.say(stacking ? "inspector.changes" : "inspector.pieces"), "");
    // A pile with a new owner is the news, so it must not be the one that needs scrolling to.
    changes.stream()
        .sorted(Comparator.comparing(change -> !change.changesHands()))
        .forEach(change -> column.add(new PileChangeView(referee, change)));
  }

  private void tellStory(Snapshot now, Cell cell) {
    Consumer<Piece> name =
        piece ->
            entitle(
                UI_GAME.say("inspector.history"),
                UI_GAME.say("inspector.story", now.referee().name(piece), cell));
    story = new PieceHistoryView(session, now, cell, now.position().pile(cell), name);
    column.add(story);
  }

  private void entitle(String heading, String subject) {
    setHeading(heading, subject, TextStyle.STRONG, Tone.MUTED);
  }
}
