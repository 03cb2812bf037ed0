package org.whyboard.host.record;

import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.whyboard.host.plugin.Games;

/** Plies a second from bytes to checked trees: decoding, splitting, parsing and the rules. */
@State(Scope.Benchmark)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
@OutputTimeUnit(TimeUnit.SECONDS)
@SuppressWarnings("NullAway.Init")
public class ReaderBenchmark {
  private static final int PLIES = 20_000;

  @Param({"outwit", "game44", "english"})
  public String game;

  private RecordReader reader;
  private byte[] file;

  @Setup
  public void playGames() {
    Games games = Games.bundled();
    SampleCollection samples = new SampleCollection(games, game);
    StringBuilder text = new StringBuilder();
    for (int left = PLIES; left > 0; ) {
      GameRecord record = samples.next();
      if (record.root().end().ply() > left) {
        record.at(left + 1).delete();
      }
      left -= record.root().end().ply();
      text.append(RecordWriter.write(record)).append('\n');
    }
    reader = new RecordReader(games);
    file = text.toString().getBytes(StandardCharsets.UTF_8);
  }

  @Benchmark
  @OperationsPerInvocation(PLIES)
  public int plies() {
    int plies = 0;
    RecordStream stream = RecordStream.of("benchmark", file);
    for (RecordText text = stream.next(); text != null; text = stream.next()) {
      plies += reader.read(text).require().root().end().ply();
    }
    if (plies != PLIES) {
      throw new IllegalStateException("Only " + plies + " plies were legal");
    }
    return plies;
  }
}
