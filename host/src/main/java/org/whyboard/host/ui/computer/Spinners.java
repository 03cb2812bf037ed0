package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import javax.swing.JFormattedTextField;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Fields for whole numbers. */
final class Spinners {
  private Spinners() {}

  static JSpinner of(String name, int value, int least, int most) {
    JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, least, most, 1));
    spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
    spinner.setName(name);
    // Left as typed, so that a number out of range is explained instead of silently replaced.
    editor(spinner).getTextField().setFocusLostBehavior(JFormattedTextField.COMMIT);
    return spinner;
  }

  /**
   * Reads what is typed, even if the field still has the focus.
   *
   * @throws InputException naming the field by its label, unless it holds a number in its range
   */
  static int read(JSpinner spinner, Text label) {
    SpinnerNumberModel model = (SpinnerNumberModel) spinner.getModel();
    String typed = editor(spinner).getTextField().getText().replaceAll("[\\s\\h]", "");
    long number = typed.matches("[0-9]{1,10}") ? Long.parseLong(typed) : -1;
    if (number < (Integer) model.getMinimum() || number > (Integer) model.getMaximum()) {
      throw new InputException(
          UI_COMPUTER.text("number.range", label, model.getMinimum(), model.getMaximum()));
    }
    return (int) number;
  }

  private static JSpinner.DefaultEditor editor(JSpinner spinner) {
    return (JSpinner.DefaultEditor) spinner.getEditor();
  }
}
