package org.whyboard.host.plugin;

import java.util.concurrent.atomic.AtomicBoolean;
import org.whyboard.host.plugin.jar.RunningPlugin;

/**
 * Loads PF4J on another core while the caller is still reading its arguments and the JAR. PF4J
 * cannot be kept from setting up its logging, which is the slowest part of starting a plugin.
 */
public final class WarmUp implements Runnable {
  private static final AtomicBoolean BEGUN = new AtomicBoolean();

  private WarmUp() {}

  /** Returns at once, and does nothing the second time. */
  public static void begin() {
    if (!BEGUN.getAndSet(true)) {
      Thread thread = new Thread(new WarmUp(), "whyboard-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  @Override
  public void run() {
    RunningPlugin.loadFramework();
  }
}
