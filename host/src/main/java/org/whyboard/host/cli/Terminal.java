package org.whyboard.host.cli;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Platform;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** The standard streams, and what stands behind them: a console, a pipe, a file or nothing. */
final class Terminal {
  private static final long PROGRESS_NANOS = 250_000_000;

  private final WatchedOutput watched;
  private final ConsoleStream out;
  private final ConsoleStream err;
  private final Platform platform;
  private final InputStream in;
  private final boolean real;
  private long lastProgress = System.nanoTime();
  private int progressWidth;

  /** Unless the streams are the process's own, nobody is taken to be watching. */
  Terminal(OutputStream out, OutputStream err, InputStream in, boolean real) {
    this(out, err, in, real, Platform.current());
  }

  Terminal(OutputStream out, OutputStream err, InputStream in, boolean real, Platform platform) {
    this.watched = new WatchedOutput(out);
    this.out =
        new ConsoleStream(new BufferedOutputStream(watched, 1 << 16), false, platform, "stdout");
    this.err = new ConsoleStream(err, true, platform, "stderr");
    this.platform = platform;
    this.in = in;
    this.real = real;
  }

  /** Standard output. It is buffered, and flushed when the command ends. */
  PrintStream out() {
    return out;
  }

  /** Prints a line of JSON, which is UTF-8 everywhere: in a code page, it keeps to ASCII. */
  void printJson(String json) {
    clearProgress();
    out.println(out.isUtf8() ? Json.escapeControls(json) : Json.escapeToAscii(json));
  }

  /** Returns whether the shell passes on wildcards as they were typed. */
  boolean leavesWildcards() {
    return platform.isWindows();
  }

  /** Returns whether what was said on standard error reached nobody, as after a double click. */
  boolean complaintsAreLost() {
    String launcher = String.valueOf(platform.property().apply("jpackage.app-path"));
    return platform.isWindows()
        && (launcher.toLowerCase(Locale.ROOT).endsWith("whyboard.exe") || err.checkError());
  }

  /** Flushes standard output, and returns whether some of it was lost to a full disk. */
  boolean lostOutput() {
    out.flush();
    return watched.metFullDisk();
  }

  /** Returns whether standard output has no reader left, as after {@code head}, or no room. */
  boolean isUnheard() {
    return watched.hasFailed();
  }

  /** Prints a line on standard output. */
  void say(Text text) {
    clearProgress();
    out.println(printable(Language.say(text)));
  }

  /** Prints one line on standard error. */
  void complain(Text text) {
    clearProgress();
    out.flush();
    err.println(printable(Language.say(text)).replace('\n', ' '));
  }

  /** Asks on standard error, and returns the line typed, or null at the end of input. */
  @Nullable String ask(Text question) throws IOException {
    out.flush();
    err.print(printable(Language.say(question)) + " ");
    err.flush();
    return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)).readLine();
  }

  /** Whether a person is at a terminal and can answer. */
  boolean isInteractive() {
    Console console = real ? System.console() : null;
    if (console == null) {
      return false;
    }
    try {
      // From Java 22 a console may exist without a terminal.
      return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }

  /** Shows how far long work has come, on one line of a terminal, a few times a second. */
  synchronized void progress(Text text) {
    if (System.nanoTime() - lastProgress < PROGRESS_NANOS) {
      return;
    }
    lastProgress = System.nanoTime();
    clearProgress();
    out.flush();
    if (errorIsTerminal()) {
      String line = printable(Language.say(text));
      err.print(line);
      err.flush();
      progressWidth = line.length();
    }
  }

  synchronized void clearProgress() {
    if (progressWidth > 0) {
      err.print("\r" + " ".repeat(progressWidth) + "\r");
      err.flush();
      progressWidth = 0;
    }
  }

  /** Java only knows whether input and output are a terminal; Linux also tells about errors. */
  private boolean errorIsTerminal() {
    if (!real) {
      return false;
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException e) {
      return isInteractive();
    }
  }

  /** Replaces control characters, so that text from a file cannot command the terminal. */
  static String printable(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
      safe.append(reorders || (Character.isISOControl(c) && c != '\n') ? ' ' : c);
    }
    return safe.toString();
  }
}
