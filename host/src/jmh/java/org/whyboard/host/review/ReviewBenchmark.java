package org.whyboard.host.review;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.Threads;

/**
 * Reviews a 60-ply game of Outwit once in each fresh JVM, as a teacher has it. The games are
 * stored, since playing them here would warm the search up.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(
    value = 5,
    jvmArgsAppend = {"-Xmx256m", "-XX:ActiveProcessorCount=2"})
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init")
public class ReviewBenchmark {
  /** Two easy players, to the end of the game. */
  private static final String EASY =
      """
      d6-d1 g4-i4 e5-h8 d7-d2 g3-g10 h3-a3 h8-h9 d2-a2 h2-h8 i2-b2 g10-i10 i4-i2 f4-i4 i2-c2
      i4-i9 e6-i6 d1-h1 f5-f1 h1-g1 f1-a1 g1-g10 i6-i2 g10-g8 a10-f10 b8-b4 f10-f1 a9-a10
      f1-b1 a10-h10 i2-i7 i1-i6 a3-c3 c7-c4 c8-a8 i6-a6 i7-e3 c4-c10 e3-c1 c10-g10 b9-b5
      g10-g9 b5-a5 b4-i4 a5-a3 i4-i8 a8-f8 a6-a10 f8-f10 a10-a4 a3-b3 a4-a10 b3-a3 a10-e10
      a3-b3 e10-a10 f10-b10 a10-a4 b3-a3 g9-g10 b10-b3
      """;

  /** Random moves are the hardest case: most are suspect, and the board stays full. */
  private static final String RANDOM =
      """
      f4-f1 e6-f6 e5-e9 g4-a4 e9-e4 d7-i7 d6-d1 f6-b2 e4-h4 a4-g4 d1-e1 b9-f9 e1-d1 f9-f10
      h4-h6 b2-c2 h6-i5 c2-c1 a9-i9 c1-b2 i5-i4 f10-b10 f1-f4 b2-b3 g3-g1 g4-g7 b8-a8 b10-f10
      h2-d2 c8-f8 i4-c10 g7-h7 g1-e1 f5-i5 i9-g9 h3-c3 c7-c4 a10-b10 f4-f1 i2-e2 c10-c6 b3-b1
      c6-i6 h7-a7 f1-f7 b10-e10 i1-i4 a7-a1 i6-g6 f10-f9 c4-c10 i5-a5 g6-g1 c3-c1 g1-e3 b1-c2
      e3-b6 e10-e3 b6-f6 c2-b1
      """;

  @Param({"easy", "random"})
  public String players;

  private GameRecord record;

  @Setup
  public void read() {
    String moves = players.equals("easy") ? EASY : RANDOM;
    record = new RecordReader(Games.bundled(), "outwit").read(moves).get(0).require();
  }

  @Benchmark
  public Review wholeGame() {
    return review(soFar -> {});
  }

  /** Ends as a window would show it: the other core is still at work. */
  @Benchmark
  public Review firstVerdict() {
    CompletableFuture<Review> first = new CompletableFuture<>();
    Threads.POOL.execute(
        () ->
            first.complete(
                review(
                    soFar -> {
                      if (!soFar.verdicts().isEmpty()) {
                        first.complete(soFar);
                      }
                    })));
    return first.join();
  }

  private Review review(Consumer<Review> progress) {
    return PluginExecutor.call(
        record.referee().game(), job -> Reviewer.review(record.root().end(), job, progress));
  }
}
