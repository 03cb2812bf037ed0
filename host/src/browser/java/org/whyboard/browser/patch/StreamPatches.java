package org.whyboard.browser.patch;

import java.util.HashSet;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What TeaVM's streams lack or get wrong. */
public final class StreamPatches {
  private StreamPatches() {}

  @Replaces(Stream.class)
  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }

  /** TeaVM forgets what it has seen between the parts of a flatMap or a concat. */
  @Replaces(Stream.class)
  public static <T> Stream<T> distinct(Stream<T> stream) {
    return stream.filter(new HashSet<T>()::add);
  }

  /** TeaVM leaves out the separators after empty parts at the start. */
  @Replaces(Collectors.class)
  public static Collector<CharSequence, ?, String> joining(
      CharSequence separator, CharSequence prefix, CharSequence suffix) {
    return Collectors.collectingAndThen(
        Collectors.toList(),
        (List<CharSequence> parts) -> prefix + String.join(separator, parts) + suffix);
  }
}
