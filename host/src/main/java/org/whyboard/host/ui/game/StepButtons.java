package org.whyboard.host.ui.game;

import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Buttons;

/** The buttons under the board that step through the game. */
final class StepButtons extends JPanel {
  StepButtons(GameActions actions, boolean withTools) {
    super(
        new MigLayout(
            "insets 0, gap 2",
            withTools
                ? "[42:66, grow, left][center][20:66, grow, right]"
                : "[0, grow][center][0, grow]"));
    setName("controls");
    setOpaque(false);
    for (Action action : actions.stepping()) {
      add(button(action), "cell 1 0, w 20:52:52, h 34!");
    }
    if (withTools) {
      add(Buttons.flat(actions.get("edit.undo"), false), "cell 0 0, w 20:32:32");
      add(Buttons.flat(actions.get("edit.redo"), false), "cell 0 0, w 20:32:32");
      add(Buttons.flat(actions.get("view.turn"), false), "cell 2 0, w 20:32:32");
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
