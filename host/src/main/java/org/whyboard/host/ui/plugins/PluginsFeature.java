package org.whyboard.host.ui.plugins;

import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;

/** Installing, managing and reloading variants, and naming a plugin that goes wrong. */
public final class PluginsFeature implements Feature {
  private @Nullable ManagerSheet manager;

  @Override
  public void install(Workbench workbench) {
    Changes changes = new Changes(workbench);
    InstallFlow flow = new InstallFlow(workbench, changes);
    Runnable manage = () -> showManager(workbench, changes, flow);
    workbench.addActions(
        Menu.GAME,
        Act.of("plugins.manage", Messages.text("action.manage"), manage).icon(Glyph.ADD),
        Act.of("plugins.install", Messages.text("action.install"), flow::chooseFile),
        Act.of("plugins.reload", Messages.text("action.reload"), flow::reloadOpenGame)
            .key("menu shift R"));
    workbench.hooks().manageVariants.add(manage);
    workbench.hooks().installJar.add(flow::install);
    workbench.hooks().installOffer.add(changes::installOffer);
    new FaultNotices(workbench, changes, manage).start();
    workbench.onDispose(
        () -> {
          if (manager != null) {
            manager.close();
          }
        });
  }

  private void showManager(Workbench workbench, Changes changes, InstallFlow flow) {
    if (manager == null || !manager.isOpen()) {
      manager = new ManagerSheet(workbench, changes, flow);
    }
    manager.show();
  }
}
