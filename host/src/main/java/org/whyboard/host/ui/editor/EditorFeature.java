package org.whyboard.host.ui.editor;

import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;

/** The position editor. */
public final class EditorFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addActions(
        Menu.GAME,
        Act.of("game.set-up", Messages.text("action"), () -> open(workbench))
            .icon(Glyph.EDIT)
            .key("menu U"));
  }

  private static void open(Workbench workbench) {
    Snapshot shown = workbench.session().snapshot();
    if (shown != null) {
      Background.withProgress(
          workbench.frame(),
          Messages.text("title"),
          progress -> workbench.games().all(),
          games ->
              new EditorDialog(workbench, games, shown.referee(), shown.state().position()).show());
    }
  }
}
