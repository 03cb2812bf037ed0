package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.shell.SidePanes;
import org.whyboard.rules.Text;

/**
 * The bar beside the board: the library, and as further tabs the panes of features. A pane brings
 * it out. The library alone has it where the user has chosen so, or else in a wide window.
 */
final class SideBar implements SidePanes {
  private static final int WIDTH_IN_EMS = 17;
  private static final int PANE_WIDTH_IN_EMS = 20;
  private static final int ROOMY_STAGE_IN_EMS = 40;

  /** What a board as high as a small screen and its cards need between them. */
  private static final int FULL_STAGE_IN_EMS = 80;

  private final JTabbedPane tabs = new JTabbedPane();
  private final JSplitPane split;
  private final Preferences preferences;
  private final Map<String, JComponent> panes = new HashMap<>();
  private final JFrame frame;
  private final Runnable paneShown;
  private Consumer<Boolean> listener = shown -> {};
  private boolean wasWanted;

  SideBar(JFrame frame, JComponent centre, Preferences preferences, Runnable paneShown) {
    this.frame = frame;
    this.paneShown = paneShown;
    this.preferences = preferences;
    tabs.setName("sidebar");
    // Three long titles need a second row, since scrolling would cut them mid-word.
    tabs.setTabLayoutPolicy(JTabbedPane.WRAP_TAB_LAYOUT);
    tabs.addTab(UI_APP.say("library"), new JPanel());
    tabs.setMinimumSize(new Dimension(UIScale.scale(140), 0));
    centre.setMinimumSize(new Dimension(UIScale.scale(280), 0));
    split =
        new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, tabs, centre) {
          /** A split pane would otherwise take F6, F8 and the arrow keys for its divider. */
          @Override
          protected boolean processKeyBinding(
              KeyStroke key, KeyEvent event, int when, boolean down) {
            return false;
          }
        };
    split.setBorder(BorderFactory.createEmptyBorder());
    wasWanted = isLibraryWanted();
    tabs.setVisible(wasWanted);
    resize();
    split.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            followRoom();
          }
        });
  }

  JComponent component() {
    return split;
  }

  /** Returns whether the bar would leave too little of a window for the board and its cards. */
  private boolean crowds() {
    return frame.getWidth() - width(WIDTH_IN_EMS) < ROOMY_STAGE_IN_EMS * TextStyle.em();
  }

  private boolean isLibraryWanted() {
    return !crowds()
        && (preferences.has(Setting.LIBRARY)
            ? preferences.get(Setting.LIBRARY)
            : frame.getWidth() >= width(WIDTH_IN_EMS + FULL_STAGE_IN_EMS));
  }

  /** Tells a listener whenever the bar is shown or hidden. */
  void onChange(Consumer<Boolean> newListener) {
    listener = newListener;
  }

  /** Shows or hides the bar at the user's wish, which is remembered if it concerns the library. */
  void choose(boolean shown) {
    if (panes.isEmpty()) {
      preferences.set(Setting.LIBRARY, shown);
      wasWanted = isLibraryWanted();
    }
    setShown(shown);
  }

  /** Gives the room back to the board, unless the library is to stay. */
  void settle() {
    setShown(isLibraryWanted());
  }

  void hideIfCrowding() {
    setShown(isShown() && !crowds());
  }

  /** Follows a change of text size. */
  void refit() {
    resize();
    hideIfCrowding();
    followRoom();
  }

  private void followRoom() {
    boolean wanted = isLibraryWanted();
    if (wanted != wasWanted) {
      wasWanted = wanted;
      setShown(wanted || (isShown() && !panes.isEmpty()));
    }
  }

  private void resize() {
    split.setDividerSize(isShown() ? UIScale.scale(5) : 0);
    split.setDividerLocation(
        isShown() ? width(panes.isEmpty() ? WIDTH_IN_EMS : PANE_WIDTH_IN_EMS) : 0);
  }

  boolean isShown() {
    return tabs.isVisible();
  }

  private void setShown(boolean shown) {
    if (shown == isShown()) {
      return;
    }
    tabs.setVisible(shown);
    resize();
    listener.accept(shown);
  }

  void setLibrary(JComponent library) {
    tabs.setComponentAt(0, library);
  }

  void showLibrary() {
    setShown(true);
    tabs.setSelectedIndex(0);
  }

  @Override
  public void show(String id, Text title, JComponent pane) {
    paneShown.run();
    setShown(true);
    JComponent old = panes.put(id, pane);
    if (old != null) {
      tabs.remove(old);
    }
    if (!pane.equals(old)) {
      SwingUtilities.updateComponentTreeUI(pane); // The theme may have changed while it was away.
    }
    tabs.addTab(PlainLabel.literal(Language.say(title)), pane);
    tabs.setSelectedComponent(pane);
    split.setDividerLocation(Math.max(split.getDividerLocation(), width(PANE_WIDTH_IN_EMS)));
  }

  @Override
  public void remove(String id) {
    JComponent pane = panes.remove(id);
    if (pane != null) {
      tabs.remove(pane);
      if (panes.isEmpty() && split.getDividerLocation() == width(PANE_WIDTH_IN_EMS)) {
        split.setDividerLocation(width(WIDTH_IN_EMS));
      }
      if (panes.isEmpty() && !isLibraryWanted()) {
        setShown(false);
      }
    }
  }

  private static int width(int ems) {
    return UIScale.scale(13 * ems);
  }
}
