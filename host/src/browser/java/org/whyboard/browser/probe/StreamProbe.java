package org.whyboard.browser.probe;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs random pipelines, since TeaVM's stages go wrong only after certain others. */
final class StreamProbe {
  /** Has ties, which show whether an order is kept. */
  private static final Comparator<Integer> ROUGHLY = Comparator.comparingInt(item -> item / 3);

  private StreamProbe() {}

  static void run(Random random) {
    List<Integer> items = draw(random, 7, 9);
    List<Integer> stages = draw(random, 4, 11);
    int end = random.nextInt(7);
    Stream<Integer> stream = items.stream();
    for (int stage : stages) {
      stream = stage(stream, stage, items);
    }
    LibraryProbe.print("stream", items, stages, end, end(stream, end));
  }

  private static List<Integer> draw(Random random, int lengths, int bound) {
    return IntStream.range(0, random.nextInt(lengths))
        .mapToObj(any -> random.nextInt(bound))
        .toList();
  }

  private static Stream<Integer> stage(Stream<Integer> stream, int kind, List<Integer> items) {
    return switch (kind) {
      case 0 -> stream.filter(item -> item % 2 == 0);
      case 1 -> stream.flatMap(item -> items.stream().filter(other -> other < item));
      case 2 -> stream.flatMap(item -> Stream.ofNullable(item > 3 ? item : null));
      case 3 -> stream.limit(3);
      case 4 -> stream.skip(2);
      case 5 -> stream.distinct();
      case 6 -> stream.sorted(ROUGHLY.reversed());
      case 7 -> stream.takeWhile(item -> item < 6);
      case 8 -> stream.dropWhile(item -> item < 4);
      case 9 -> Stream.concat(stream, items.stream());
      default -> stream.mapToInt(item -> item + 1).boxed();
    };
  }

  private static Object end(Stream<Integer> stream, int kind) {
    return switch (kind) {
      case 0 -> stream.toList();
      case 1 -> stream.findFirst().orElse(-1);
      case 2 -> stream.count();
      case 3 -> stream.anyMatch(item -> item == 3);
      case 4 -> stream.max(ROUGHLY).orElse(-1);
      case 5 -> Arrays.asList(stream.toArray(Integer[]::new));
      default -> stream.map(item -> "x".repeat(item % 3)).collect(Collectors.joining(","));
    };
  }
}
