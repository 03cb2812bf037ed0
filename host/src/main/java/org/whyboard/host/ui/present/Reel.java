package org.whyboard.host.ui.present;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Slides that are read one after another. */
record Reel(List<Slide> slides, int index, @Nullable Activity before) implements Activity {
  /** Starts a reel that leads back to an earlier activity, or returns null if it is empty. */
  static @Nullable Reel of(List<Slide> slides, @Nullable Activity before) {
    return slides.isEmpty() ? null : new Reel(slides, 0, before);
  }

  @Override
  public Slide slide() {
    return slides.get(index);
  }

  @Override
  public @Nullable Activity next() {
    return index + 1 < slides.size() ? new Reel(slides, index + 1, before) : null;
  }

  @Override
  public @Nullable Activity back() {
    return index > 0 ? new Reel(slides, index - 1, before) : before;
  }
}
