package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.LocalPluginRepository;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** {@code games}: lists the installed games. */
final class GamesCommand extends Command {
  @Override
  List<Flag> flags() {
    return List.of(Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    call.arguments(0, 0);
    List<InstalledGame> games = call.games().all();
    nameWhatIsLeftOut(call);
    if (call.has(Flag.JSON)) {
      call.printJson(json -> write(games, json));
      return DONE;
    }
    int width = games.stream().mapToInt(game -> game.game().id().length()).max().orElse(0);
    for (InstalledGame installed : games) {
      Referee referee = Referee.of(installed.game());
      String id = installed.game().id();
      call.terminal()
          .say(
              text(
                  "line",
                  id + " ".repeat(width - id.length()),
                  referee.name(),
                  referee.board().seats().size(),
                  installed.pluginId(),
                  installed.version()));
    }
    return DONE;
  }

  private void nameWhatIsLeftOut(Call call) {
    for (PluginStatus status : call.games().broken()) {
      Text problem = Objects.requireNonNull(status.problem());
      call.terminal().complain(text("broken", status.plugin().id(), problem));
    }
    LocalPluginRepository repository = call.games().repository();
    repository.unusedFiles().stream()
        .map(UnusedFile::pluginId)
        .filter(Objects::nonNull)
        .distinct()
        .map(repository::damage)
        .filter(Objects::nonNull)
        .forEach(call.terminal()::complain);
  }

  private static void write(List<InstalledGame> games, JsonWriter json) throws IOException {
    json.beginArray();
    for (InstalledGame installed : games) {
      Referee referee = Referee.of(installed.game());
      json.beginObject().name("id").value(installed.game().id());
      json.name("name").value(Language.say(referee.name()));
      Json.strings(json.name("seats"), referee.board().seats().stream().map(Seat::id).toList());
      json.name("plugin").value(installed.pluginId());
      json.name("version").value(installed.version()).endObject();
    }
    json.endArray();
  }
}
