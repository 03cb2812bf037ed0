package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.shell.SidePanes;
import org.whyboard.rules.Text;

/** The bar beside the board: the library, and as further tabs the panes of features. */
final class SideBar implements SidePanes {
  private static final int WIDTH_IN_EMS = 17;
  private static final int PANE_WIDTH_IN_EMS = 20;
  private static final int ROOMY_STAGE_IN_EMS = 40;

  private final JTabbedPane tabs = new JTabbedPane();
  private final JSplitPane split;
  private final Preferences preferences;
  private final Map<String, JComponent> panes = new HashMap<>();

  SideBar(JComponent centre, Preferences preferences) {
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
    split.setDividerLocation(width(WIDTH_IN_EMS));
  }

  JComponent component() {
    return split;
  }

  /** Returns whether the bar would leave too little of a window for the board and its cards. */
  static boolean crowds(JFrame frame) {
    return frame.getWidth() - width(WIDTH_IN_EMS)
        < ROOMY_STAGE_IN_EMS * TextStyle.BODY.font().getSize();
  }

  /** Takes the width that suits the text size. */
  void resize() {
    split.setDividerSize(isShown() ? UIScale.scale(5) : 0);
    split.setDividerLocation(
        isShown() ? width(panes.isEmpty() ? WIDTH_IN_EMS : PANE_WIDTH_IN_EMS) : 0);
  }

  boolean isShown() {
    return tabs.isVisible();
  }

  void setShown(boolean shown) {
    if (shown == isShown()) {
      return;
    }
    tabs.setVisible(shown);
    resize();
  }

  void setLibrary(JComponent library) {
    tabs.setComponentAt(0, library);
  }

  void showLibrary() {
    tabs.setSelectedIndex(0);
  }

  @Override
  public void show(String id, Text title, JComponent pane) {
    preferences.set(Setting.LIBRARY, true);
    JComponent old = panes.put(id, pane);
    if (old != null) {
      tabs.remove(old);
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
    }
  }

  private static int width(int ems) {
    return UIScale.scale(13 * ems);
  }
}
