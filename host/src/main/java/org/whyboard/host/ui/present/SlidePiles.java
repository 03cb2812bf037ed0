package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.play.PileExhibit;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** The piles that a slide is about, each before and after, as large as there is room for. */
final class SlidePiles extends JLabel {
  private static final int PER_COLUMN = 12;

  // In multiples of a piece's width.
  private static final double ARROW = 0.42;
  private static final double BETWEEN = 0.3;

  // On a screen that is 768 high.
  private static final int WIDEST_PIECE = 190;
  private static final int CAPTION = 34;
  private static final int GAP = 10;

  private record Side(String caption, Pile pile, int taken, Rectangle2D size) {}

  /** The rows of piles, and the width of a piece in them. */
  private record Grid(List<List<List<Side>>> rows, double piece) {}

  /** Each pile's sides: before and after, or only as it is. */
  private final List<List<Side>> piles = new ArrayList<>();

  /** What became of each pile, or nothing. */
  private final List<String> notes = new ArrayList<>();

  private @Nullable Board board;
  private float unit = 1;

  SlidePiles() {
    setName("slide.piles");
  }

  void setUnit(float size) {
    unit = size;
  }

  boolean isEmpty() {
    return piles.isEmpty();
  }

  void show(Snapshot now, Slide slide) {
    piles.clear();
    notes.clear();
    board = now.referee().board();
    Figures figures = new Figures(board, null, ScreenPalette.palette());
    List<PileChange> changes = PileExhibit.of(now, slide);
    // Other slides say it in the rules' own words, and more piles need all the room.
    boolean noted =
        changes.size() <= 2 && (slide.voice() == Voice.MOVE || slide.voice() == Voice.COMMENT);
    for (PileChange change : changes) {
      if (change.differs()) {
        String before = UI_PRESENT.say("pile.before", change.from());
        String after = UI_PRESENT.say("pile.after", change.to());
        piles.add(
            List.of(
                side(figures, before, change.before(), 0),
                side(figures, after, change.after(), change.prisoners())));
        notes.addAll(noted ? List.of(Language.say(change.text(now.referee()))) : List.of());
      } else {
        piles.add(List.of(side(figures, change.to().name(), change.after(), 0)));
      }
    }
    getAccessibleContext().setAccessibleName(describe(now.referee()));
  }

  private static Side side(Figures figures, String caption, Pile pile, int taken) {
    return new Side(caption, pile, taken, figures.pile(pile, PER_COLUMN, taken).bounds());
  }

  private String describe(Referee referee) {
    return piles.stream()
        .flatMap(List::stream)
        .map(
            side -> {
              List<Text> pieces = side.pile.pieces().stream().map(referee::name).toList();
              return UI_PRESENT.say("pile.spoken", side.caption, pieces.size(), pieces);
            })
        .collect(Collectors.joining(" "));
  }

  /** Returns the least height in which pieces get a share of the width that they could have. */
  int heightAt(int width, float share) {
    double wanted = grid(fewestColumns(), width, Double.MAX_VALUE).piece * share;
    double least = piles.isEmpty() ? 0 : Double.MAX_VALUE;
    for (int columns = fewestColumns(); columns <= piles.size(); columns++) {
      Grid grid = grid(columns, width, Double.MAX_VALUE);
      if (grid.piece >= wanted) {
        least = Math.min(least, slabs(grid.rows) * wanted + captions(grid.rows));
      }
    }
    return (int) Math.ceil(least);
  }

  /** Returns how wide a piece is drawn now. */
  double pieceWidth() {
    return best().piece;
  }

  private Grid best() {
    Grid best = grid(fewestColumns(), getWidth(), getHeight());
    for (int columns = fewestColumns() + 1; columns <= piles.size(); columns++) {
      Grid other = grid(columns, getWidth(), getHeight());
      best = other.piece > best.piece ? other : best;
    }
    return best;
  }

  private Grid grid(int columns, double width, double height) {
    List<List<List<Side>>> rows = new ArrayList<>();
    for (int i = 0; i < piles.size(); i += columns) {
      rows.add(piles.subList(i, Math.min(piles.size(), i + columns)));
    }
    double across = columns * (pileWidth() + BETWEEN) - BETWEEN;
    double fits = Math.min((width - 2) / across, (height - captions(rows)) / slabs(rows));
    return new Grid(rows, Math.max(1, Math.min(WIDEST_PIECE * unit, fits)));
  }

  private double sideWidth() {
    return piles.stream().flatMap(List::stream).mapToDouble(s -> s.size.getWidth()).max().orElse(1);
  }

  private boolean showsChange() {
    return piles.stream().anyMatch(sides -> sides.size() > 1);
  }

  /** Single piles above one another would look like one tall pile. */
  private int fewestColumns() {
    return showsChange() ? 1 : Math.max(1, Math.min(piles.size(), 4));
  }

  private double pileWidth() {
    return showsChange() ? sideWidth() * 2 + ARROW : sideWidth();
  }

  private static double tallest(List<List<Side>> row) {
    return row.stream().flatMap(List::stream).mapToDouble(s -> s.size.getHeight()).max().orElse(0);
  }

  private static double slabs(List<List<List<Side>>> rows) {
    return rows.stream().mapToDouble(SlidePiles::tallest).sum();
  }

  private double captions(List<List<List<Side>>> rows) {
    return rows.size() * underRow() - GAP * unit;
  }

  private double underRow() {
    return (CAPTION * (notes.isEmpty() ? 1 : 2) + GAP) * unit;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (board == null || piles.isEmpty()) {
      return;
    }
    Graphics2D g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    Figures figures = new Figures(board, null, ScreenPalette.palette());
    Grid grid = best();
    double side = sideWidth() * grid.piece;
    Stream<String> captions = piles.stream().flatMap(List::stream).map(Side::caption);
    g.setFont(fitted(captions, TextStyle.BODY, side + BETWEEN * grid.piece * 0.6));
    Iterator<String> note = notes.iterator();
    double floor = 0;
    for (List<List<Side>> row : grid.rows) {
      floor += tallest(row) * grid.piece;
      double x = 1;
      for (List<Side> sides : row) {
        paintSide(g, figures, sides.get(0), x, floor, grid.piece);
        if (sides.size() > 1) {
          paintArrow(g, x + side, floor, grid.piece);
          paintSide(g, figures, sides.get(1), x + side + ARROW * grid.piece, floor, grid.piece);
        }
        if (note.hasNext()) {
          paintNote(g, note.next(), x, floor, pileWidth() * grid.piece);
        }
        x += (pileWidth() + BETWEEN) * grid.piece;
      }
      floor += underRow();
    }
    g.dispose();
  }

  private void paintNote(Graphics2D graphics, String note, double x, double floor, double width) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setFont(fitted(notes.stream(), TextStyle.STRONG, width));
    g.setColor(Tone.ACCENT.color());
    double left = x + (width - g.getFontMetrics().stringWidth(note)) / 2;
    FlatUIUtils.drawString(this, g, note, (int) left, (int) (floor + CAPTION * 1.7 * unit));
    g.dispose();
  }

  private Font fitted(Stream<String> lines, TextStyle weight, double room) {
    Font font = weight.at(24 * unit);
    int widest = lines.mapToInt(getFontMetrics(font)::stringWidth).max().orElse(1);
    return font.deriveFont((float) Math.max(1, font.getSize2D() * Math.min(1, room / widest)));
  }

  private void paintSide(
      Graphics2D g, Figures figures, Side side, double x, double floor, double piece) {
    double width = sideWidth() * piece;
    double height = side.size.getHeight() * piece;
    Figure figure = figures.pile(side.pile, PER_COLUMN, side.taken);
    figure.paint(g, new Rectangle2D.Double(x, floor - height, width, height));
    double left = x + (width - g.getFontMetrics().stringWidth(side.caption)) / 2;
    g.setColor(Tone.TEXT.color());
    FlatUIUtils.drawString(
        this,
        g,
        side.caption,
        (int) Math.max(0, left),
        (int) floor + g.getFont().getSize() * 9 / 8);
  }

  private static void paintArrow(Graphics2D g, double x, double floor, double piece) {
    double y = floor - 0.15 * piece;
    double tip = x + ARROW * 0.8 * piece;
    double barb = 0.09 * piece;
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(x + ARROW * 0.2 * piece, y);
    arrow.lineTo(tip, y);
    arrow.moveTo(tip - barb, y - barb);
    arrow.lineTo(tip, y);
    arrow.lineTo(tip - barb, y + barb);
    g.setColor(Tone.ACCENT.color());
    g.setStroke(new BasicStroke((float) piece / 26, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(arrow);
  }
}
