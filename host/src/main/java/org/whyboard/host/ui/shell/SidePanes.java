package org.whyboard.host.ui.shell;

import javax.swing.JComponent;
import org.whyboard.rules.Text;

/** The tabs beside the library. */
public interface SidePanes {
  /** Shows a pane, in place of any with the same id. */
  void show(String id, Text title, JComponent pane);

  void remove(String id);
}
