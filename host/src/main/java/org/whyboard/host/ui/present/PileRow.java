package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** The piles that a slide is about, drawn large with every piece, in games that have piles. */
final class PileRow extends JLabel {
  private static final int PER_COLUMN = 8;

  private record Exhibit(String caption, Pile pile) {}

  private final List<Exhibit> exhibits = new ArrayList<>();
  private @Nullable Board board;
  private float unit = 1;

  PileRow() {
    setName("slide.piles");
  }

  void setUnit(float size) {
    unit = size;
  }

  boolean isEmpty() {
    return exhibits.isEmpty();
  }

  void show(Snapshot now, Slide slide) {
    exhibits.clear();
    board = now.referee().board();
    Step step = slide.step() == Slide.WHOLE_MOVE ? null : now.steps().get(slide.step());
    Cell inspected = now.inspected();
    if (inspected != null) {
      exhibits.add(new Exhibit(inspected.name(), now.position().pile(inspected)));
    } else if (board.isStacking() && step != null) {
      exhibit(step);
    } else if (board.isStacking() && (slide.voice() == Voice.STEP || slide.voice() == Voice.LINE)) {
      PileChange.of(now.steps()).stream()
          .filter(PileChange::changesHands)
          .limit(2)
          .forEach(this::exhibit);
    } else if (board.isStacking() && slide.scene().position().equals(slide.state().position())) {
      for (Overlay overlay : slide.scene().overlays()) {
        if (overlay instanceof Overlay.Marked marked && marked.mark() == Overlay.Mark.FOCUS) {
          Pile pile = slide.scene().position().pile(marked.cell());
          if (pile.height() > 1) {
            exhibits.add(new Exhibit(marked.cell().name(), pile));
          }
        }
      }
    }
    getAccessibleContext().setAccessibleName(describe(slide.state().referee()));
  }

  private void exhibit(PileChange change) {
    exhibits.add(new Exhibit(UI_PRESENT.say("pile.before", change.from()), change.before()));
    exhibits.add(new Exhibit(UI_PRESENT.say("pile.after", change.to()), change.after()));
  }

  private void exhibit(Step step) {
    List<Cell> cells = step.cells();
    List<Movement> movements = step.movements();
    if (movements.isEmpty()) {
      if (!cells.isEmpty() && step.direction() == null) {
        exhibits.add(new Exhibit(cells.get(0).name(), step.after().pile(cells.get(0))));
      }
    } else if (!movesWholePile(movements.get(0))) {
      Cell cell = cells.get(0);
      exhibits.add(new Exhibit(UI_PRESENT.say("pile.before", cell), step.before().pile(cell)));
      for (Cell changed : cells) {
        exhibits.add(
            new Exhibit(UI_PRESENT.say("pile.after", changed), step.after().pile(changed)));
      }
    }
  }

  /** A pile that only goes to another cell is plain to see on the board. */
  private static boolean movesWholePile(Movement top) {
    return top.from() != null && top.to() != null && top.from() != top.to() && top.toDepth() == 0;
  }

  private String describe(Referee referee) {
    List<String> lines = new ArrayList<>();
    for (Exhibit exhibit : exhibits) {
      List<Text> pieces = exhibit.pile.pieces().stream().map(referee::name).toList();
      lines.add(UI_PRESENT.say("pile.spoken", exhibit.caption, pieces.size(), pieces));
    }
    return String.join(" ", lines);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (board == null || exhibits.isEmpty()) {
      return;
    }
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    Figures figures = new Figures(board, null, ScreenPalette.palette());
    List<Figure> drawn = exhibits.stream().map(one -> figures.pile(one.pile, PER_COLUMN)).toList();
    // A pile that stands alone is what the class has asked to see.
    double size = exhibits.size() == 1 ? 1.7 : 1;
    double slot = Math.min(getWidth() / (double) exhibits.size(), 150 * size * unit);
    double floor = getHeight() - 30 * unit;
    double scale = 90 * size * unit;
    Font font = TextStyle.BODY.font().deriveFont(20 * unit);
    int widest = 1;
    for (int i = 0; i < drawn.size(); i++) {
      Rectangle2D box = drawn.get(i).bounds();
      scale = Math.min(scale, Math.min(slot * 0.85 / box.getWidth(), floor / box.getHeight()));
      widest = Math.max(widest, g.getFontMetrics(font).stringWidth(exhibits.get(i).caption));
    }
    g.setFont(font.deriveFont((float) (font.getSize2D() * Math.min(1, slot * 0.92 / widest))));
    g.setColor(Tone.TEXT.color());
    double tallest = drawn.stream().mapToDouble(one -> one.bounds().getHeight()).max().orElse(0);
    floor = Math.min(floor, tallest * scale);
    for (int i = 0; i < drawn.size(); i++) {
      double height = drawn.get(i).bounds().getHeight() * scale;
      drawn.get(i).paint(g, new Rectangle2D.Double(slot * i, floor - height, slot, height));
      String caption = exhibits.get(i).caption;
      double left = slot * i + (slot - g.getFontMetrics().stringWidth(caption)) / 2;
      g.drawString(caption, (float) left, (float) floor + 24 * unit);
    }
    g.dispose();
  }
}
