package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.CellNames;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.scene.Sprite;
import org.whyboard.host.scene.SvgSprites;
import org.whyboard.host.scene.Timeline;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** The painter's part of a screen. Its SVG holds only outlines, and never anybody's text. */
final class Pictures {
  private static final int FRAME_MILLIS = 33;
  private static final int PIECES_PER_COLUMN = 8;

  /** How wide a piece is beside a line of text, in letters. */
  private static final double PIECE_EMS = 3;

  private final SvgSprites sprites = new SvgSprites();

  /** Returns the sprites that no earlier screen has had. */
  String definitions() {
    return sprites.definitions();
  }

  JsonBuilder board(Snapshot now) {
    Scene scene = Scenes.of(now);
    Picture picture = new Picture(scene, Palette.LIGHT);
    Selection held = now.selection();
    List<JsonBuilder> cells = new ArrayList<>();
    for (Cell cell : scene.board().cells()) {
      Rectangle2D square = picture.square(cell);
      boolean target = held != null && held.targets().contains(cell);
      cells.add(
          new JsonBuilder()
              .text("name", cell.name())
              .number("x", units(square.getX()))
              .number("y", units(square.getY()))
              .flag("piece", !scene.position().isEmpty(cell))
              .words("label", CellNames.of(scene, now.referee(), cell))
              .text(
                  "state", held != null && held.cell() == cell ? "held" : target ? "target" : ""));
    }
    return new JsonBuilder()
        .numbers("box", box(picture.extent()))
        .number("cell", SvgSprites.UNITS)
        .text("picture", draw(picture))
        .parts("cells", cells);
  }

  /** The frames are all made at once, so that the computer can think while they are played. */
  JsonBuilder animation(Timeline timeline, int millis, @Nullable Seat viewpoint) {
    List<String> frames = new ArrayList<>();
    for (int at = 0; at < millis; at += FRAME_MILLIS) {
      Scene frame = timeline.at((double) at * timeline.millis() / millis);
      frames.add(draw(new Picture(frame.turnedTo(viewpoint), Palette.LIGHT)));
    }
    return new JsonBuilder().number("millis", FRAME_MILLIS).texts("frames", frames);
  }

  /** Returns what is drawn under a piece that has been picked up from a cell. */
  String held(Board board, Cell cell) {
    Scene empty = Scene.of(Position.empty(board));
    List<Sprite.Placed> parts =
        new ArrayList<>(
            new Picture(empty.mark(Overlay.Mark.SELECTED, cell), Palette.LIGHT).parts());
    parts.removeAll(new Picture(empty, Palette.LIGHT).parts());
    return sprites.draw(parts, "href");
  }

  /** Returns a board that is only looked at. */
  String diagram(Scene scene) {
    Picture picture = new Picture(scene, Palette.LIGHT);
    return element(picture.extent(), "", draw(picture));
  }

  static String seat(Snapshot now, Seat seat) {
    Figure figure = new Figures(now.referee().board(), now.viewpoint(), Palette.LIGHT).seat(seat);
    return element(figure.bounds(), "", SvgSprites.paths(figure));
  }

  static List<JsonBuilder> piles(Referee referee, List<PileChange> changes) {
    return changes.stream().map(change -> pile(referee, change)).toList();
  }

  private static JsonBuilder pile(Referee referee, PileChange change) {
    JsonBuilder pile =
        new JsonBuilder()
            .text("cell", change.to().name())
            .text("after", pile(referee, change.after(), change.prisoners()));
    Text after = pieces(referee, change.after());
    if (!change.differs()) {
      return pile.text("text", "").words("label", PAGE.text("pile.still", change.to(), after));
    }
    Text before = pieces(referee, change.before());
    return pile.text("before", pile(referee, change.before(), 0))
        .text("text", Language.say(change.text(referee)))
        .words("label", PAGE.text("pile.changed", change.from(), before, change.to(), after));
  }

  private static Text pieces(Referee referee, Pile pile) {
    return PAGE.text("pile.pieces", pile.height(), CellNames.pieces(referee, pile));
  }

  /** It has a width of its own, so that a piece is the same size in every pile. */
  private static String pile(Referee referee, Pile pile, int taken) {
    Figure figure =
        new Figures(referee.board(), null, Palette.LIGHT).pile(pile, PIECES_PER_COLUMN, taken);
    Rectangle2D bounds = figure.bounds();
    double ems = Math.round(bounds.getWidth() * PIECE_EMS * 100) / 100.0;
    return element(bounds, " width=\"" + ems + "em\"", SvgSprites.paths(figure));
  }

  private String draw(Picture picture) {
    return sprites.draw(picture, "href");
  }

  private static String element(Rectangle2D bounds, String size, String content) {
    String box = box(bounds).stream().map(String::valueOf).collect(Collectors.joining(" "));
    return "<svg aria-hidden=\"true\" fill=\"none\" stroke-linecap=\"round\""
        + (" stroke-linejoin=\"round\" viewBox=\"" + box + "\"" + size + ">" + content + "</svg>");
  }

  private static List<Integer> box(Rectangle2D box) {
    return Stream.of(box.getX(), box.getY(), box.getWidth(), box.getHeight())
        .map(Pictures::units)
        .toList();
  }

  private static int units(double cells) {
    return (int) SvgSprites.units(cells);
  }
}
