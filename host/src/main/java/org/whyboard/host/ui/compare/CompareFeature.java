package org.whyboard.host.ui.compare;

import java.util.List;
import java.util.Objects;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;

/** Compares the open line of play under two variants or sets of options. */
public final class CompareFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addActions(
        Menu.GAME,
        Act.of("game.compare", Messages.text("action"), () -> open(workbench)).icon(Glyph.COMPARE));
  }

  private static void open(Workbench workbench) {
    Snapshot shown = workbench.session().snapshot();
    if (shown == null) {
      return;
    }
    Position start = shown.record().start().position();
    List<Move> moves =
        shown.node().end().path().stream().map(Node::move).filter(Objects::nonNull).toList();
    int ply = shown.node().ply();
    Background.withProgress(
        workbench.frame(),
        Messages.text("title"),
        progress -> Subject.of(workbench.games(), shown.referee(), start, moves, ply),
        subject -> new CompareDialog(workbench, subject).show());
  }
}
