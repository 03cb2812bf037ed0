package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JPopupMenu;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The record's moves and variations, with a link to its problems if it has any. */
final class MovesPanel extends SidePanel {
  private final Session session;
  private final MoveList list = new MoveList(this::pressed);
  private final JButton problems;
  private List<Object> listed = List.of();

  MovesPanel(Session session, GameActions actions) {
    super("moves");
    this.session = session;
    problems = Surfaces.link("", Tone.DANGER, () -> ProblemsDialog.show(this, session));
    problems.setName("moves.problems");
    problems.setIcon(Glyph.WARNING.icon(14, Tone.DANGER));
    problems.setVisible(false);
    setHeading(UI_GAME.say("moves"), "", TextStyle.STRONG, Tone.MUTED);
    addToHeader(problems);
    setBody(list);
    list.setComponentPopupMenu(menu(actions));
  }

  private static JPopupMenu menu(GameActions actions) {
    JPopupMenu menu = new JPopupMenu();
    actions.marks().forEach(mark -> menu.add(new JCheckBoxMenuItem(mark)));
    menu.addSeparator();
    actions.variations().forEach(menu::add);
    return menu;
  }

  @Override
  int weight() {
    return 22;
  }

  /** It can always be scrolled, so it asks only for a few rows. */
  @Override
  int need() {
    return headerHeight() + list.heightOfRows(3) + UIScale.scale(6);
  }

  @Override
  void show(Snapshot now) {
    List<Object> version = List.of(now.record(), now.revision());
    if (!version.equals(listed)) {
      listed = version;
      list.setTokens(MoveToken.of(now.record()));
    }
    list.select(now.node(), now.cause().replacesBoard());
    problems.setText(UI_GAME.say("moves.problems", now.problems().size()));
    problems.setVisible(!now.problems().isEmpty());
  }

  @Override
  void keepInView() {
    list.reveal();
  }

  private void pressed(MoveToken token) {
    session.navigator().goTo(token.node());
    if (token.kind() == MoveToken.Kind.UNREADABLE) {
      List<RecordProblem> here =
          session.now().problems().stream()
              .filter(each -> each.move() != null && each.move().after().equals(token.node()))
              .toList();
      here.stream()
          .filter(each -> each.move() != null && token.text().contains(each.move().written()))
          .findFirst()
          .or(() -> here.stream().findFirst())
          .ifPresent(session.navigator()::showProblem);
    }
  }
}
