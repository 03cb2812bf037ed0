package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.whyboard.host.plugin.PluginFault;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;

class WatchdogTest {
  private final Game game = TestGames.game("outwit");

  @Test
  void blamesThePluginForWhatAnyThreadThrows() {
    assertThatThrownBy(
            () ->
                Watchdog.run(
                    game,
                    cancel -> {
                      new Cores(3).each(9, task -> Objects.checkIndex(task, 3));
                      return "finished";
                    }))
        .isInstanceOfSatisfying(
            PluginFault.class, fault -> assertThat(fault.pluginId()).isEqualTo("outwit"));
  }

  @Test
  void interruptingTheCallerEndsTheSearch() throws InterruptedException {
    CountDownLatch begun = new CountDownLatch(1);
    CountDownLatch ended = new CountDownLatch(1);
    Function<BooleanSupplier, Object> endless =
        cancel -> {
          begun.countDown();
          try {
            return new Solver(cancel).win(Referee.of(game).start(), Horizon.FURTHEST);
          } finally {
            ended.countDown();
          }
        };
    FutureTask<Object> caller = new FutureTask<>(() -> Watchdog.run(game, endless));
    new Thread(caller).start();
    begun.await();
    caller.cancel(true);
    assertThat(ended.await(1, TimeUnit.MINUTES)).isTrue();
  }
}
