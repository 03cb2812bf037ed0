package org.whyboard.host.ui.app;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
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
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * The row of buttons under the menus, with the document's title in the middle. It is there for the
 * first painting, which would have to wait for MigLayout to load.
 */
final class Toolbar {
  private final JPanel panel =
      new JPanel(new BorderLayout()) {
        @Override
        public Dimension getPreferredSize() {
          // The buttons come later, and must not move the board.
          return new Dimension(super.getPreferredSize().width, UIScale.scale(37));
        }

        @Override
        protected void paintBorder(Graphics g) {
          g.setColor(Tone.LINE.color());
          g.fillRect(0, getHeight() - 1, getWidth(), 1);
        }
      };
  private final JPanel left = new JPanel(new GridBagLayout());
  private final JPanel right = new JPanel(new GridBagLayout());
  private final PlainLabel title = new PlainLabel("").styled(TextStyle.STRONG, Tone.TEXT);
  private final Map<AbstractButton, String> labels = new LinkedHashMap<>();
  private final List<AbstractButton> boardTools = new ArrayList<>();
  private boolean boardShown = true;

  Toolbar() {
    title.setName("title");
    title.setHorizontalAlignment(SwingConstants.CENTER);
    panel.setName("toolbar");
    panel.setBorder(new FlatEmptyBorder(3, 5, 4, 5));
    title.setBorder(new FlatEmptyBorder(0, 11, 0, 11));
    panel.add(left, BorderLayout.WEST);
    panel.add(title);
    panel.add(right, BorderLayout.EAST);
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
    GridBagConstraints cell = new GridBagConstraints();
    cell.fill = GridBagConstraints.VERTICAL;
    cell.insets = UIScale.scale(new Insets(0, 1, 0, 1));
    side.add(button, cell);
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
    return panel.getWidth() > 0 && needed > panel.getWidth() - UIScale.scale(200);
  }
}
