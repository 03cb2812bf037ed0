package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * A dialog with content above a row of buttons. Escape closes it, Enter presses the main button,
 * and where it would outgrow the screen it scrolls.
 */
public final class StandardDialog {
  private final JDialog window;
  private boolean aside;
  private boolean low;
  private boolean wasShown;
  private final FlowPanel buttons = new FlowPanel(FlowPanel.Align.RIGHT, 8);

  /** Creates a dialog, whose component name is {@code name}, over the window of a component. */
  public StandardDialog(@Nullable Component parent, String name, Text title, JComponent content) {
    Window owner =
        parent == null || parent instanceof Window
            ? (Window) parent
            : SwingUtilities.getWindowAncestor(parent);
    window = new JDialog(owner, Language.say(title));
    window.setName(name);
    window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    buttons.setBorder(new ScaledEmptyBorder(6, 20, 16, 20));
    window.add(content instanceof JScrollPane ? content : ShrinkingPanel.scrolling(content));
    window.add(buttons, BorderLayout.SOUTH);
    window
        .getRootPane()
        .registerKeyboardAction(
            event -> close(), Act.stroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  /** Adds a button, left to right. Its effect calls {@link #close} if it should. */
  public JButton button(String name, Text label, Runnable effect) {
    JButton button = new JButton(Act.of(name, label, effect));
    button.setName(name);
    buttons.add(button);
    return button;
  }

  /** Adds the button that Enter presses. */
  public JButton mainButton(String name, Text label, Runnable effect) {
    JButton button = button(name, label, effect);
    window.getRootPane().setDefaultButton(button);
    return button;
  }

  /** Adds a button named "cancel". */
  public JButton cancelButton() {
    return button("cancel", UI_KIT.text("cancel"), this::close);
  }

  /** Adds a main button named "close". */
  public JButton closeButton() {
    return mainButton("close", UI_KIT.text("close"), this::close);
  }

  /** Makes the dialog open at the window's right edge, where it hides least of the board. */
  public StandardDialog aside() {
    aside = true;
    return this;
  }

  /** Like {@link #aside}, and at the bottom, where it leaves the explanations in view too. */
  public StandardDialog inCorner() {
    low = true;
    return aside();
  }

  /** Runs something each time the dialog has closed, whatever closed it. */
  public void onClosed(Runnable effect) {
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            effect.run();
          }
        });
  }

  public JDialog window() {
    return window;
  }

  /** Shows the dialog and returns when it has closed. */
  public void showModal() {
    window.setModalityType(Dialog.ModalityType.APPLICATION_MODAL);
    show();
  }

  /** Shows the dialog beside the window, which stays usable. */
  public void show() {
    if (wasShown && !window.isDisplayable()) {
      SwingUtilities.updateComponentTreeUI(window); // The theme may have changed since it closed.
    }
    wasShown = true;
    fit();
    window.setVisible(true);
  }

  /** Sizes the dialog to its content, and places it over its window. */
  public void fit() {
    window.pack();
    invalidateAll(window);
    window.pack(); // Wrapped text knows its height only once it has a width.
    window.setSize(withinScreen(window, window.getSize()));
    Window owner = window.getOwner();
    window.setLocationRelativeTo(owner);
    if (aside && owner.isShowing()) {
      Rectangle visible =
          owner.getBounds().intersection(window.getGraphicsConfiguration().getBounds());
      window.setLocation(
          Math.max(window.getX(), visible.x + visible.width - window.getWidth() - UIScale.scale(8)),
          low
              ? Math.max(
                  visible.y, visible.y + visible.height - window.getHeight() - UIScale.scale(8))
              : window.getY());
    }
  }

  /** Cuts a size down to what the desktop has room for on a window's screen. */
  static Dimension withinScreen(Window window, Dimension size) {
    Rectangle screen = window.getGraphicsConfiguration().getBounds();
    Insets bars = window.getToolkit().getScreenInsets(window.getGraphicsConfiguration());
    return new Dimension(
        Math.min(size.width, screen.width - bars.left - bars.right),
        Math.min(size.height, screen.height - bars.top - bars.bottom));
  }

  public void close() {
    window.dispose();
  }

  private static void invalidateAll(Component component) {
    component.invalidate();
    if (component instanceof Container container) {
      for (Component child : container.getComponents()) {
        invalidateAll(child);
      }
    }
  }
}
