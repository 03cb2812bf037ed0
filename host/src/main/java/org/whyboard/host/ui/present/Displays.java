package org.whyboard.host.ui.present;

import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Key;

/**
 * Which display the class watches, and which one, if any, only the teacher sees.
 *
 * @param teacher null wherever it is not certain that the class cannot see it
 */
public record Displays(Display projector, @Nullable Display teacher) {
  /** The id of the display that the teacher chose, or "" to leave the choice to Whyboard. */
  static final Key<String> CHOSEN = Key.text("present.display", "");

  /** A screen. Without a device, it is an area that a plain window covers. */
  public record Display(String id, Rectangle bounds, @Nullable GraphicsDevice device) {}

  /** Returns the connected displays, the computer's own first. */
  public static List<Display> connected() {
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    GraphicsDevice own = environment.getDefaultScreenDevice();
    return Stream.of(environment.getScreenDevices())
        .sorted(Comparator.comparing(device -> !device.equals(own)))
        .map(one -> new Display(one.getIDstring(), one.getDefaultConfiguration().getBounds(), one))
        .toList();
  }

  /** Takes the chosen display for the class, or else the first that is not the computer's own. */
  static Displays choose(List<Display> all, String chosen) {
    Display own = all.get(0);
    Display projector =
        all.stream()
            .filter(display -> display.id.equals(chosen))
            .findFirst()
            .orElseGet(() -> Objects.requireNonNullElse(apartFrom(own, all), own));
    return new Displays(projector, apartFrom(projector, all));
  }

  /** Displays that overlap mirror each other. */
  private static @Nullable Display apartFrom(Display one, List<Display> all) {
    return all.stream()
        .filter(other -> !other.bounds.intersects(one.bounds))
        .findFirst()
        .orElse(null);
  }
}
