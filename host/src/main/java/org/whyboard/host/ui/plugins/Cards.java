package org.whyboard.host.ui.plugins;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.Offer;
import org.whyboard.host.plugin.Origin;
import org.whyboard.host.plugin.Plugin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.StrayFile;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/**
 * Decides what each row of the manager says and offers.
 *
 * @param names each known plugin's name, by its id
 */
record Cards(
    Map<String, String> names, Changes changes, InstallFlow flow, Consumer<InstalledGame> play) {

  JComponent of(Offer offer) {
    Card card = describe(offer.descriptor(), offer.descriptor().summary(), false);
    card.button("install", () -> changes.installOffer(offer.id(), () -> {}));
    return card.component();
  }

  JComponent of(PluginStatus status, boolean reloadable) {
    Plugin plugin = status.plugin();
    String summary = plugin.descriptor().summary();
    if (summary.isEmpty() && !status.games().isEmpty()) {
      summary = Language.say(status.games().get(0).summary());
    }
    Card card = describe(plugin.descriptor(), summary, !status.on());
    Text problem = status.problem();
    if (problem != null) {
      card.line("problem", Messages.say("not-working", problem), TextStyle.BODY, Tone.DANGER);
    }
    if (!status.games().isEmpty()) {
      card.button("play", () -> play.accept(status.games().get(0)));
    }
    if (reloadable) {
      card.button("reload", () -> flow.reload(plugin.id()));
    }
    if (plugin.origin().isRemovable()) {
      card.button("remove", () -> changes.remove(plugin));
    }
    JCheckBox on = new JCheckBox(Messages.say("on"), status.on());
    on.addActionListener(
        event -> {
          if (on.isSelected()) {
            changes.switchOn(plugin.id());
          } else {
            changes.switchOff(plugin.id());
          }
        });
    card.control("on", on);
    return card.component();
  }

  JComponent of(StrayFile stray) {
    String name = stray.name();
    Card card = new Card(name, name, true);
    card.line("problem", Language.say(stray.problem()), TextStyle.BODY, Tone.DANGER);
    card.line("file", stray.file().toString(), TextStyle.SMALL, Tone.MUTED);
    if (stray.origin() == Origin.OWN) {
      card.button("remove", () -> changes.discard(stray));
    }
    return card.component();
  }

  private Card describe(Descriptor plugin, String summary, boolean dimmed) {
    Card card = new Card(plugin.id(), plugin.name(), dimmed);
    card.line("summary", summary, TextStyle.BODY, dimmed ? Tone.MUTED : Tone.TEXT);
    List<String> bases =
        plugin.dependencies().stream()
            .map(PluginDependency::getPluginId)
            .map(id -> names.getOrDefault(id, id))
            .toList();
    String provider = plugin.provider().isEmpty() ? Messages.say("no-provider") : plugin.provider();
    String key = bases.isEmpty() ? "details" : "details.bases";
    String details = Messages.say(key, plugin.id(), plugin.version(), provider, bases);
    card.line("details", details, TextStyle.SMALL, Tone.MUTED);
    return card;
  }
}
