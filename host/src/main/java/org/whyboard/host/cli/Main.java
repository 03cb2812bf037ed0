package org.whyboard.host.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;

/** Starts Whyboard. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Terminal terminal =
        new Terminal(
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            System.in,
            true);
    // Whatever a plugin prints must not get into JSON that a script is reading.
    System.setOut(System.err);
    int status = new Cli(terminal).run(arguments);
    if (status != Command.WINDOW_OPEN) {
      System.exit(status);
    }
  }
}
