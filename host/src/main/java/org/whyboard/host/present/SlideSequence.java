package org.whyboard.host.present;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;

/** Slides that are read one after another. */
record SlideSequence(List<Slide> slides, int index, @Nullable Activity before) implements Activity {
  /** Starts a sequence that leads back to an earlier activity, or returns null if it is empty. */
  static @Nullable SlideSequence of(List<Slide> slides, @Nullable Activity before) {
    return slides.isEmpty() ? null : new SlideSequence(slides, 0, before);
  }

  @Override
  public Slide slide() {
    return slides.get(index);
  }

  @Override
  public @Nullable Activity next(Job job) {
    return index + 1 < slides.size() ? new SlideSequence(slides, index + 1, before) : null;
  }

  @Override
  public @Nullable Activity back() {
    return index > 0 ? new SlideSequence(slides, index - 1, before) : before;
  }
}
