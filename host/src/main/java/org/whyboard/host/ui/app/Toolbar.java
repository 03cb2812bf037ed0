package org.whyboard.host.ui.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The row of buttons under the menus, with the document's title in the middle. */
final class Toolbar {
  private final JPanel panel =
      new JPanel(new MigLayout("insets 3 6 4 6, gap 12, fillx", "[][grow, fill][]")) {
        @Override
        protected void paintBorder(Graphics g) {
          g.setColor(Tone.LINE.color());
          g.fillRect(0, getHeight() - 1, getWidth(), 1);
        }
      };
  private final JPanel left = row();
  private final JPanel right = row();
  private final PlainLabel title = new PlainLabel("").styled(TextStyle.STRONG, Tone.TEXT);
  private final Map<AbstractButton, String> labels = new LinkedHashMap<>();
  private final List<AbstractButton> boardTools = new ArrayList<>();
  private boolean boardShown = true;

  Toolbar() {
    title.setName("title");
    title.setHorizontalAlignment(SwingConstants.CENTER);
    panel.setName("toolbar");
    panel.add(left);
    panel.add(title, "w 0:0:, hmin 28"); // As high as the buttons that come later.
    panel.add(right);
    panel.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            fitLabels();
          }
        });
  }

  JComponent component() {
    return panel;
  }

  void setTitle(String text) {
    title.setText(text);
  }

  void addLeft(Action action, boolean labelled) {
    addBoardTool(add(left, action, labelled));
  }

  void addRight(Action action, boolean labelled) {
    addBoardTool(add(right, action, labelled));
  }

  /** Adds a button on the left that the home screen has too. */
  void addPermanent(Action action, boolean labelled) {
    add(left, action, labelled);
  }

  void showBoardTools(boolean shown) {
    boardShown = shown;
    boardTools.forEach(button -> button.setVisible(shown));
    fitLabels();
  }

  private void addBoardTool(AbstractButton button) {
    boardTools.add(button);
    button.setVisible(boardShown);
    fitLabels();
  }

  private AbstractButton add(JPanel side, Action action, boolean labelled) {
    AbstractButton button =
        Buttons.flat(action, labelled || action.getValue(Action.SMALL_ICON) == null);
    if (labelled && button.getIcon() != null) {
      labels.put(button, button.getText());
    }
    side.add(button);
    fitLabels();
    return button;
  }

  /** With large text or long words, labels go to leave room for the title: the outermost last. */
  private void fitLabels() {
    labels.forEach(AbstractButton::setText);
    List<AbstractButton> buttons = List.copyOf(labels.keySet());
    if (isCrowded() && buttons.size() > 2) {
      buttons.subList(1, buttons.size() - 1).forEach(button -> button.setText(null));
    }
    if (isCrowded()) {
      buttons.forEach(button -> button.setText(null));
    }
    panel.revalidate();
  }

  private boolean isCrowded() {
    int needed = left.getPreferredSize().width + right.getPreferredSize().width;
    // MigLayout remembers the sizes that it has just been asked for.
    left.invalidate();
    right.invalidate();
    return panel.getWidth() > 0 && needed > panel.getWidth() - UIScale.scale(200);
  }

  private static JPanel row() {
    return new JPanel(new MigLayout("insets 0, gap 2, hidemode 3", "", "[fill]"));
  }
}
