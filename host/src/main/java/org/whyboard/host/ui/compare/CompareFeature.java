package org.whyboard.host.ui.compare;

import static org.whyboard.host.text.Messages.UI_COMPARE;

import java.util.List;
import javax.swing.JFrame;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notices;

/** Compares the open line of play under two variants or sets of options. */
public record CompareFeature(
    JFrame frame, Session session, Games games, Notices notices, Runnable manageVariants)
    implements Feature {
  @Override
  public void addActions(ActionRegistry actions) {
    session.presenter().setGames(games);
    actions.add(
        Menu.GAME,
        Act.of("game.compare", UI_COMPARE.text("action"), this::open).icon(Glyph.COMPARE));
  }

  private void open() {
    Snapshot shown = session.snapshot();
    if (shown == null) {
      return;
    }
    List<Node> line = shown.node().end().pathWithStart();
    int ply = shown.node().ply();
    Background.withProgress(
        frame,
        UI_COMPARE.text("title"),
        progress -> ComparisonInput.of(games, shown.referee(), line, ply),
        subject -> new CompareDialog(this, subject).show());
  }
}
