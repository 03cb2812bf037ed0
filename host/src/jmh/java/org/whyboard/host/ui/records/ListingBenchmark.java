package org.whyboard.host.ui.records;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.SampleCollection;
import org.whyboard.host.task.Job;

/**
 * From a file of 10,000 games to the rows of its list, once in each fresh JVM, as a user has it.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(value = 3, jvmArgsAppend = "-Xmx256m")
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init")
public class ListingBenchmark {
  private static final int GAMES = 10_000;

  private Path file;

  @Setup
  public void writeFile() throws IOException {
    file = Files.createTempFile("listing", ".pdn");
    SampleCollection samples = new SampleCollection(Games.bundled(), "english");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < GAMES; i++) {
        out.write(RecordWriter.write(samples.next()) + "\n");
      }
    }
  }

  @TearDown
  public void deleteFile() throws IOException {
    Files.delete(file);
  }

  @Benchmark
  public Listing list() {
    return Listing.all(RecordFile.open(file), new Unwatched()).get(GAMES - 1);
  }

  private static final class Unwatched implements Job {
    @Override
    public boolean isCancelled() {
      return false;
    }

    @Override
    public void report(long done, long total) {}
  }
}
