package org.whyboard.host.ui.plugins;

import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;

/** Installing, managing and reloading variants, and naming a plugin that goes wrong. */
public final class PluginsFeature implements Feature {
  private @Nullable VariantsDialog manager;

  @Override
  public void install(Workbench workbench) {
    PluginActions actions = new PluginActions(workbench);
    InstallFlow flow = new InstallFlow(workbench, actions);
    Runnable manage = () -> showManager(workbench, actions, flow);
    workbench.addActions(
        Menu.GAME,
        Act.of("plugins.manage", Messages.text("action.manage"), manage).icon(Glyph.ADD),
        Act.of("plugins.install", Messages.text("action.install"), flow::chooseFile),
        Act.of("plugins.reload", Messages.text("action.reload"), flow::reloadOpenGame)
            .key("menu shift R"));
    workbench.hooks().manageVariants.add(manage);
    workbench.hooks().installJar.add(flow::install);
    workbench.hooks().installOffer.add(actions::installOffer);
    new FaultNotices(workbench, actions, manage).start();
    workbench.onDispose(
        () -> {
          if (manager != null) {
            manager.close();
          }
        });
  }

  private void showManager(Workbench workbench, PluginActions actions, InstallFlow flow) {
    if (manager == null || !manager.isOpen()) {
      manager = new VariantsDialog(workbench, actions, flow);
    }
    manager.show();
  }
}
