package org.whyboard.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

class GuardTest {
  private final Game game = TestGames.game("lasca");

  @Test
  void worksOnAnotherThread() {
    assertThat(Guard.call(game, Thread::currentThread)).isNotSameAs(Thread.currentThread());
  }

  @Test
  void namesThePluginThatThrowsAndTellsListeners() {
    List<PluginFault> heard = new ArrayList<>();
    Runnable stop = Guard.onFault(heard::add);
    PluginFault fault =
        catchThrowableOfType(PluginFault.class, () -> Guard.call(game, GuardTest::bottomless));
    stop.run();

    assertThat(fault.pluginId()).isEqualTo("lasca");
    assertThat(fault).hasMessageContainingAll("lasca", "StackOverflowError");
    assertThat(heard).contains(fault);
  }

  @Test
  void givesUpAtTheDeadline() {
    assertThatThrownBy(() -> Guard.call(game, Duration.ofMillis(20), GuardTest::never))
        .isInstanceOfSatisfying(PluginFault.class, fault -> assertThat(fault.isHang()).isTrue())
        .hasMessageContainingAll("lasca", "did not answer");
  }

  @Test
  void badInputIsNotThePluginsFault() {
    assertThatThrownBy(() -> Guard.call(game, () -> Referee.of(game, "no-such=1")))
        .isInstanceOf(InputException.class);
  }

  @Test
  void anInterruptedCallerIsCancelledAndStaysInterrupted() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Guard.call(game, GuardTest::never))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static int bottomless() {
    return bottomless() + 1;
  }

  private static int never() throws InterruptedException {
    new CountDownLatch(1).await();
    return 0;
  }
}
