package org.whyboard.packaging;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.whyboard.host.ui.app.AppIcon;

/** Writes the application's icon in each platform's format. All three can wrap one PNG. */
final class Icons {
  private static final int SIZE = 256;

  private Icons() {}

  static Path write(Platform platform, Path folder) throws IOException {
    ByteArrayOutputStream image = new ByteArrayOutputStream();
    ImageIO.write(AppIcon.image(SIZE), "png", image);
    byte[] png = image.toByteArray();
    return switch (platform) {
      case LINUX -> Files.write(folder.resolve("icon.png"), png);
      case WINDOWS -> Files.write(folder.resolve("icon.ico"), ico(png));
      case MAC -> Files.write(folder.resolve("icon.icns"), icns(png));
    };
  }

  private static byte[] ico(byte[] png) {
    int header = 22;
    ByteBuffer ico = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
    ico.putShort((short) 0).putShort((short) 1).putShort((short) 1);
    // A width and height of 0 mean 256; then no palette, one plane and 32 bits a pixel.
    ico.putInt(0).putShort((short) 1).putShort((short) 32);
    return ico.putInt(png.length).putInt(header).put(png).array();
  }

  private static byte[] icns(byte[] png) {
    ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
    icns.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(icns.capacity());
    icns.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length);
    return icns.put(png).array();
  }
}
