package org.whyboard.host.ui.app;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** Tells a pasted position from pasted records, and turns either into a file without a path. */
final class Pasted {
  /** A seat, then cells with their piles. */
  private static final Pattern POSITION =
      Pattern.compile("\\p{L}[\\p{L}\\d-]*+(?:[\\s,;]++\\w++\\s*+:\\s*+\\p{L}++)++");

  private Pasted() {}

  /** A position is tried in the game on the board first, and then in the others. */
  static RecordFile read(String name, String text, @Nullable Referee current, Games games) {
    List<Referee> referees = new ArrayList<>();
    if (current != null) {
      referees.add(current);
    }
    for (InstalledGame game : games.all()) {
      referees.add(PluginExecutor.call(game.game(), job -> Referee.of(game.game())));
    }
    InputException firstRefusal = null;
    for (Referee referee : referees) {
      try {
        Optional<String> record =
            PluginExecutor.call(referee.game(), job -> asRecord(text.strip(), referee));
        if (record.isPresent()) {
          return RecordFile.of(name, record.get().getBytes(StandardCharsets.UTF_8));
        }
      } catch (InputException refusal) {
        firstRefusal = firstRefusal == null ? refusal : firstRefusal;
      }
    }
    if (firstRefusal != null) {
      throw firstRefusal;
    }
    return RecordFile.of(name, text.getBytes(StandardCharsets.UTF_8));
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
