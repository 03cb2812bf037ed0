package org.whyboard.host.export;

import java.awt.Dimension;
import java.util.List;
import java.util.Locale;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.SvgSprites;

/** Writes a drawing as an SVG file, in which captions stay text. */
final class SvgFile {
  private SvgFile() {}

  static String write(
      String title,
      Dimension size,
      List<Drawing.Panel> panels,
      List<Drawing.Caption> captions,
      Palette palette) {
    SvgSprites sprites = new SvgSprites();
    StringBuilder body = new StringBuilder();
    for (Drawing.Panel panel : panels) {
      Picture picture = new Picture(panel.scene(), palette);
      double scale = panel.box().getWidth() / picture.extent().getWidth();
      body.append(
          String.format(
              Locale.ROOT,
              "<g transform=\"translate(%.2f %.2f) scale(%.5f)\">",
              panel.box().getX() - picture.extent().getX() * scale,
              panel.box().getY() - picture.extent().getY() * scale,
              scale / SvgSprites.UNITS));
      body.append(sprites.draw(picture, "xlink:href"));
      body.append("</g>\n");
    }
    for (Drawing.Caption caption : captions) {
      body.append(
          String.format(
              Locale.ROOT,
              "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\" font-weight=\"%s\">%s</text>\n",
              caption.x(),
              caption.baseline(),
              caption.size(),
              caption.typeface() == Typeface.BOLD ? "bold" : "normal",
              Markup.escape(caption.line())));
    }
    return String.format(
        Locale.ROOT,
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
        width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" role="img" \
        stroke-linecap="round" stroke-linejoin="round" \
        font-family="DejaVu Sans, Verdana, sans-serif">
        <title>%3$s</title>
        <defs>%4$s</defs>
        <rect width="%1$d" height="%2$d" fill="#fff"/>
        %5$s</svg>
        """,
        size.width,
        size.height,
        Markup.escape(title),
        sprites.definitions(),
        body);
  }
}
