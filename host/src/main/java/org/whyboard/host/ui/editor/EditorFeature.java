package org.whyboard.host.ui.editor;

import static org.whyboard.host.text.Messages.UI_EDITOR;

import javax.swing.JFrame;
import org.whyboard.host.play.Session;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;

/** The position editor. */
public record EditorFeature(
    JFrame frame, Session session, Games games, DataFolder dataFolder, Documents documents)
    implements Feature {
  @Override
  public void addActions(ActionRegistry actions) {
    actions.add(
        Menu.GAME,
        Act.of("game.set-up", UI_EDITOR.text("action"), () -> open(false))
            .icon(Glyph.EDIT)
            .key("menu U"));
  }

  /** Opens the editor on the position from which the open chapter starts. */
  public void changeChapter() {
    open(true);
  }

  private void open(boolean onlyChapter) {
    if (session.snapshot() != null) {
      Background.withProgress(
          frame,
          UI_EDITOR.text("title"),
          progress -> games.all(),
          installed -> new EditorDialog(this, installed, onlyChapter).show());
    }
  }
}
