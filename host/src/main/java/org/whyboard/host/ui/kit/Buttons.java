package org.whyboard.host.ui.kit;

import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;

/** Makes buttons for actions, with component names, accessible names and tooltips. */
public final class Buttons {
  private Buttons() {}

  /** Returns an ordinary button. */
  public static JButton of(Action action) {
    JButton button = new JButton(action);
    button.setName("button." + action.getValue(Action.ACTION_COMMAND_KEY));
    return button;
  }

  /** Returns a flat button, as on a toolbar. Without its label, it shows only the icon. */
  public static AbstractButton flat(Action action, boolean labelled) {
    boolean isSwitch = action.getValue(Action.SELECTED_KEY) != null;
    AbstractButton button = isSwitch ? new JToggleButton(action) : new JButton(action);
    String label = String.valueOf(action.getValue(Action.NAME)).replace("…", "");
    button.setName("button." + action.getValue(Action.ACTION_COMMAND_KEY));
    button.setHideActionText(!labelled);
    if (labelled) {
      button.setText(label);
    }
    button.putClientProperty("JButton.buttonType", "toolBarButton");
    button.setRequestFocusEnabled(false);
    button.getAccessibleContext().setAccessibleName(label);
    button.setToolTipText(tip(label, action));
    return button;
  }

  /** Returns a tooltip: some words, and the action's key if it has one. */
  public static String tip(String words, Action action) {
    return action.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke key
        ? words + " (" + KeyNames.of(key) + ")"
        : words;
  }
}
