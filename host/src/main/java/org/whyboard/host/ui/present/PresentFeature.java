package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import org.whyboard.host.lesson.Questions;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** Presentation mode, questions about the position on the board, and practice on a rule. */
public final class PresentFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    Classroom classroom = Classroom.of(workbench);
    Act present =
        Act.of("teach.present", Messages.text("menu.present"), classroom::present)
            .icon(Glyph.PRESENT)
            .key("F5");
    Act display =
        Act.of(
            "teach.display",
            Messages.text("menu.display"),
            () -> DisplayDialog.show(workbench, classroom.displays()));
    Act ask =
        Act.of("teach.ask", Messages.text("menu.ask"), () -> ask(workbench, classroom))
            .icon(Glyph.QUESTION)
            .key("F6");
    Act practise =
        Act.of(
                "teach.practise",
                Messages.text("menu.practise"),
                () -> PracticeDialog.show(workbench, classroom))
            .key("shift F6");
    workbench.addActions(Menu.TEACH, present, display);
    workbench.addActions(Menu.TEACH, ask, practise);
    workbench.addTool(present, true);
    workbench.addShortcuts(Messages.text("shortcuts"), Controls.listed());
    workbench.hooks().present.add(classroom::present);
  }

  private static void ask(Workbench workbench, Classroom classroom) {
    Snapshot now = workbench.session().snapshot();
    if (now == null) {
      return;
    }
    State state = now.state();
    if (state.outcome() != null) {
      workbench.notify(Notice.info(Messages.text("ask.over")));
      return;
    }
    Node next = now.preview() == null ? now.node().next() : null;
    Move coming = next == null ? null : next.move();
    classroom.drill(
        now.referee().game(),
        Messages.text("ask.title"),
        () -> n -> requireNonNull(Questions.numbered(state, n == 0 ? coming : null, n)));
  }
}
