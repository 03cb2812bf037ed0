package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.text.NumberFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JSeparator;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.Theme;

/** The settings. Each change takes effect at once. */
final class SettingsDialog {
  private static final List<Integer> SPEEDS = List.of(50, 75, 100, 150, 250);

  private final Preferences preferences;
  private final Column form =
      new Column(new MigLayout("insets 20, gap 16 10", "[][grow, fill]", ""));
  private final StandardDialog dialog;

  SettingsDialog(JFrame frame, Preferences preferences, DataFolder dataFolder) {
    this.preferences = preferences;
    dialog = new StandardDialog(frame, "settings", UI_APP.text("settings.title"), form.scrolling());
    row("theme", Setting.THEME, List.of(Theme.values()), SettingsDialog::name);
    row(
        "text-size",
        Setting.TEXT_SIZE,
        offered(Setting.TEXT_SIZES, Setting.TEXT_SIZE),
        SettingsDialog::percent);
    row("speed", Setting.SPEED, offered(SPEEDS, Setting.SPEED), SettingsDialog::speed);
    addReducedMotion();
    row(
        "language",
        Setting.LANGUAGE,
        List.of(Setting.LanguageChoice.values()),
        SettingsDialog::name);
    form.add(Forms.hint(UI_APP.say("settings.translated")).wrappedAt(22), "skip, wrap");
    form.add(new JSeparator(), "span, growx, gaptop 6");
    form.add(Forms.hint(UI_APP.say("settings.folder", dataFolder.root())), "span, growx");
    dialog.closeButton();
  }

  void show() {
    dialog.show();
  }

  private void addReducedMotion() {
    JCheckBox box = new JCheckBox(UI_APP.say("settings.reduced-motion"));
    box.setName("settings.reduced-motion");
    box.setSelected(preferences.get(Setting.REDUCED_MOTION));
    box.addActionListener(event -> preferences.set(Setting.REDUCED_MOTION, box.isSelected()));
    form.add(box, "skip, wrap 2");
    form.add(Forms.hint(UI_APP.say("settings.reduced-motion.help")), "skip, wrap");
  }

  private <T> void row(String name, Key<T> key, List<T> values, Function<T, String> label) {
    // Later, because a new look replaces the parts of the very box that is reporting the change.
    Consumer<T> change = value -> SwingUtilities.invokeLater(() -> change(key, value));
    String id = "settings." + name;
    Forms.row(form, UI_APP.say(id), ComboItem.box(id, values, label, preferences.get(key), change));
  }

  private <T> void change(Key<T> key, T value) {
    if (!value.equals(preferences.get(key))) {
      preferences.set(key, value);
      if (key.equals(Setting.TEXT_SIZE)) {
        dialog.fit();
      }
    }
  }

  /** Includes a value that somebody typed into the settings file. */
  private List<Integer> offered(List<Integer> usual, Key<Integer> key) {
    return Stream.concat(usual.stream(), Stream.of(preferences.get(key)))
        .distinct()
        .sorted()
        .toList();
  }

  private static String name(Theme theme) {
    return UI_APP.say(Setting.key(theme));
  }

  private static String name(Setting.LanguageChoice choice) {
    // Each language is named in itself, so that anybody can find their way back.
    return switch (choice) {
      case SYSTEM -> UI_APP.say("language.system");
      case EN -> "English";
      case DE -> "Deutsch";
      case FR -> "Français";
    };
  }

  private static String speed(int percent) {
    return SPEEDS.contains(percent) ? UI_APP.say("speed." + percent) : percent(percent);
  }

  private static String percent(int percent) {
    return NumberFormat.getPercentInstance(Language.current()).format(percent / 100.0);
  }
}
