package org.whyboard.host.task;

import java.util.function.Consumer;
import org.whyboard.rules.Game;

/**
 * The threads and the clock that a session is handed. Every answer arrives on the session's own
 * thread, and running what a method returns calls it off.
 */
public interface Scheduler {
  /**
   * Starts work that runs a game's code. Its failure is a {@link PluginFault} if the game is to
   * blame.
   */
  <T> Runnable submit(Game game, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed);

  /** Runs an action after a pause for reading, given at the usual speed. */
  Runnable after(int millis, Runnable action);
}
