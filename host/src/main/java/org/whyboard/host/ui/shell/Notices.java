package org.whyboard.host.ui.shell;

import org.whyboard.host.task.PluginFault;
import org.whyboard.host.ui.kit.Dialogs;

/** The notices in the corner of the window. */
public interface Notices {
  /** Shows a notice, in place of any with the same words, and returns what withdraws it. */
  Runnable show(Notice notice);

  /**
   * Warns of a failure. A plugin's fault has had its own notice, with the offer to switch it off.
   */
  default void report(Throwable failure) {
    if (!(failure instanceof PluginFault)) {
      show(Notice.warning(Dialogs.describe(failure)));
    }
  }
}
