package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.nio.file.Path;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notices;

/** Installing, managing and reloading variants, and naming a plugin that goes wrong. */
public final class PluginsFeature implements Feature {
  private final PluginActions plugins;
  private final InstallFlow flow;
  private final Supplier<VariantsDialog> newManager;
  private final Runnable stopWatching;
  private @Nullable VariantsDialog manager;

  public PluginsFeature(
      JFrame frame, Session session, Games games, Documents documents, Notices notices) {
    plugins = new PluginActions(frame, games, documents, notices);
    flow = new InstallFlow(session, games, notices, plugins);
    newManager = () -> new VariantsDialog(frame, games, plugins, flow);
    stopWatching = new FaultNotices(games, notices, plugins, this::manage).start();
  }

  @Override
  public void addActions(ActionRegistry actions) {
    actions.add(
        Menu.GAME,
        Act.of("plugins.manage", UI_PLUGINS.text("action.manage"), this::manage).icon(Glyph.ADD));
    actions.add(
        Menu.AUTHORS,
        Act.of("plugins.install", UI_PLUGINS.text("action.install"), flow::chooseFile),
        Act.of("plugins.reload", UI_PLUGINS.text("action.reload"), flow::reloadOpenGame)
            .key("menu shift R"));
  }

  public void manage() {
    if (manager == null || !manager.isOpen()) {
      manager = newManager.get();
    }
    manager.show();
  }

  /** Offers to install a file that was dropped on the window or opened. */
  public void install(Path file) {
    flow.install(file);
  }

  /** Installs the catalogue's plugin with an id, as the user asked, then runs what was waiting. */
  public void installFromCatalogue(String id, Runnable then) {
    plugins.installOffer(id, then);
  }

  @Override
  public void dispose() {
    stopWatching.run();
    if (manager != null) {
      manager.close();
    }
  }
}
