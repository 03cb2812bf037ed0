package org.whyboard.host.ui.computer;

import org.whyboard.host.task.PluginFault;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;

/** Tells the user that a search failed. */
final class Troubles {
  private Troubles() {}

  static void report(Workbench workbench, Throwable failure) {
    // The guard has already announced a plugin's fault, with the offer to switch it off.
    if (!(failure instanceof PluginFault)) {
      workbench.notify(Notice.warning(Dialogs.describe(failure)));
    }
  }
}
