package org.whyboard.host.ui.soak;

import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Dialog;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.whyboard.host.play.Document;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Game;
import org.whyboard.rules.Library;

/**
 * Takes the window to each game and each use in turn, for the {@link Monkey} to go on from there.
 * Left alone, it would spend the session in the first game's dialogs.
 */
final class Errands {
  /** A file of a game's library, by its folder, and the menu items to choose once it is open. */
  private record Errand(String folder, List<String> items) {}

  /** Their number has no factor in common with that of the games, so every pair comes up. */
  private static final List<Errand> ERRANDS =
      List.of(
          new Errand("lessons", List.of("teach.present")),
          new Errand("samples", List.of("go.what-if")),
          new Errand("samples", List.of("teach.present")),
          new Errand("samples", List.of("review.start")),
          new Errand("samples", List.of("teach.ask", "teach.present")),
          new Errand("samples", List.of("teach.practise")),
          new Errand("samples", List.of("game.compare")),
          new Errand("samples", List.of()),
          new Errand("puzzles", List.of("teach.present")));

  private record Shelved(String game, String name, Path file) {}

  private final AppFixture app;
  private final Random random;
  private final List<String> games;
  private final List<Shelved> library = new ArrayList<>();
  private int done;

  /** Installs the catalogue, and copies every game's library into a folder. */
  Errands(AppFixture app, long seed, Path files) throws IOException {
    this.app = app;
    random = new Random(seed);
    installCatalogue();
    games = app.games().ids();
    for (String id : games) {
      Game game = app.games().game(id);
      for (String name : Library.files(game)) {
        Path file = files.resolve(id + " " + name.replace('/', ' '));
        library.add(new Shelved(id, name, Files.write(file, Library.read(game, name))));
      }
    }
  }

  List<String> games() {
    return games;
  }

  private void installCatalogue() {
    app.games().catalogue().forEach(app.games()::install);
  }

  /** Runs the next errand, and says which. */
  String next() {
    String game = games.get(done % games.size());
    Errand errand = ERRANDS.get(done++ % ERRANDS.size());
    closeDialogs();
    // The monkey may have removed a game, or switched it off.
    if (app.games().find(game).isEmpty()) {
      games.forEach(id -> app.games().repository().setOn(id, true));
      app.games().refresh();
      installCatalogue();
    }
    run(() -> app.session().presenter().close());
    open(choose(game, errand.folder));
    for (String item : errand.items) {
      app.settle();
      choose(item);
    }
    app.settle();
    return "errand " + game + " " + errand.items;
  }

  private void closeDialogs() {
    app.await(
        "the dialogs to close",
        () -> {
          List<Window> open =
              Desktop.reachable().stream().filter(Dialog.class::isInstance).toList();
          open.forEach(Desktop::close);
          return open.isEmpty();
        });
  }

  /** Every game has a sample, and not every game has lessons and puzzles. */
  private Path choose(String game, String folder) {
    List<Shelved> found =
        library.stream()
            .filter(each -> each.game.equals(game) && each.name.startsWith(folder))
            .toList();
    return found.isEmpty() ? choose(game, "samples") : found.get(random.nextInt(found.size())).file;
  }

  /** Opens a chapter at one of its moves, half the time just before one with a choice in it. */
  private void open(Path path) {
    RecordFile file = RecordFile.open(path);
    RecordReader reader = new RecordReader(app.games());
    Reading reading = file.load(random.nextInt(file.size()), reader);
    GameRecord record = reading.require();
    List<Node> choices =
        record.mainLine().stream()
            .filter(node -> node.move() != null && !node.move().chosen().isEmpty())
            .toList();
    int ply =
        choices.isEmpty() || random.nextBoolean()
            ? random.nextInt(Math.max(1, reading.plies()))
            : choices.get(random.nextInt(choices.size())).ply() - 1;
    Document document = Document.of(reading, file, reader);
    run(() -> app.session().open(document, record.at(ply)));
  }

  /** An item that is disabled here, as "What if?" is before the first move, does nothing. */
  private void choose(String id) {
    JMenuItem item = app.menuItem(id);
    SwingUtilities.invokeLater(() -> item.doClick(0));
  }
}
