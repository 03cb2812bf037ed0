package org.whyboard.host.ui.computer;

import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Workbench;

/** Computer players, hints and experiments. */
public final class ComputerFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    new ComputerControls(workbench).install();
  }
}
