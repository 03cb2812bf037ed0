package org.whyboard.host.ui.review;

import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.awt.AWTEvent;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.review.Review;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.StandingsGraph;
import org.whyboard.host.store.Platform;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.board.SpokenView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The graph on the screen. The mouse and the keyboard move the board along it. */
final class GraphView extends SpokenView {
  private static final double BANDS_IN_EMS = 5.6;

  /** What a drawing was made from. It is made again only when one of these changes. */
  private record Drawn(Review review, Palette palette, int width, int em) {}

  private final IntConsumer goTo;
  private ReviewModel.Findings findings;
  private @Nullable Drawn drawn;
  private @Nullable StandingsGraph graph;
  private int shown;
  private boolean takesKeys;

  GraphView(ReviewModel.Findings findings, IntConsumer goTo) {
    super(Platform.current());
    this.findings = findings;
    this.goTo = goTo;
    setName("review.graph");
    setFocusable(true);
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    setToolTipText("");
    followMouse();
    bind("LEFT", () -> shown - 1);
    bind("RIGHT", () -> shown + 1);
    bind("HOME", () -> 0);
    bind("END", () -> review().plies());
    bind("PAGE_UP", () -> marked().filter(ply -> ply < shown).max().orElse(shown));
    bind("PAGE_DOWN", () -> marked().filter(ply -> ply > shown).min().orElse(shown));
    enableEvents(AWTEvent.FOCUS_EVENT_MASK);
  }

  private void followMouse() {
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            go(plyAt(event));
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            if (plyAt(event) != shown) {
              go(plyAt(event));
            }
          }
        };
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
  }

  private void bind(String key, IntSupplier ply) {
    registerKeyboardAction(event -> go(ply.getAsInt()), Act.stroke(key), WHEN_FOCUSED);
  }

  /** Away from the reviewed line, the keys go on stepping through what is on the board. */
  @Override
  protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int when, boolean down) {
    return takesKeys && super.processKeyBinding(key, event, when, down);
  }

  private void go(int ply) {
    shown = Math.max(0, Math.min(review().plies(), ply));
    goTo.accept(shown);
  }

  private Review review() {
    return findings.review();
  }

  private IntStream marked() {
    return review().verdicts().stream().mapToInt(Verdict::ply);
  }

  private int plyAt(MouseEvent event) {
    return graph().plyAt(event.getX(), event.getY());
  }

  /** Shows findings, and the ply that the board is at or has branched from. */
  void show(ReviewModel.Findings latest, int ply, boolean onLine) {
    findings = latest;
    shown = ply;
    takesKeys = onLine;
    announce(describe(ply));
    repaint();
  }

  private String describe(int ply) {
    String move = ply == 0 ? UI_REVIEW.say("graph.start") : Moments.name(review().nodes().get(ply));
    return review().verdicts().stream()
        .filter(verdict -> verdict.ply() == ply)
        .map(verdict -> move + verdict.mark() + " " + Language.say(verdict.headline()))
        .findFirst()
        .orElse(move);
  }

  @Override
  public String getToolTipText(MouseEvent event) {
    return PlainLabel.literal(describe(plyAt(event)));
  }

  private StandingsGraph graph() {
    int em = TextStyle.SMALL.font().getSize();
    int width = getWidth() > 0 ? getWidth() : 18 * em;
    Drawn wanted = new Drawn(review(), ScreenPalette.palette(), width, em);
    if (graph == null || !wanted.equals(drawn)) {
      drawn = wanted;
      graph =
          new StandingsGraph(
              review(), findings.sides(), wanted.palette, width, BANDS_IN_EMS * em, em);
    }
    return graph;
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(1, (int) Math.ceil(graph().height()));
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  /** The key takes more lines when there is less room. */
  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean rewrapped = width != getWidth();
    super.setBounds(x, y, width, height);
    if (rewrapped && getPreferredSize().height != height) {
      SwingUtilities.invokeLater(this::revalidate);
    }
  }

  @Override
  protected void processFocusEvent(FocusEvent event) {
    super.processFocusEvent(event);
    repaint();
  }

  @Override
  protected void paintComponent(Graphics g) {
    graph().paint((Graphics2D) g, shown);
    if (isFocusOwner()) {
      g.setColor(Tone.ACCENT.color());
      g.drawRoundRect(0, 0, getWidth() - 1, getHeight() - 1, 6, 6);
    }
  }

  @Override
  protected String spokenName() {
    return UI_REVIEW.say("graph");
  }
}
