package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/**
 * Runs one show for any number of views. Commands come from the event thread and take effect in
 * their order on another, so that no press of a clicker is lost while the rules are thinking.
 */
final class Director {
  /** A search is called off after this long, well before the plugin would be blamed for it. */
  private static final Duration PATIENCE = Duration.ofSeconds(25);

  private static final Duration DEADLINE = PATIENCE.plus(PluginExecutor.DEADLINE);
  private static final int PAUSE_MILLIS = 1400;
  private static final int SLOW_MILLIS = 600;

  /** What the teacher has drawn on a slide, and how the board lies. */
  final Chalk chalk = new Chalk(this::changed);

  private final Deque<UnaryOperator<Show>> waiting = new ArrayDeque<>();
  private final List<Runnable> views = new ArrayList<>();
  private final Timer pause = new Timer(0, event -> command(Director::pastFleeting));
  private final Timer dawdling = new Timer(SLOW_MILLIS, event -> admitSlowness());
  private @Nullable Game game;
  private @Nullable Cue cue;
  private @Nullable Text trouble;
  private boolean busy;
  private boolean slow;
  private volatile boolean closed;
  private volatile long giveUpAt;

  Director() {
    dawdling.setRepeats(false);
    pause.setRepeats(false);
  }

  /** Begins with the show that is made, off the event thread, from what stops its searches. */
  void begin(Game first, Function<Job, Show> opening) {
    game = first;
    run(() -> opening.apply(this::givesUp));
  }

  private boolean givesUp() {
    return closed || System.nanoTime() - giveUpAt > 0;
  }

  private static Show pastFleeting(Show show) {
    return show.active().isFleeting() ? show.next() : show;
  }

  /** Returns what to show, or null until the first slide is ready. */
  @Nullable Cue cue() {
    return cue;
  }

  /** Returns why the last command came to nothing, or null. */
  @Nullable Text trouble() {
    return trouble;
  }

  boolean isBusy() {
    return busy;
  }

  /** Returns whether the class has been kept waiting long enough to be told. */
  boolean isSlow() {
    return slow;
  }

  /** Tells a view of every change. Run the result to stop. */
  Runnable watch(Runnable view) {
    views.add(view);
    return () -> views.remove(view);
  }

  void command(UnaryOperator<Show> command) {
    waiting.add(command);
    proceed();
  }

  /** Works out what only the teacher may see, without holding up the class. */
  void brief(Cue about, Consumer<Briefing> ready) {
    Game playing = requireNonNull(game);
    Background.run(
        () -> PluginExecutor.call(playing, DEADLINE, job -> Briefing.of(about.show())),
        ready,
        failure -> ready.accept(new Briefing(List.of(describe(failure)), List.of(), List.of(), 0)));
  }

  void close() {
    closed = true;
    dawdling.stop();
    pause.stop();
    waiting.clear();
    views.clear();
  }

  private void proceed() {
    Cue from = cue;
    if (!busy && !closed && from != null && !waiting.isEmpty()) {
      UnaryOperator<Show> command = waiting.remove();
      run(() -> command.apply(from.show()));
    }
  }

  private void run(Supplier<Show> work) {
    busy = true;
    giveUpAt = System.nanoTime() + PATIENCE.toNanos();
    Game playing = requireNonNull(game);
    Background.run(
        () -> PluginExecutor.call(playing, DEADLINE, job -> Cue.of(work.get())),
        this::arrive,
        this::fail);
    dawdling.restart();
  }

  private void admitSlowness() {
    slow = true;
    changed();
  }

  private void rest() {
    dawdling.stop();
    busy = false;
    slow = false;
  }

  private void arrive(Cue next) {
    rest();
    trouble = null;
    if (cue == null || !cue.isSameSlide(next)) {
      chalk.forget();
    }
    cue = next;
    game = next.slide().state().referee().game();
    pause.stop();
    if (next.fleeting() && !closed) {
      pause.setInitialDelay(Motion.pauseMillis(PAUSE_MILLIS));
      pause.start();
    }
    changed();
    proceed();
  }

  private void fail(Throwable failure) {
    rest();
    waiting.clear();
    trouble = describe(failure);
    changed();
  }

  private static Text describe(Throwable failure) {
    if (failure instanceof CancellationException) {
      return Messages.text("too-deep");
    }
    return failure instanceof PluginFault fault ? fault.text() : Dialogs.describe(failure);
  }

  private void changed() {
    List.copyOf(views).forEach(Runnable::run);
  }
}
