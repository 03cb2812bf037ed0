package org.whyboard.host.ui.computer;

import org.whyboard.host.play.Opponent;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Workbench;

/** Computer players, hints and experiments. */
public final class ComputerFeature implements Feature {
  private final Opponent opponent;

  public ComputerFeature(Opponent opponent) {
    this.opponent = opponent;
  }

  @Override
  public void install(Workbench workbench) {
    new ComputerControls(workbench, opponent).install();
  }
}
