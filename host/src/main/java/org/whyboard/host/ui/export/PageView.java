package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** Shows one page of a preview as large as fits or, while there is none, a sentence. */
final class PageView extends JPanel {
  private final PlainText message = new PlainText("");
  private @Nullable BufferedImage page;
  private @Nullable Image shrunk;
  private int shrunkWidth;

  PageView() {
    super(new MigLayout("insets 40, fill"));
    setName("export.preview");
    getAccessibleContext().setAccessibleName(UI_EXPORT.say("preview"));
    setPreferredSize(UIScale.scale(new Dimension(500, 590)));
    add(message, "growx, wmin 0");
  }

  void showPage(BufferedImage image) {
    change(image, "");
  }

  void showMessage(Text text) {
    change(null, Language.say(text));
  }

  private void change(@Nullable BufferedImage image, String words) {
    page = image;
    shrunk = null;
    message.setText(words);
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(Tone.MUTED.wash());
    graphics.fillRect(0, 0, getWidth(), getHeight());
    if (page == null) {
      return;
    }
    double border = UIScale.scale(20);
    double scale =
        Math.min(
            (getWidth() - border) / page.getWidth(), (getHeight() - border) / page.getHeight());
    int width = Math.max(1, (int) (page.getWidth() * scale));
    int height = Math.max(1, (int) (page.getHeight() * scale));
    int pixels = (int) Math.ceil(width * ((Graphics2D) graphics).getTransform().getScaleX());
    if (shrunk == null || shrunkWidth != pixels) {
      shrunk = shrink(page, pixels);
      shrunkWidth = pixels;
    }
    graphics.drawImage(
        shrunk, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height, null);
  }

  /** Halves the size at most in each pass, since one big step would drop thin lines. */
  private static BufferedImage shrink(BufferedImage image, int wanted) {
    int width = Math.max(wanted, image.getWidth() / 2);
    int height = Math.max(1, image.getHeight() * width / image.getWidth());
    BufferedImage smaller = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = smaller.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(image, 0, 0, width, height, null);
    graphics.dispose();
    return width == wanted ? smaller : shrink(smaller, wanted);
  }
}
