package org.whyboard.host.ui.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Texts;

/** A tick box for each of a game's presets. It is ticked while all its options are in force. */
final class PresetBoxes {
  private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 0 2, wrap", "[grow, fill]"));
  private final Map<Preset, JCheckBox> boxes = new HashMap<>();
  private Consumer<String> chosen = options -> {};
  private @Nullable Referee shown;

  JComponent component() {
    return panel;
  }

  /** Shows how a referee's options stand. A tick or its removal gives all the options anew. */
  void show(Referee referee, List<Preset> presets, Consumer<String> listener) {
    if (shown == null || !shown.gameId().equals(referee.gameId())) {
      panel.removeAll();
      boxes.clear();
      presets.forEach(preset -> add(referee.texts(), preset));
    }
    shown = referee;
    chosen = listener;
    panel.setVisible(!presets.isEmpty());
    boxes.forEach((preset, box) -> box.setSelected(isInForce(preset, referee.settings())));
    panel.revalidate();
  }

  private void add(Texts texts, Preset preset) {
    String key = "preset." + preset.id();
    JCheckBox box = new JCheckBox(PlainLabel.literal(Language.say(texts.text(key))));
    String help = texts.has(key + ".help") ? Language.say(texts.text(key + ".help")) : "";
    box.setName(key);
    box.setFont(TextStyle.STRONG.font());
    box.getAccessibleContext().setAccessibleDescription(help);
    box.addActionListener(event -> toggle(preset, box.isSelected()));
    boxes.put(preset, box);
    panel.add(box);
    panel.add(Forms.hint(help));
  }

  private void toggle(Preset preset, boolean on) {
    Settings settings = Objects.requireNonNull(shown).settings();
    List<String> pairs = pairs(settings);
    chosen.accept(
        on
            ? settings + " " + preset.options()
            : pairs.stream()
                .filter(pair -> !pairs(preset).contains(pair))
                .collect(Collectors.joining(" ")));
  }

  private static boolean isInForce(Preset preset, Settings settings) {
    return pairs(settings).containsAll(pairs(preset));
  }

  private static List<String> pairs(Settings settings) {
    return settings.options().stream()
        .map(option -> option.id() + "=" + settings.value(option))
        .toList();
  }

  private static List<String> pairs(Preset preset) {
    return List.of(preset.options().strip().split("\\s+"));
  }
}
