package org.whyboard.host.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.whyboard.host.plugin.Games;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Silent and explained play through the packaged plugins. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class RulesBenchmark {
  @Param({
    "outwit",
    "game44",
    "english",
    "international",
    "russian",
    "lasca",
    "bashni",
    "reversi",
    "morris"
  })
  public String game = "";

  private final SplittableRandom random = new SplittableRandom(1);
  private final List<State> played = new ArrayList<>();
  private int next;

  @Setup
  public void playSomeGames() {
    State start = Referee.of(Games.bundled().require(game).game()).start();
    played.add(start);
    while (played.size() < 2_000) {
      State last = played.get(played.size() - 1);
      State from = last.moveCount() == 0 ? start : last;
      played.add(from.play(random.nextInt(from.moveCount())));
    }
  }

  /** One random game from the start to its end. */
  @Benchmark
  public State playout() {
    return Playouts.play(played.get(0), random);
  }

  /** Records a move's steps and puts each into words. */
  @Benchmark
  @BenchmarkMode(Mode.AverageTime)
  @OutputTimeUnit(TimeUnit.MICROSECONDS)
  public void explain(Blackhole sink) {
    next = next % (played.size() - 1) + 1;
    for (Step step : played.get(next).steps()) {
      sink.consume(step.text().in(Locale.ENGLISH));
    }
  }
}
