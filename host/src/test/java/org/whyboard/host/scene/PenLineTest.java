package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PenLineTest {
  /** Draws with one grey for every pen, so that only the pattern is left. */
  private static int[] grey(Sprite sprite) {
    BufferedImage image = new BufferedImage(200, 200, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, 200, 200);
    sprite.figure().paint(graphics, 40, 100, 60);
    graphics.dispose();
    return image.getRaster().getPixels(0, 0, 200, 200, (int[]) null);
  }

  private static void assertAllDiffer(Function<Overlay.Pen, Sprite> drawing) {
    List<int[]> pictures =
        Stream.of(Overlay.Pen.values()).map(drawing).map(PenLineTest::grey).toList();
    for (int i = 0; i < pictures.size(); i++) {
      int[] one = pictures.get(i);
      long ink = IntStream.of(one).filter(value -> value < 200).count();
      for (int[] other : pictures.subList(0, i)) {
        assertThat(
                IntStream.range(0, one.length)
                    .filter(at -> Math.abs(one[at] - other[at]) > 60)
                    .count())
            .isGreaterThan(ink / 8);
      }
    }
  }

  @Test
  void ringsDifferWithoutColour() {
    assertAllDiffer(pen -> new RingSprite(pen, Color.GRAY, false, Palette.LIGHT));
  }

  @ParameterizedTest
  @CsvSource({"STRAIGHT, 1", "STRAIGHT, 2", "ARCHED, 2"})
  void arrowsDifferWithoutColourEvenBetweenNeighbours(ArrowSprite.Style style, int length) {
    assertAllDiffer(pen -> new ArrowSprite(style, length, 0, 1, 1, 1, Color.GRAY, pen));
  }
}
