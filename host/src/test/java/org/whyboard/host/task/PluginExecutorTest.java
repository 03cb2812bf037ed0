package org.whyboard.host.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.whyboard.host.computer.Horizon;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

class PluginExecutorTest {
  private final Game game = TestGames.game("lasca");

  @Test
  void worksOnAnotherThread() {
    Thread worker = PluginExecutor.call(game, job -> Thread.currentThread());
    assertThat(worker).isNotSameAs(Thread.currentThread());
  }

  @Test
  void namesThePluginThatThrowsAndTellsListeners() {
    List<PluginFault> heard = new ArrayList<>();
    Runnable stop = PluginExecutor.onFault(heard::add);
    PluginFault fault =
        catchThrowableOfType(
            PluginFault.class, () -> PluginExecutor.call(game, job -> bottomless()));
    stop.run();

    assertThat(fault.pluginId()).isEqualTo("lasca");
    assertThat(fault).hasMessageContainingAll("lasca", "StackOverflowError");
    assertThat(heard).contains(fault);
  }

  @Test
  void givesUpAtTheDeadline() {
    assertThatThrownBy(() -> PluginExecutor.call(game, Duration.ofMillis(20), job -> never()))
        .isInstanceOfSatisfying(PluginFault.class, fault -> assertThat(fault.isHang()).isTrue())
        .hasMessageContainingAll("lasca", "did not answer");
  }

  @Test
  void badInputIsNotThePluginsFault() {
    assertThatThrownBy(() -> PluginExecutor.call(game, job -> Referee.of(game, "no-such=1")))
        .isInstanceOf(InputException.class);
  }

  @Test
  void anInterruptedCallerIsCancelledAndStaysInterrupted() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> PluginExecutor.call(game, job -> never()))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void blamesThePluginForWhatAnyThreadThrows() {
    assertThatThrownBy(
            () ->
                PluginExecutor.call(
                    game,
                    job -> {
                      Threads.share(3, 9, task -> Objects.checkIndex(task, 3));
                      return "finished";
                    }))
        .isInstanceOfSatisfying(
            PluginFault.class, fault -> assertThat(fault.pluginId()).isEqualTo("lasca"));
  }

  @Test
  void interruptingTheCallerEndsTheSearch() throws InterruptedException {
    CountDownLatch begun = new CountDownLatch(1);
    CountDownLatch ended = new CountDownLatch(1);
    Job.Work<Object> endless =
        job -> {
          begun.countDown();
          try {
            return new Solver(job).win(Referee.of(game).start(), Horizon.FURTHEST, cleared -> {});
          } finally {
            ended.countDown();
          }
        };
    FutureTask<Object> caller = new FutureTask<>(() -> PluginExecutor.call(game, endless));
    new Thread(caller).start();
    begun.await();
    caller.cancel(true);
    assertThat(ended.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void workThatShowsSignsOfLifeOutlastsTheDeadline() {
    Duration deadline = Duration.ofMillis(400);
    Job.Work<String> search =
        job -> {
          for (Job longer = job.within(deadline.multipliedBy(2)); !longer.isCancelled(); ) {
            Thread.yield();
          }
          return "found";
        };
    String answer = PluginExecutor.call(game, deadline, search);
    assertThat(answer).isEqualTo("found");
  }

  private static int bottomless() {
    return bottomless() + 1;
  }

  private static int never() throws InterruptedException {
    new CountDownLatch(1).await();
    return 0;
  }
}
