package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.CommandLine;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.Paper;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.FileNames;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** What a command was called with, and what it works with. */
final class Call {
  /** Writes one JSON value. */
  interface JsonBody {
    void write(JsonWriter json) throws IOException;
  }

  private final Command command;
  private final CommandLine line;
  private final Terminal terminal;
  private @Nullable Games games;

  Call(Command command, CommandLine line, Terminal terminal) {
    this.command = command;
    this.line = line;
    this.terminal = terminal;
  }

  Command command() {
    return command;
  }

  Terminal terminal() {
    return terminal;
  }

  /** Returns the arguments that are not flags, after checking how many there are. */
  List<String> arguments(int least, int most) {
    List<String> arguments =
        terminal.leavesWildcards() ? Wildcards.expand(line.getArgList()) : line.getArgList();
    if (arguments.size() < least) {
      throw command.error("call.too-few", command.text("usage"));
    }
    if (arguments.size() > most) {
      throw command.error("call.too-many", arguments.get(most), command.text("usage"));
    }
    return arguments;
  }

  boolean has(Flag flag) {
    return line.hasOption(flag.name());
  }

  List<String> values(Flag flag) {
    String[] values = line.getOptionValues(flag.name());
    return values == null ? List.of() : List.of(values);
  }

  /** Returns the flag's last value, or null if it was not given. */
  @Nullable String value(Flag flag) {
    List<String> values = values(flag);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  int number(Flag flag, int otherwise, int min, int max) {
    String value = value(flag);
    return value == null ? otherwise : (int) number("--" + flag.name(), value, min, max);
  }

  /** Reads a whole number; the name is what a message calls it. */
  long number(String name, String value, long min, long max) {
    long number;
    try {
      number = Long.parseLong(value.strip());
    } catch (NumberFormatException e) {
      throw command.error("call.number", name, value, min, max);
    }
    if (number < min || number > max) {
      throw command.error("call.number", name, value, min, max);
    }
    return number;
  }

  /** Returns the constant that a flag names in any letter case. */
  <E extends Enum<E>> E choice(Flag flag, E usual) {
    String value = value(flag);
    if (value == null) {
      return usual;
    }
    List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
    List<String> words = all.stream().map(Call::word).toList();
    int index = words.indexOf(value.strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw command.error("call.choice", flag.name(), value, words);
    }
    return all.get(index);
  }

  static String word(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }

  Paper paper() {
    return choice(Flag.PAPER, Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT)));
  }

  Path path(String name) {
    if (terminal.leavesWildcards()
        && Wildcards.isPattern(name)
        && line.getArgList().contains(name)) {
      throw command.error("call.no-match", name);
    }
    return FileNames.path(name);
  }

  /** Returns the encoding that {@code --encoding} names, or null. */
  @Nullable Charset encoding() {
    String name = value(Flag.ENCODING);
    return name == null ? null : Encoding.named(name);
  }

  /** Names the encoding in which a file was read, where another might be the right one. */
  void report(String file, @Nullable EncodingNote note) {
    if (note != null) {
      terminal.complain(command.text("call.encoding", note.text(file)));
    }
  }

  /** Returns a file in the reader's language, and says so if its translation falls short. */
  RecordFile translated(RecordFile file) {
    Translator.Result result = new Translator(Language.current()).translate(file, games());
    if (result.gap() != null) {
      terminal.complain(result.gap());
    }
    return result.file();
  }

  DataFolder dataFolder() {
    String chosen = value(Flag.DATA_DIR);
    return chosen == null ? DataFolder.standard() : DataFolder.of(path(chosen));
  }

  Games games() {
    if (games == null) {
      games = Games.open(dataFolder());
    }
    return games;
  }

  /** Returns a reader that takes records whose tags name no game to be of {@code --game}. */
  RecordReader reader() {
    String id = value(Flag.GAME);
    return new RecordReader(
        games(), id == null ? null : games().require(id.toLowerCase(Locale.ROOT)).id());
  }

  void stopPlugins() {
    if (games != null) {
      games.stop();
    }
  }

  /** Returns every {@code --option} as one text. */
  String options() {
    return String.join(" ", values(Flag.OPTION));
  }

  /** Returns the start of a game under {@code --option} and {@code --position}. */
  State start(String gameId) {
    Game game = games().require(gameId.toLowerCase(Locale.ROOT)).game();
    return PluginExecutor.call(game, job -> start(Referee.of(game, options())));
  }

  private State start(Referee referee) {
    String position = value(Flag.POSITION);
    if (position == null) {
      return referee.start();
    }
    Dialect dialect = referee.game().dialect();
    return referee.start(
        dialect != null && dialect.claimsSetup(position)
            ? dialect.readSetup(referee.board(), position)
            : referee.board().position(position));
  }

  /** Prints one JSON value on a line of its own. */
  void printJson(JsonBody body) throws IOException {
    StringWriter text = new StringWriter();
    body.write(new JsonWriter(text));
    terminal.printJson(text.toString());
  }
}
