package org.whyboard.host.task;

import static org.whyboard.host.text.Messages.TASK;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** A plugin's code threw or did not answer in time. The text names the plugin. */
public final class PluginFault extends RuntimeException {
  private static final int LONGEST_DETAIL = 200;
  private static final int DEEPEST_CAUSE = 20;

  private final String pluginId;
  private final Text text;

  private PluginFault(String pluginId, Text text, @Nullable Throwable cause) {
    super(cause);
    this.pluginId = pluginId;
    this.text = text;
  }

  /** Returns what to throw for a plugin's failure. Refusing input and cancelling are no faults. */
  public static RuntimeException blame(String pluginId, Throwable thrown) {
    if (thrown instanceof InputException
        || thrown instanceof PluginFault
        || thrown instanceof CancellationException) {
      return (RuntimeException) thrown;
    }
    return thrown instanceof OutOfMemoryError ? outOfMemory(pluginId) : threw(pluginId, thrown);
  }

  static PluginFault threw(String pluginId, Throwable thrown) {
    return new PluginFault(pluginId, TASK.text("threw", pluginId, describe(thrown)), thrown);
  }

  static PluginFault outOfMemory(String pluginId) {
    return new PluginFault(pluginId, TASK.text("memory", pluginId), new OutOfMemoryError());
  }

  static PluginFault hung(String pluginId, Duration deadline) {
    long seconds = Math.max(1, deadline.toSeconds());
    return new PluginFault(pluginId, TASK.text("hung", pluginId, seconds), null);
  }

  /** Returns one line for a plugin's author: the first cause, and where in the plugin it arose. */
  public static String describe(Throwable thrown) {
    Throwable cause = thrown;
    for (int depth = 0; depth < DEEPEST_CAUSE && cause.getCause() != null; depth++) {
      cause = cause.getCause();
    }
    String message = cause.getMessage() == null ? "" : ": " + cause.getMessage();
    String line = (cause.getClass().getSimpleName() + message).replaceAll("[\\s\\p{Cc}]+", " ");
    line = line.length() > LONGEST_DETAIL ? line.substring(0, LONGEST_DETAIL) + "…" : line;
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (frame.getFileName() != null
          && !frame
              .getClassName()
              .matches("(java|jdk|sun|org\\.pf4j|org\\.whyboard\\.(rules|host))\\..*")) {
        return line + " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
      }
    }
    return line;
  }

  public String pluginId() {
    return pluginId;
  }

  /** Returns the sentence to show. */
  public Text text() {
    return text;
  }

  /** Returns whether the plugin ran out of time, as opposed to throwing. */
  public boolean isHang() {
    return getCause() == null;
  }

  @Override
  public String getMessage() {
    return String.valueOf(text);
  }
}
