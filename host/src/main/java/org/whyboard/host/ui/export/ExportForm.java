package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.export.Paper;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The choices of an export: what to make, and the options that apply to it. */
final class ExportForm {
  private static final Key<Paper> PAPER =
      Key.choice("export.paper", Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT)));

  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, wrap, gapy 4, hidemode 3", "[0:0,grow,fill]"));
  private final JPanel paperRow = row();
  private final JPanel pictureRow = row();
  private final JCheckBox plain = new JCheckBox(UI_EXPORT.say("plain"));
  private final PlainText about = Forms.hint("");
  private final Preferences preferences;
  private ExportKind product;
  private String pictureEnding = "png";

  ExportForm(Preferences preferences, List<ExportKind> kinds, ExportKind first, Runnable changed) {
    this.preferences = preferences;
    this.product = first;
    panel.add(new PlainLabel(UI_EXPORT.say("what")).styled(TextStyle.STRONG, Tone.TEXT));
    ButtonGroup group = new ButtonGroup();
    for (ExportKind each : kinds) {
      JRadioButton button = new JRadioButton(Language.say(each.label()), each == first);
      button.setName("product." + each.id());
      button.addActionListener(
          event -> {
            product = each;
            describe();
            changed.run();
          });
      group.add(button);
      panel.add(button);
    }
    panel.add(about, "gapy 10 10");
    addOptions(changed);
    describe();
  }

  private void addOptions(Runnable changed) {
    Consumer<Paper> choosePaper =
        size -> {
          preferences.set(PAPER, size);
          changed.run();
        };
    Function<Paper, String> paperName =
        size -> UI_EXPORT.say("paper." + size.name().toLowerCase(Locale.ROOT));
    Forms.row(
        paperRow,
        UI_EXPORT.say("paper"),
        ComboItem.box("export.paper", List.of(Paper.values()), paperName, paper(), choosePaper));
    Forms.row(
        pictureRow,
        UI_EXPORT.say("format"),
        ComboItem.box(
            "export.format",
            List.of("png", "svg"),
            ending -> ending.toUpperCase(Locale.ROOT),
            pictureEnding,
            ending -> pictureEnding = ending));
    plain.setName("export.plain");
    plain.addActionListener(event -> changed.run());
    pictureRow.add(plain, "span");
    panel.add(paperRow);
    panel.add(pictureRow);
  }

  private static JPanel row() {
    return new JPanel(new MigLayout("insets 0", "[][grow]"));
  }

  private void describe() {
    about.setText(UI_EXPORT.say(product.id() + ".about"));
    paperRow.setVisible(product.isPdf());
    pictureRow.setVisible(product.isPicture());
  }

  JComponent component() {
    return panel;
  }

  ExportKind product() {
    return product;
  }

  Paper paper() {
    return preferences.get(PAPER);
  }

  Palette palette() {
    return plain.isSelected() ? Palette.PRINT : Palette.LIGHT;
  }

  String ending() {
    return switch (product) {
      case DIAGRAM, STEPS -> pictureEnding;
      case GAME, REVIEW, WORKSHEET, KEY, BOARD -> "pdf";
      case WEB -> "html";
      case RECORD -> "pdn";
    };
  }
}
