package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.SwingUtilities;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Text;

/** Names a plugin that fails, at start-up or in a lesson, and offers to switch it off. */
final class FaultNotices {
  private final Games games;
  private final Notices notices;

  private final PluginActions actions;
  private final Runnable manage;

  /** One notice for each plugin, however often it fails. */
  private final Map<String, Runnable> shown = new HashMap<>();

  FaultNotices(Games games, Notices notices, PluginActions actions, Runnable manage) {
    this.games = games;
    this.notices = notices;

    this.actions = actions;
    this.manage = manage;
  }

  /** Returns what stops it. */
  Runnable start() {
    Runnable stopListening =
        PluginExecutor.onFault(fault -> SwingUtilities.invokeLater(() -> report(fault)));
    Background survey =
        Background.run(
            () -> new Survey(games.broken(), games.repository().unusedFiles().size()),
            this::report,
            notices::report);
    return () -> {
      stopListening.run();
      survey.cancel();
    };
  }

  private record Survey(List<PluginStatus> broken, int unusedFiles) {}

  private void report(Survey survey) {
    for (PluginStatus status : survey.broken) {
      Text problem = status.problem();
      if (problem != null) {
        InstalledPlugin plugin = status.plugin();
        warn(plugin.id(), UI_PLUGINS.text("fault.start", plugin.descriptor().name(), problem));
      }
    }
    if (survey.unusedFiles > 0) {
      Act show = Act.of("plugins.show", UI_PLUGINS.text("fault.show"), manage);
      notices.show(Notice.warning(UI_PLUGINS.text("fault.strays", survey.unusedFiles), show));
    }
  }

  private void report(PluginFault fault) {
    warn(fault.pluginId(), UI_PLUGINS.text("fault.lesson", fault.text()));
  }

  private void warn(String id, Text text) {
    shown.getOrDefault(id, () -> {}).run();
    Act off = Act.of("plugins.off", UI_PLUGINS.text("fault.off"), () -> actions.switchOff(id));
    shown.put(id, notices.show(Notice.warning(text, off)));
  }
}
