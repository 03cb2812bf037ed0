package org.whyboard.host.ui.present;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * A show on the screen: the board, and one large sentence beside it. Everything in it is sized from
 * its own size, so it looks the same on any display.
 */
final class StageView extends JPanel {
  private static final long serialVersionUID = 1L;

  /** Where a stage is shown. */
  enum Place {
    WINDOW,
    PROJECTOR,
    /** On the teacher's display, where it never goes blank. */
    DESK
  }

  private final transient Director director;
  private final Place place;
  private final PlainLabel heading = new PlainLabel("");
  private final PlainLabel progress = new PlainLabel("").styled(TextStyle.BODY, Tone.MUTED);
  private final transient StageBoard board;
  private final Card card;
  private final StageBar bar;
  private final transient Runnable unwatch;
  private boolean black;

  StageView(Director director, Controls controls, Place place) {
    super(null);
    this.director = director;
    this.place = place;
    board = new StageBoard(director);
    card = new Card(director, this::takeKeys);
    bar = new StageBar(director, controls, place);
    setName("stage");
    heading.setName("stage.heading");
    progress.setName("stage.progress");
    List.of(heading, progress, board.component(), card, bar).forEach(this::add);
    setFocusable(true);
    controls.bind(this);
    bar.bindMenuKey(this);
    registerKeyboardAction(event -> board.startKeyboard(), Act.stroke("ENTER"), WHEN_FOCUSED);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            takeKeys();
            director.chalk.setBlank(false);
          }
        });
    unwatch = director.watch(this::refresh);
    refresh();
  }

  /** Takes the focus, so that the arrow keys turn slides rather than move the board's cursor. */
  void takeKeys() {
    requestFocusInWindow();
  }

  void dispose() {
    unwatch.run();
    board.dispose();
  }

  private void refresh() {
    black = director.chalk.isBlank() && place != Place.DESK;
    if (black) {
      takeKeys();
    }
    Stream.of(getComponents()).forEach(part -> part.setVisible(!black));
    Cue cue = director.cue();
    if (cue != null) {
      heading.setText(Language.say(cue.heading()));
      progress.setText(Language.say(cue.progress()));
      board.show(cue);
    }
    card.refresh();
    bar.refresh();
    getAccessibleContext().setAccessibleName(black ? Messages.say("blank") : card.spoken());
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
    card.setUnit(unit);
    if (width < height) {
      int side = height * 3 / 5;
      board.component().setBounds(gap, top, width, side);
      card.setBounds(gap, top + side + gap, width, height - side - gap);
    } else {
      int side = Math.min(board.widthAt(height), width * 63 / 100);
      board.component().setBounds(gap, top, side, height);
      card.setBounds(gap * 5 / 2 + side, top, width - side - gap * 3 / 2, height);
    }
    card.doLayout();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(black ? Color.BLACK : Tone.SURFACE.color());
    graphics.fillRect(0, 0, getWidth(), getHeight());
  }
}
