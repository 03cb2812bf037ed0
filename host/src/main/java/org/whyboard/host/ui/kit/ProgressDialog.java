package org.whyboard.host.ui.kit;

import java.awt.Component;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** The dialog of a background task. Quick work ends before it appears. */
final class ProgressDialog {
  private static final int PATIENCE_MILLIS = 400;
  private static final int BAR_STEPS = 1000;

  private final Component parent;
  private final Text title;
  private final Background task;
  private final Timer ticker = new Timer(100, event -> tick());
  private final JProgressBar bar = new JProgressBar(0, BAR_STEPS);
  private @Nullable StandardDialog dialog;

  ProgressDialog(Component parent, Text title, Background task) {
    this.parent = parent;
    this.title = title;
    this.task = task;
    ticker.setInitialDelay(PATIENCE_MILLIS);
    ticker.start();
  }

  void closeThen(Runnable next) {
    close();
    next.run();
  }

  private void close() {
    ticker.stop();
    if (dialog != null) {
      dialog.close();
    }
  }

  private void tick() {
    if (task.isCancelled()) {
      close();
      return;
    }
    bar.setIndeterminate(task.fraction() < 0);
    bar.setValue((int) (task.fraction() * BAR_STEPS));
    if (dialog == null) {
      JPanel body = new JPanel(new MigLayout("insets 20, wrap, gapy 12", "[grow, fill]"));
      body.add(new PlainText(Language.say(title)).wrappedAt(26));
      body.add(bar);
      bar.getAccessibleContext().setAccessibleName(Language.say(title));
      StandardDialog opened =
          new StandardDialog(parent, "progress", Text.verbatim("Whyboard"), body);
      opened.cancelButton();
      dialog = opened;
      // Shown from its own event, since a timer does not fire again until its listener returns.
      SwingUtilities.invokeLater(() -> await(opened));
    }
  }

  private void await(StandardDialog opened) {
    if (ticker.isRunning()) {
      opened.showModal();
    }
    if (ticker.isRunning()) {
      ticker.stop();
      task.cancel();
    }
  }
}
