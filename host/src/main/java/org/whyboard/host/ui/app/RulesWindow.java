package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import javax.swing.JFrame;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.ui.card.RuleCardView;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/** The rule card, in a window that can stay open beside the board. */
final class RulesWindow {
  private record Open(Referee referee, RuleCardView card, StandardDialog dialog) {}

  private final JFrame frame;
  private @Nullable Open open;

  RulesWindow(JFrame frame) {
    this.frame = frame;
  }

  /** Shows a game's rules with its usual options. */
  void show(InstalledGame game) {
    Background.run(
        () -> FirstGame.start(game, "").referee(),
        referee -> show(referee, null),
        failure -> Dialogs.error(frame, failure));
  }

  void show(Referee referee, @Nullable Reason rule) {
    if (open != null && (!open.referee.equals(referee) || !open.dialog.window().isShowing())) {
      open.dialog.close();
      open = null;
    }
    Open shown = open == null ? create(referee) : open;
    open = shown;
    shown.dialog.window().toFront();
    if (rule != null) {
      shown.card.showRule(rule);
    }
  }

  private Open create(Referee referee) {
    RuleCardView card = new RuleCardView(referee);
    card.setPreferredSize(new Dimension(UIScale.scale(640), frame.getHeight() * 3 / 4));
    JPanel page = new JPanel(new MigLayout("insets 0 0 12 0, fill"));
    page.add(card, "grow, wmin 0, hmin 0");
    StandardDialog dialog =
        new StandardDialog(frame, "rules", UI_APP.text("rules.title", referee.name()), page)
            .aside();
    dialog.closeButton();
    dialog.onClosed(
        () -> {
          // Holding on to it would keep a removed plugin in memory.
          if (open != null && open.dialog.equals(dialog)) {
            open = null;
          }
        });
    dialog.show();
    return new Open(referee, card, dialog);
  }
}
