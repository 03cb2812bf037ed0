package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;

class DrawingTest {
  private static Drawing strip(String title, Moment moment) {
    return Drawing.strip(title, moment.state().referee(), moment.steps(), null, Palette.LIGHT);
  }

  @Test
  void aPngShowsThePieces() throws IOException {
    Position position = TestGames.referee("game44").board().position("red b4:r");
    byte[] png = Drawing.diagram(Scene.of(position), Palette.LIGHT).png();
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    Rectangle2D b4 =
        Geometry.of(Scene.of(position), new Rectangle(12, 12, 1200, 1200))
            .bounds(position.board().cell("b4"));
    int onThePiece = image.getRGB((int) b4.getCenterX(), (int) (b4.getY() + b4.getHeight() * 0.73));
    assertThat(onThePiece & 0xFFFFFF).isEqualTo(position.toMove().colour());
  }

  @Test
  void aStripIsWellFormedSvgWithABoardForEachStepAndTextThatStaysText() throws Exception {
    Moment moment = Moment.of(Samples.played("outwit", 1).at(1));
    byte[] svg = strip("<script>&\u0001", moment).svg();
    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg));
    assertThat(document.getElementsByTagName("script").getLength()).isZero();
    assertThat(document.getElementsByTagName("text").item(0).getTextContent())
        .isEqualTo("<script>&");
    assertThat(
            Pattern.compile("href=\"#s0\"")
                .matcher(new String(svg, StandardCharsets.UTF_8))
                .results())
        .hasSize(moment.steps().size() + 1);
  }

  @Test
  void theStartHasNoStrip() {
    Moment start = Moment.of(Samples.played("outwit", 0).root());
    assertThatThrownBy(() -> strip("", start)).isInstanceOf(InputException.class);
  }
}
