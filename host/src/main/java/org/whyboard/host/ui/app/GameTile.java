package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.PositionPreview;

/** A game on the home screen. It is large while all the games fit in one row. */
final class GameTile extends Tile {
  private static final int LARGEST_PICTURE_IN_EMS = 27;
  private static final int SMALL_PICTURE_IN_EMS = 9;

  private final BorderLayout layout;
  private final PositionPreview picture;
  private final PlainText summary;

  GameTile(InstalledGame game, HomeActions actions, Runnable teach) {
    super(new BorderLayout(UIScale.scale(12), UIScale.scale(10)));
    layout = (BorderLayout) getLayout();
    String name = Language.say(game.name());
    setName("home." + game.id());
    setBorder(new ScaledEmptyBorder(12, 12, 12, 12));
    getAccessibleContext().setAccessibleName(name);
    picture = picture(game);
    summary = new PlainText(Language.say(game.summary())).styled(TextStyle.BODY, Tone.MUTED);
    JButton first = button(game, "teach", Glyph.LESSON, teach);
    first.putClientProperty("FlatLaf.style", "font: bold");
    first.getAccessibleContext().setAccessibleDescription(summary.getText());
    JPanel words = clear(new BorderLayout(0, UIScale.scale(6)));
    words.add(new PlainText(name).styled(TextStyle.HEADING, Tone.TEXT), BorderLayout.NORTH);
    words.add(summary);
    words.add(
        new FlowPanel(
            FlowPanel.Align.STRETCH,
            8,
            first,
            button(game, "play", Glyph.BOARD, () -> actions.play(game)),
            button(game, "watch", Glyph.PLAY, () -> actions.watch(game))),
        BorderLayout.SOUTH);
    add(picture, BorderLayout.NORTH);
    add(words);
  }

  /** Returns a picture of a game's start, which appears once its rules have given that. */
  static PositionPreview picture(InstalledGame game) {
    PositionPreview picture =
        new PositionPreview(
            "home." + game.id() + ".board", UI_APP.say("home.picture", game.name()), 220);
    picture.setOpaque(false);
    Background.run(
        () -> FirstGame.start(game, "").start().position(),
        picture::display,
        failure -> {}); // The game stays on offer, and choosing it says what is wrong.
    return picture;
  }

  private static JButton button(InstalledGame game, String what, Glyph glyph, Runnable effect) {
    String id = "home." + game.id() + "." + what;
    JButton button = Buttons.of(Act.of(id, UI_APP.text("home." + what), effect).icon(glyph));
    button
        .getAccessibleContext()
        .setAccessibleName(UI_APP.say("home.named", game.name(), button.getText()));
    return button;
  }

  @Override
  public void doLayout() {
    boolean large = ((TileGrid) getParent()).isOneRow();
    int em = TextStyle.em();
    int room = getWidth() - getInsets().left - getInsets().right;
    int side = large ? Math.min(room, LARGEST_PICTURE_IN_EMS * em) : SMALL_PICTURE_IN_EMS * em;
    if (picture.getPreferredSize().height != side || summary.isVisible() != large) {
      picture.setPreferredSize(new Dimension(side, side));
      summary.setVisible(large);
      layout.removeLayoutComponent(picture);
      layout.addLayoutComponent(picture, large ? BorderLayout.NORTH : BorderLayout.WEST);
      SwingUtilities.invokeLater(this::revalidate);
    }
    super.doLayout();
  }
}
