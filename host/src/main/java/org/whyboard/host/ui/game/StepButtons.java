package org.whyboard.host.ui.game;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Buttons;

/** The buttons under the board that step through the game, and ask "What if?". */
final class StepButtons extends JPanel {
  /** Before scaling. */
  static final int ROW_HEIGHT = 32;

  /** Within a cell, the layout would use the look and feel's gaps, and Metal's are too wide. */
  private static final String CLOSE = ", gapx 1 1";

  /** The width that each of the other buttons keeps before "What if?" gives up its label. */
  private static final int NARROWEST = 30;

  private final AbstractButton whatIf;
  private final String label;

  StepButtons(GameActions actions, boolean withTools) {
    super(
        new MigLayout(
            "insets 0, gap 0",
            withTools
                ? "[44:68, grow, left][center][grow, right]"
                : "[0, grow][center][grow, right]"));
    setName("controls");
    setOpaque(false);
    for (Action action : actions.stepping()) {
      add(button(action), "cell 1 0, w 16:52:52, h 100%!" + CLOSE);
    }
    whatIf = button(actions.get("go.what-if"));
    whatIf.setHideActionText(false);
    label = whatIf.getText();
    add(whatIf, "cell 2 0, h 100%!, gapleft 6");
    if (withTools) {
      add(Buttons.flat(actions.get("edit.undo"), false), "cell 0 0, w 20:32:32" + CLOSE);
      add(Buttons.flat(actions.get("edit.redo"), false), "cell 0 0, w 20:32:32" + CLOSE);
      add(Buttons.flat(actions.get("view.turn"), false), "cell 2 0, w 20:32:32" + CLOSE);
    }
  }

  @Override
  public void doLayout() {
    int others = (getComponentCount() - 1) * UIScale.scale(NARROWEST);
    int wanted = whatIf.getFontMetrics(whatIf.getFont()).stringWidth(label) + UIScale.scale(48);
    boolean labelled = others + wanted <= getWidth();
    int margin = labelled ? 8 : 2;
    whatIf.setText(labelled ? label : "");
    whatIf.setMargin(new Insets(2, margin, 2, margin));
    int share = Math.min(getWidth() / getComponentCount() - UIScale.scale(2), UIScale.scale(52));
    whatIf.setMinimumSize(labelled ? null : new Dimension(Math.max(1, share), 1));
    super.doLayout();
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
