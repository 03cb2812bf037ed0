package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.Shape;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.game.ScoreView;
import org.whyboard.host.ui.game.SessionBoard;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * A presentation on the screen: the board, and one large sentence beside it. Everything in it is
 * sized from its own size, so it looks the same on any display.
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
  private final SessionBoard board;
  private final SlideText text;
  private final ScoreView score = new ScoreView("slide.score", true);
  private final SlideToolbar bar;
  private final List<Runnable> cleanUps;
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
    bar = new SlideToolbar(controls, place);
    setName("slides");
    heading.setName("slide.heading");
    progress.setName("slide.progress");
    List.of(heading, progress, board, text, score, bar).forEach(this::add);
    setFocusable(true);
    controls.bind(this);
    bar.bindMenuKey(this);
    registerKeyboardAction(
        event -> board.view().startKeyboard(), Act.stroke("ENTER"), WHEN_FOCUSED);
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
    if (black) {
      takeKeys();
    }
    Stream.of(getComponents()).forEach(part -> part.setVisible(!black));
    heading.setText(Language.say(presentation.heading()));
    progress.setText(Language.say(presentation.progress()));
    board.setDrawing(controls.isDrawing());
    text.show(now);
    score.show(now);
    bar.show(now, presentation);
    getAccessibleContext().setAccessibleName(black ? UI_PRESENT.say("blank") : text.spoken());
    revalidate();
    repaint();
  }

  @Override
  public void doLayout() {
    float unit = Math.max(0.5f, Math.min(getWidth() / 1024f, getHeight() / 768f));
    int gap = Math.round(16 * unit);
    int barHeight = bar.fit(unit, getWidth() - gap * 2);
    bar.setBounds(gap, getHeight() - barHeight - gap / 3, getWidth() - gap * 2, barHeight);
    int top = Math.round(48 * unit);
    heading.setFont(TextStyle.BODY.font().deriveFont(Font.BOLD, 24 * unit));
    progress.setFont(TextStyle.BODY.font().deriveFont(19 * unit));
    int right = Math.min(getWidth() / 2, progress.getPreferredSize().width + 2);
    progress.setBounds(getWidth() - gap - right, 0, right, top);
    heading.setBounds(gap, 0, getWidth() - gap * 3 - right, top);
    int width = getWidth() - gap * 2;
    int height = bar.getY() - top - gap / 3;
    text.setUnit(unit);
    if (width < height) {
      int side = height * 3 / 5;
      board.setBounds(gap, top, width, side);
      text.setBounds(gap, top + side + gap, width, height - side - gap);
    } else {
      int side = Math.min(board.widthAt(height), width * 63 / 100);
      board.setBounds(gap, top, side, height);
      text.setBounds(gap * 5 / 2 + side, top, width - side - gap * 3 / 2, height);
    }
    int counts = Math.round(40 * unit) * score.lines();
    text.setSize(text.getWidth(), text.getHeight() - counts);
    score.setBounds(text.getX(), text.getY() + text.getHeight(), text.getWidth(), counts);
    text.doLayout();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(black ? Color.BLACK : Tone.SURFACE.color());
    graphics.fillRect(0, 0, getWidth(), getHeight());
  }
}
