package org.whyboard.host.ui.shell;

import static org.whyboard.host.text.Messages.UI_SHELL;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFormattedTextField;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Fields;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.rules.Option;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Texts;

/** A field for each of a game's options, made from the game's own data and words. */
public final class OptionsForm {
  private final JPanel panel = new Fields(12, 2);
  private final Map<String, Supplier<String>> values = new LinkedHashMap<>();
  private final Texts texts;
  private final Runnable changed;
  private String reported;

  public OptionsForm(Referee referee, Runnable changed) {
    this.texts = referee.texts();
    this.changed = changed;
    for (Option option : referee.settings().options()) {
      // Where every move places a piece, every move is progress.
      if (referee.board().isPlacingOnly() && option.id().equals(Option.drawAfter(0).id())) {
        continue;
      }
      String key = "option." + option.id();
      JComponent field = field(option, referee.settings().value(option));
      field.setName(key);
      Forms.row(panel, words(texts, key, option.id()), field);
      String help = words(texts, key + ".help", "");
      field.getAccessibleContext().setAccessibleDescription(help);
      panel.add(Forms.hint(help), "span, growx, gapbottom 8");
    }
    reported = options();
  }

  public JComponent component() {
    return panel;
  }

  /** Returns the choices as {@link Referee#of} reads them. It is the judge of what was typed. */
  public String options() {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + entry.getValue().get())
        .collect(Collectors.joining(" "));
  }

  /** A spinner rewrites its text when it loses the focus, even once its form has been replaced. */
  private void report() {
    if (panel.getParent() != null && !options().equals(reported)) {
      reported = options();
      changed.run();
    }
  }

  private JComponent field(Option option, String value) {
    return switch (option.kind()) {
      case CHOICE -> choice(option, value);
      case NUMBER -> number(option, value);
      case CELLS -> cells(option, value);
    };
  }

  private JComponent choice(Option option, String value) {
    Function<String, String> label = id -> words(texts, "option." + option.id() + "." + id, id);
    JComboBox<ComboItem<String>> box =
        ComboItem.box(option.id(), option.choices(), label, value, id -> report());
    values.put(option.id(), () -> option.choices().get(box.getSelectedIndex()));
    return box;
  }

  private JComponent number(Option option, String value) {
    JSpinner spinner =
        new JSpinner(
            new SpinnerNumberModel(Integer.parseInt(value), option.min(), option.max(), 1));
    JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0");
    spinner.setEditor(editor);
    // Left as typed, so that a number out of range is explained instead of silently replaced.
    editor.getTextField().setFocusLostBehavior(JFormattedTextField.COMMIT);
    editor.getTextField().setHorizontalAlignment(SwingConstants.LEADING);
    values.put(option.id(), () -> editor.getTextField().getText().replaceAll("\\s", ""));
    Forms.onChange(editor.getTextField(), this::report);
    return spinner;
  }

  private JComponent cells(Option option, String value) {
    JTextField field = new JTextField(value.equals(option.defaultValue()) ? "" : value, 10);
    field.putClientProperty("JTextField.placeholderText", UI_SHELL.say("usual-cells"));
    values.put(
        option.id(),
        () ->
            field.getText().isBlank()
                ? option.defaultValue()
                : field.getText().strip().replaceAll("[\\s,;]+", ","));
    Forms.onChange(field, this::report);
    return field;
  }

  private static String words(Texts texts, String key, String otherwise) {
    return texts.has(key) ? Language.say(texts.text(key)) : otherwise;
  }
}
