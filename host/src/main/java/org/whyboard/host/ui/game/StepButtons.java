package org.whyboard.host.ui.game;

import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Buttons;

/** The buttons under the board that step through the game. */
final class StepButtons extends JPanel {
  /** Within a cell, the layout would use the look and feel's gaps, and Metal's are too wide. */
  private static final String CLOSE = ", gapx 1 1";

  StepButtons(GameActions actions, boolean withTools) {
    super(
        new MigLayout(
            "insets 0, gap 0",
            withTools
                ? "[44:68, grow, left][center][22:68, grow, right]"
                : "[0, grow][center][0, grow]"));
    setName("controls");
    setOpaque(false);
    for (Action action : actions.stepping()) {
      add(button(action), "cell 1 0, w 16:52:52, h 34!" + CLOSE);
    }
    if (withTools) {
      add(Buttons.flat(actions.get("edit.undo"), false), "cell 0 0, w 20:32:32" + CLOSE);
      add(Buttons.flat(actions.get("edit.redo"), false), "cell 0 0, w 20:32:32" + CLOSE);
      add(Buttons.flat(actions.get("view.turn"), false), "cell 2 0, w 20:32:32" + CLOSE);
    }
  }

  private static AbstractButton button(Action action) {
    AbstractButton button = Buttons.flat(action, false);
    button.putClientProperty("JButton.buttonType", null);
    button.setMargin(new Insets(2, 2, 2, 2));
    action.addPropertyChangeListener(
        change -> {
          if (Action.NAME.equals(change.getPropertyName())) {
            button.getAccessibleContext().setAccessibleName(String.valueOf(change.getNewValue()));
          }
        });
    return button;
  }
}
