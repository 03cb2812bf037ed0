package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Position;
import org.whyboard.rules.Text;

/**
 * Decides what each row of the manager says and offers.
 *
 * @param names each known plugin's name, by its id
 * @param starts how each one's game starts, where that is known
 */
record PluginRows(
    Map<String, String> names,
    Map<String, Position> starts,
    PluginActions actions,
    InstallFlow flow,
    Consumer<InstalledGame> play) {

  JComponent of(PluginInventory.Offer offer) {
    Descriptor plugin = offer.entry().descriptor();
    Text obstacle = offer.obstacle();
    // The plugin that keeps it out may have a row with the same id.
    String id = obstacle == null ? plugin.id() : plugin.id() + ".displaced";
    PluginRow row = describe(id, plugin, plugin.summary(), obstacle != null);
    row.picture(offer.start());
    if (obstacle == null) {
      row.button("install", () -> actions.installOffer(plugin.id(), () -> {}));
    } else {
      row.line("problem", Language.say(obstacle), TextStyle.BODY, Tone.WARNING);
    }
    return row.component();
  }

  JComponent of(PluginStatus status, boolean reloadable) {
    InstalledPlugin plugin = status.plugin();
    String summary = plugin.descriptor().summary();
    if (summary.isEmpty() && !status.games().isEmpty()) {
      summary = Language.say(status.games().get(0).summary());
    }
    PluginRow row = describe(plugin.id(), plugin.descriptor(), summary, !status.on());
    row.picture(starts.get(plugin.id()));
    Text problem = status.problem();
    if (problem != null) {
      row.line("problem", UI_PLUGINS.say("not-working", problem), TextStyle.BODY, Tone.DANGER);
    }
    JCheckBox on = new JCheckBox(UI_PLUGINS.say("on"), status.on());
    on.addActionListener(
        event -> {
          if (on.isSelected()) {
            actions.switchOn(plugin.id());
          } else {
            actions.switchOff(plugin.id());
          }
        });
    row.control("on", on);
    if (plugin.origin().isRemovable()) {
      row.button("remove", () -> actions.remove(plugin));
    }
    if (reloadable) {
      row.button("reload", () -> flow.reload(plugin.id()));
    }
    // Last, where Install was: the second click of a double click must not undo the first.
    if (!status.games().isEmpty()) {
      row.button("play", () -> play.accept(status.games().get(0)));
    }
    return row.component();
  }

  JComponent of(UnusedFile unusedFile) {
    String name = unusedFile.name();
    PluginRow row = new PluginRow(name, name, true);
    row.line("problem", Language.say(unusedFile.problem()), TextStyle.BODY, Tone.DANGER);
    row.line("file", unusedFile.file().toString(), TextStyle.SMALL, Tone.MUTED);
    if (unusedFile.origin() == PluginOrigin.OWN) {
      row.button("remove", () -> actions.discard(unusedFile));
    }
    return row.component();
  }

  private PluginRow describe(String rowId, Descriptor plugin, String summary, boolean dimmed) {
    PluginRow row = new PluginRow(rowId, plugin.name(), dimmed);
    row.line("summary", summary, TextStyle.BODY, dimmed ? Tone.MUTED : Tone.TEXT);
    List<String> bases =
        plugin.dependencies().stream()
            .map(PluginDependency::getPluginId)
            .map(id -> names.getOrDefault(id, id))
            .toList();
    String provider =
        plugin.provider().isEmpty() ? UI_PLUGINS.say("no-provider") : plugin.provider();
    String key = bases.isEmpty() ? "details" : "details.bases";
    String details = UI_PLUGINS.say(key, plugin.id(), plugin.version(), provider, bases);
    row.line("details", details, TextStyle.SMALL, Tone.MUTED);
    return row;
  }
}
