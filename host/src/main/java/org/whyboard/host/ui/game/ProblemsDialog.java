package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import java.util.List;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.Session;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;

/** Lists what was wrong in a record's text. Each problem can be shown on the board. */
final class ProblemsDialog {
  private static final int MOST_LISTED = 100;

  private ProblemsDialog() {}

  static void show(Component parent, Session session) {
    Column list = new Column(new MigLayout("insets 20, gap 12 10", "[grow, fill][]", "[top]"));
    StandardDialog dialog =
        new StandardDialog(parent, "problems", UI_GAME.text("problems.title"), list.scrolling());
    List<RecordProblem> problems = session.now().problems();
    for (int i = 0; i < Math.min(problems.size(), MOST_LISTED); i++) {
      RecordProblem problem = problems.get(i);
      list.add(new PlainText(Language.say(problem.describe())).wrappedAt(32), "cell 0 " + i);
      if (problem.move() != null) {
        Runnable show =
            () -> {
              dialog.close();
              session.navigator().showProblem(problem);
            };
        list.add(
            Buttons.of(Act.of("problem." + i, UI_GAME.text("problems.show"), show)), "cell 1 " + i);
      }
    }
    if (problems.size() > MOST_LISTED) {
      list.add(
          new PlainLabel(UI_GAME.say("problems.more", problems.size() - MOST_LISTED)), "newline");
    }
    dialog.closeButton();
    dialog.showModal();
  }
}
