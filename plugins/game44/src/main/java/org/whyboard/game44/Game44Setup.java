package org.whyboard.game44;

import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.BoardBuilder;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Look;
import org.whyboard.rules.Option;
import org.whyboard.rules.Position;
import org.whyboard.rules.Region;
import org.whyboard.rules.Settings;

/** The board and start position that the options choose. Both layouts are reconstructions. */
final class Game44Setup {
  static final Option LAYOUT = Option.choice("layout", "corners", "sides");
  static final Option ZONES = Option.cells("zones");
  static final Option HEMMED = Option.choice("hemmed", "draw", "pass");
  static final Option MOVE_LIMIT = Option.number("move-limit", 0, 0, 10_000);

  private static final String CORNERS =
      "black e1:b g1:b f2:b h2:b e3:b g3:b a1:r c1:r b2:r a3:r c3:r b4:r"
          + " b6:y d6:y a7:y c7:y b8:y d8:y g5:w f6:w h6:w g7:w f8:w h8:w";
  private static final String SIDES =
      "black c1:b e1:b g1:b d2:b f2:b e3:b a3:r a5:r a7:r b4:r b6:r c5:r"
          + " b8:y d8:y f8:y c7:y e7:y d6:y h2:w h4:w h6:w g3:w g5:w f4:w";

  private Game44Setup() {}

  static Position start(Settings settings) {
    boolean corners = settings.value(LAYOUT).equals("corners");
    BoardBuilder builder =
        Board.builder(8, 8)
            .checkered()
            .stacking()
            .look(Look.of(0xFAF8F2, 0xBCC1C7, 0xE8E6E0).withFarSidesPainted())
            .seat("black", 0x1E1E22, Direction.NORTH, 6)
            .seat("red", 0xC62828, Direction.EAST, 6)
            .seat("yellow", 0xF7C81E, Direction.SOUTH, 6)
            .seat("white", 0xFFFFFF, Direction.WEST, 6);
    List<Cell> zones =
        settings.cells(ZONES, builder.build(), corners ? "c5,d4,e5,f4" : "c3,d4,e5,f6");
    StringBuilder names = new StringBuilder();
    for (Cell zone : zones) {
      if (Math.min(zone.file(), zone.rank()) == 0 || Math.max(zone.file(), zone.rank()) == 7) {
        throw settings.reject("option.zones.edge", zone);
      }
      names.append(zone.name()).append(' ');
    }
    Board board = builder.region("zones", Region.Style.HAZARD, null, names.toString()).build();
    return board.position(corners ? CORNERS : SIDES);
  }
}
