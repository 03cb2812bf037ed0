package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JPopupMenu;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The record's moves and variations, with a link to its problems if it has any. */
final class MovesPanel extends SidePanel {
  private static final int FEWEST_ROWS = 3;

  private final Session session;
  private final MoveList list = new MoveList(this::pressed);
  private final JButton problems;
  private List<Object> listed = List.of();
  private boolean played;

  MovesPanel(Session session, GameActions actions, boolean withComments) {
    super("moves");
    this.session = session;
    problems = Surfaces.link("", Tone.DANGER, () -> ProblemsDialog.show(this, session));
    problems.setName("moves.problems");
    problems.setIcon(Glyph.WARNING.icon(14, Tone.DANGER));
    problems.setVisible(false);
    setHeading(UI_GAME.say("moves"), "", TextStyle.STRONG, Tone.MUTED);
    addToHeader(problems);
    if (withComments) {
      addToHeader(pencil(actions.get("edit.comment")));
    }
    setBody(list);
    list.setComponentPopupMenu(menu(actions));
  }

  /** An empty comment has no card to click on. */
  private static JButton pencil(Action write) {
    JButton pencil = Surfaces.link("", Tone.MUTED, () -> {});
    pencil.setHideActionText(true);
    pencil.setAction(write);
    pencil.setName("moves.comment");
    pencil.setIcon(Glyph.EDIT.icon(14, Tone.MUTED));
    String name = UI_GAME.say("edit.comment");
    pencil.setToolTipText(Buttons.tip(name, write));
    pencil.getAccessibleContext().setAccessibleName(name);
    return pencil;
  }

  private static JPopupMenu menu(GameActions actions) {
    JPopupMenu menu = new JPopupMenu();
    actions.marks().forEach(mark -> menu.add(new JCheckBoxMenuItem(mark)));
    menu.addSeparator();
    actions.variations().forEach(menu::add);
    return menu;
  }

  @Override
  boolean isFooter() {
    return true;
  }

  /** It can always be scrolled, so it needs only a few rows. */
  @Override
  int need(int width, int room, float zoom) {
    list.setSize(list.getWidth() > 0 ? list.getWidth() : innerWidth(width), list.getHeight());
    return frameHeight() + Math.min(list.getPreferredSize().height, list.heightOfRows(FEWEST_ROWS));
  }

  @Override
  int wish(int most) {
    int rows = (most - frameHeight()) / list.heightOfRows(1);
    return frameHeight() + Math.min(list.getPreferredSize().height, list.heightOfRows(rows));
  }

  @Override
  void show(Snapshot now) {
    List<Object> version = List.of(now.record(), now.revision());
    if (!version.equals(listed)) {
      listed = version;
      List<MoveToken> tokens = MoveToken.of(now.record());
      list.setTokens(tokens);
      played = tokens.size() > 1;
    }
    list.select(now.node(), now.cause().replacesBoard());
    problems.setText(UI_GAME.say("moves.problems", now.problems().size()));
    problems.setVisible(!now.problems().isEmpty());
    setWanted(played || problems.isVisible());
  }

  @Override
  void keepInView() {
    list.keepFootStill();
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
