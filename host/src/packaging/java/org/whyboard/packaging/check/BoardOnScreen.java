package org.whyboard.packaging.check;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Fails unless the screen shows a board: the main colours of its diagram, and plenty of each. */
public final class BoardOnScreen {
  private static final int COLOURS = 4;
  private static final int LEAST_PIXELS = 3000;

  private BoardOnScreen() {}

  /** Takes the diagram on standard input, and the file in which to leave a screenshot. */
  public static void main(String[] arguments) throws IOException, AWTException {
    Rectangle all = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    BufferedImage screen = new Robot().createScreenCapture(all);
    ImageIO.write(screen, "png", new File(arguments[0]));
    Map<Integer, Long> shown = count(screen);
    boolean painted =
        count(ImageIO.read(System.in)).entrySet().stream()
            .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
            .limit(COLOURS)
            .allMatch(colour -> shown.getOrDefault(colour.getKey(), 0L) >= LEAST_PIXELS);
    System.exit(painted ? 0 : 1);
  }

  private static Map<Integer, Long> count(BufferedImage image) {
    int width = image.getWidth();
    return Arrays.stream(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .boxed()
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }
}
