package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Shape;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.game.ScoreView;
import org.whyboard.host.ui.game.SessionBoard;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * A presentation on the screen: as a rule the board, and one large sentence beside it. Everything
 * in it is sized from its own size, so it looks the same on any display.
 */
final class SlideView extends JPanel {
  /** Where the slides are shown. */
  enum Place {
    WINDOW,
    PROJECTOR,
    /** On the teacher's display, where it never goes blank. */
    TEACHER
  }

  private final Session session;
  private final PresenterControls controls;
  private final Place place;
  private final PlainLabel heading = new PlainLabel("");
  private final PlainLabel progress = new PlainLabel("").styled(TextStyle.BODY, Tone.MUTED);
  private final SlideBanner banner = new SlideBanner();
  private final SessionBoard board;
  private final SlideText text;
  private final ScoreView score = new ScoreView("slide.score", true);
  private final ComparisonView sides = new ComparisonView();
  private final TimerView timer;
  private final OfferView offers;
  private final SlideToolbar bar;
  private final List<Runnable> cleanUps;
  private SlideKind kind = SlideKind.PLAIN;
  private boolean timed;
  private boolean black;

  SlideView(Session session, PresenterControls controls, Place place) {
    super(null);
    this.session = session;
    this.controls = controls;
    this.place = place;
    board = new SessionBoard(session);
    board.view().setName("slide.board");
    board.setPen(Shape.Colour.BLUE);
    text = new SlideText(session, controls, this::takeKeys);
    timer = new TimerView(controls, this::refresh);
    offers = new OfferView(controls);
    bar = new SlideToolbar(controls, place);
    setName("slides");
    heading.setName("slide.heading");
    progress.setName("slide.progress");
    List.of(timer, heading, progress, banner, board, text, sides, score, offers, bar)
        .forEach(this::add);
    setFocusable(true);
    controls.bind(this);
    bar.bindMenuKeys(this);
    registerKeyboardAction(event -> startKeyboard(), Act.stroke("ENTER"), WHEN_FOCUSED);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            takeKeys();
            controls.setBlank(false);
          }
        });
    cleanUps =
        List.of(controls.watch(this::refresh), session.listen(now -> refresh()), board::dispose);
    refresh();
  }

  /** Takes the focus, so that the arrow keys turn slides rather than move the board's cursor. */
  void takeKeys() {
    requestFocusInWindow();
  }

  private void startKeyboard() {
    if (board.isVisible()) {
      board.view().startKeyboard();
    }
  }

  void dispose() {
    cleanUps.forEach(Runnable::run);
  }

  private void refresh() {
    Snapshot now = session.now();
    Presentation presentation = now.presentation();
    if (presentation == null) {
      return;
    }
    black = controls.isBlank() && place != Place.TEACHER;
    Slide slide = Explanation.slide(now);
    // The answer to a tap keeps the layout under it, so that the board never shifts in mid-move.
    Slide framing = now.coversSlide() ? presentation.slide() : slide;
    kind = SlideKind.of(framing);
    timed = framing.extra() instanceof Extra.Timer;
    heading.setText(Language.say(presentation.heading()));
    progress.setText(Language.say(presentation.progress()));
    banner.show(presentation, framing);
    board.setDrawing(controls.isDrawing());
    text.show(now, slide);
    if (framing.extra() instanceof Extra.Sides both) {
      sides.show(framing.sentence(), both);
    }
    score.show(now);
    timer.setLarge(timed);
    offers.show(controls.bookmarks().onSlide());
    bar.show(now, presentation, kind);
    showParts();
    String spoken =
        (kind.hasBanner() ? banner.spoken() + "\n" : "")
            + (sides.isVisible() ? sides.spoken() : text.spoken());
    getAccessibleContext().setAccessibleName(black ? UI_PRESENT.say("blank") : spoken);
    revalidate();
    repaint();
  }

  private void showParts() {
    boolean comparing = kind == SlideKind.COMPARISON;
    setShown(true, bar);
    setShown(comparing, sides);
    setShown(!comparing, text);
    setShown(!kind.hasBanner(), heading, progress);
    setShown(!kind.hasBanner() && !comparing, score);
    setShown(kind.hasBanner(), banner);
    setShown(kind.hasBoard(), board);
    setShown(timed || controls.timer().isOn(), timer);
    setShown(!offers.isEmpty(), offers);
  }

  private void setShown(boolean wanted, JComponent... parts) {
    for (JComponent part : parts) {
      boolean shown = wanted && !black;
      Component focus = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
      if (!shown && focus != null && SwingUtilities.isDescendingFrom(focus, part)) {
        takeKeys();
      }
      part.setVisible(shown);
    }
  }

  @Override
  public void doLayout() {
    float unit = Math.max(0.5f, Math.min(getWidth() / 1024f, getHeight() / 768f));
    int gap = Math.round(16 * unit);
    int barHeight = bar.fit(unit, getWidth() - gap * 2);
    bar.setBounds(gap, getHeight() - barHeight - gap / 3, getWidth() - gap * 2, barHeight);
    int margin = kind.hasBoard() || !kind.hasBanner() ? gap : gap * 3;
    int top = layHead(unit, margin);
    Rectangle body =
        new Rectangle(margin, top, getWidth() - margin * 2, bar.getY() - top - gap / 3);
    sides.setBounds(body);
    sides.fit(unit);
    if (kind.hasBoard()) {
      layBoard(body, gap);
    }
    if (timed) {
      timer.setBounds(cutFoot(body, Math.min(Math.round(186 * unit), body.height / 2)));
    } else if (!offers.isEmpty()) {
      offers.setBounds(cutFoot(body, offers.heightAt(unit)));
    } else if (!kind.hasBanner()) {
      layScore(body, Math.round(40 * unit) * score.lines());
    }
    timer.fit(unit);
    offers.fit(unit);
    text.setUnit(unit);
    text.setBounds(body);
    text.doLayout();
  }

  /** Lays out the banner or the heading, and returns where the rest begins. */
  private int layHead(float unit, int margin) {
    int line = Math.round(48 * unit);
    int edge = getWidth() - margin;
    int corner = timer.isVisible() && !timed ? Math.round(170 * unit) : 0;
    timer.setBounds(edge - corner, line / 8, corner, line * 3 / 4);
    edge -= corner == 0 ? 0 : corner + line / 3;
    if (kind.hasBanner()) {
      // Offers need the room more than a title does.
      int height = offers.isEmpty() ? kind.banner : SlideKind.RECAP.banner + 40;
      banner.setBounds(0, 0, getWidth(), Math.round(height * unit));
      banner.fit(unit, margin, edge);
      return banner.getHeight() + Math.round((kind.hasBoard() ? 10 : 26) * unit);
    }
    heading.setFont(TextStyle.STRONG.at(24 * unit));
    progress.setFont(TextStyle.BODY.at(19 * unit));
    int right = Math.min(getWidth() / 2, progress.getPreferredSize().width + 2);
    progress.setBounds(edge - right, 0, right, line);
    heading.setBounds(margin, 0, edge - margin * 2 - right, line);
    return line;
  }

  /** Gives the board its part of an area, and leaves the rest. */
  private void layBoard(Rectangle area, int gap) {
    if (area.width < area.height) {
      int side = area.height * 3 / 5;
      board.setBounds(area.x, area.y, area.width, side);
      area.setBounds(area.x, area.y + side + gap, area.width, area.height - side - gap);
      return;
    }
    // Instructions and piles are read from the back of the room too.
    boolean piles = session.now().referee().board().isStacking();
    int percent = kind == SlideKind.ACTIVITY ? 48 : piles ? 60 : 63;
    int side = Math.min(board.widthAt(area.height), area.width * percent / 100);
    board.setBounds(area.x, area.y, side, area.height);
    int taken = side + gap * 3 / 2;
    area.setBounds(area.x + taken, area.y, area.width - taken, area.height);
  }

  /** The score goes under a board that has height to spare, and else under the words. */
  private void layScore(Rectangle words, int height) {
    Rectangle area = board.getBounds();
    boolean spare = board.widthAt(area.height - height) >= area.width;
    score.setBounds(cutFoot(spare ? area : words, height));
    board.setBounds(area);
  }

  private static Rectangle cutFoot(Rectangle area, int height) {
    area.height -= height;
    return new Rectangle(area.x, area.y + area.height, area.width, height);
  }

  /** The timer's corner may lie over the banner. */
  @Override
  public boolean isOptimizedDrawingEnabled() {
    return false;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(black ? Color.BLACK : Tone.SURFACE.color());
    graphics.fillRect(0, 0, getWidth(), getHeight());
  }
}
