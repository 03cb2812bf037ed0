package org.whyboard.host.scene;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** One frame of an animation at 1920x1080, in software, with a pile 24 high on every square. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
public class PaintBenchmark {
  private static final Rectangle SCREEN = new Rectangle(1920, 1080);

  /** Without the cache, this is what the first frame after a resize costs. */
  @Param({"true", "false"})
  public boolean cached;

  private final BufferedImage image = new BufferedImage(1920, 1080, BufferedImage.TYPE_INT_RGB);
  private final Board board = TestGames.referee("game44").board();
  private final Scene scene = crowded(board);
  private Painter painter = Painter.of(Palette.LIGHT);
  private int frame;

  private static Scene crowded(Board board) {
    Random random = new Random(1);
    Position position = Position.empty(board);
    for (Cell cell : board.cells()) {
      List<Piece> pieces = new ArrayList<>();
      for (int i = 0; i < 24; i++) {
        Seat seat = board.seats().get(random.nextInt(4));
        pieces.add(random.nextBoolean() ? seat.plain() : seat.special());
      }
      position = position.with(cell, Pile.of(pieces));
    }
    return Scene.of(position)
        .with(new Overlay.Trail(Overlay.Way.JUMP, board.path("a1xc3xe5")))
        .mark(Overlay.Mark.FOCUS, board.cell("d4"));
  }

  @Setup
  public void choosePainter() {
    painter = cached ? Painter.forScreen(Palette.LIGHT) : Painter.of(Palette.LIGHT);
  }

  @Benchmark
  public BufferedImage frame() {
    double along = frame++ % 100 / 25.0;
    Graphics2D graphics = image.createGraphics();
    graphics.clearRect(0, 0, SCREEN.width, SCREEN.height);
    painter.paint(graphics, scene.lifting(board.cell("a1"), along, along), SCREEN);
    graphics.dispose();
    return image;
  }
}
