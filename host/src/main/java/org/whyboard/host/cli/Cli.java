package org.whyboard.host.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.whyboard.host.store.Version;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.app.StartFailure;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Finds the command in a command line, runs it, and turns every failure into one line. */
final class Cli {
  static final List<Flag> COMMON_FLAGS = List.of(Flag.DATA_DIR, Flag.LANG, Flag.HELP, Flag.VERSION);

  private final Terminal terminal;
  private final Consumer<Text> dialog;

  Cli(Terminal terminal) {
    this(terminal, StartFailure::show);
  }

  Cli(Terminal terminal, Consumer<Text> dialog) {
    this.terminal = terminal;
    this.dialog = dialog;
  }

  int run(String... arguments) {
    List<String> rest = new ArrayList<>(List.of(arguments));
    Command command = Commands.take(rest);
    try {
      chooseLanguage(command, rest);
      int status = run(command, new Call(command, parse(command, rest), terminal));
      return terminal.lostOutput() ? fail(command, command.text("failure.full")) : status;
    } catch (InputException e) {
      return fail(command, e.text());
    } catch (PluginFault e) {
      return fail(command, e.text());
    } catch (IOException | UncheckedIOException e) {
      return fail(command, command.text("failure.io", String.valueOf(e.getMessage())));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return fail(command, command.text("failure.interrupted"));
    } catch (OutOfMemoryError e) {
      return fail(command, command.text("failure.memory"));
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      return fail(command, command.text("failure.unexpected", e.toString()));
    } finally {
      terminal.clearProgress();
      terminal.out().flush();
    }
  }

  private int run(Command command, Call call) throws IOException, InterruptedException {
    if (call.has(Flag.HELP)) {
      new Help(terminal).print(command);
      return Command.DONE;
    }
    if (call.has(Flag.VERSION)) {
      terminal.say(command.text("version", Version.current().orElse("unpackaged")));
      return Command.DONE;
    }
    try {
      return command.run(call);
    } finally {
      call.stopPlugins();
    }
  }

  /** Reads the language ahead of parsing, so that complaints about the rest are in it too. */
  private static void chooseLanguage(Command command, List<String> arguments) {
    for (int at = 0; at < arguments.size() && !arguments.get(at).equals("--"); at++) {
      String argument = arguments.get(at);
      boolean joined = argument.startsWith("--lang=");
      if (joined || (argument.equals("--lang") && at + 1 < arguments.size())) {
        String tag = joined ? argument.substring("--lang=".length()) : arguments.get(at + 1);
        Language.choose(command.language(tag));
      }
    }
  }

  private static CommandLine parse(Command command, List<String> arguments) {
    Options options = new Options();
    for (List<Flag> flags : List.of(command.flags(), COMMON_FLAGS)) {
      for (Flag flag : flags) {
        String letter = flag.letter().isEmpty() ? null : flag.letter();
        options.addOption(new Option(letter, flag.name(), flag.takesValue(), null));
      }
    }
    try {
      return DefaultParser.builder()
          .setAllowPartialMatching(false)
          .setStripLeadingAndTrailingQuotes(false)
          .get()
          .parse(options, arguments.toArray(new String[0]));
    } catch (UnrecognizedOptionException e) {
      throw command.error("call.unknown-flag", e.getOption(), command.text("usage"));
    } catch (MissingArgumentException e) {
      throw command.error("call.no-value", "--" + e.getOption().getLongOpt());
    } catch (ParseException e) {
      throw command.error("call.unreadable", command.text("usage"));
    }
  }

  private int fail(Command command, Text cause) {
    terminal.complain(cause);
    // A dialog would hold up a script, so only the window's failures get one.
    if (command instanceof WindowCommand && terminal.complaintsAreLost()) {
      dialog.accept(cause);
    }
    return Command.BAD_CALL;
  }
}
