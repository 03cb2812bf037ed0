package org.whyboard.host.ui.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** Tells a pasted position from pasted records, and turns either into a file without a path. */
final class PastedText {
  /** A seat, then cells with their piles, and perhaps the reserves. */
  private static final Pattern POSITION =
      Pattern.compile(
          "\\p{L}[\\p{L}\\d-]*+(?:[\\s,;]++"
              + "(?:(?i:reserve)\\s*+:\\s*+\\p{L}\\d++(?:,\\p{L}\\d++(?!:))*+|\\w++\\s*+:\\s*+\\p{L}++))++");

  private PastedText() {}

  /** A position is tried in the game on the board first, and then in the others. */
  static RecordFile read(String name, String text, @Nullable Referee current, Games games) {
    List<Supplier<Optional<String>>> attempts = new ArrayList<>();
    if (current != null) {
      attempts.add(
          () -> PluginExecutor.call(current.game(), job -> asRecord(text.strip(), current)));
    }
    for (InstalledGame installed : games.all()) {
      Game game = installed.game();
      attempts.add(
          () -> PluginExecutor.call(game, job -> asRecord(text.strip(), Referee.of(game))));
    }
    InputException firstRefusal = null;
    for (Supplier<Optional<String>> attempt : attempts) {
      try {
        Optional<String> record = attempt.get();
        if (record.isPresent()) {
          return RecordFile.ofText(name, record.get());
        }
      } catch (InputException refusal) {
        firstRefusal = firstRefusal == null ? refusal : firstRefusal;
      } catch (PluginFault fault) {
        // A notice names the plugin, and the text may well be for another game.
      }
    }
    if (firstRefusal != null) {
      throw firstRefusal;
    }
    return RecordFile.ofText(name, text);
  }

  private static Optional<String> asRecord(String text, Referee referee) {
    Dialect dialect = referee.game().dialect();
    Position position;
    if (dialect != null && dialect.claimsSetup(text)) {
      position = dialect.readSetup(referee.board(), text);
    } else if (POSITION.matcher(text).matches()) {
      position = referee.board().position(text);
    } else {
      return Optional.empty();
    }
    return Optional.of(RecordWriter.write(GameRecord.of(referee, position)));
  }
}
