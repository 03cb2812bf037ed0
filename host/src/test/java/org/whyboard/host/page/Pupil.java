package org.whyboard.host.page;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.play.Session;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;

/** Somebody at a page: does things, and reads the screen. */
final class Pupil {
  final List<JsonObject> screens = new ArrayList<>();
  final List<String> actions = new ArrayList<>();
  private final InstantScheduler scheduler = new InstantScheduler(Job.PLAIN);
  private final String setup;
  private final PupilPage page;

  private Pupil(String setup, String saved) {
    this.setup = setup;
    page =
        new PupilPage(
            JsonParser.parseString(setup).getAsJsonObject(),
            TestGames.games(),
            scheduler,
            screen -> screens.add(JsonParser.parseString(screen).getAsJsonObject()));
    does("start 1 " + saved);
  }

  static Pupil withSetup(String setup) {
    return new Pupil(setup, "");
  }

  static Pupil at(String records) {
    return resuming(records, "");
  }

  static Pupil resuming(String records, String saved) {
    JsonObject setup = new JsonObject();
    setup.addProperty("records", records);
    setup.addProperty("title", "Homework");
    setup.addProperty("ply", 0);
    return new Pupil(setup.toString(), saved);
  }

  static Pupil atLibrary(String game, String file) {
    return at(new String(Library.read(TestGames.game(game), file), StandardCharsets.UTF_8));
  }

  /** Closes the page, and opens it again. */
  Pupil later() {
    return new Pupil(setup, text("save"));
  }

  Pupil does(String... more) {
    for (String action : more) {
      actions.add(action);
      page.act(action);
      scheduler.runAll();
    }
    return this;
  }

  /** Gives all the actions before the page has answered the first. */
  Pupil rushes(String... more) {
    List.of(more).forEach(page::act);
    scheduler.runAll();
    return this;
  }

  Pupil taps(String... cells) {
    List.of(cells).forEach(cell -> does("cell " + cell));
    return this;
  }

  Pupil chooses(String label) {
    return does("choice " + all("slide.choices.label").indexOf(label));
  }

  Session session() {
    return page.session();
  }

  JsonObject screen() {
    return screens.get(screens.size() - 1);
  }

  /** Returns the values at a path such as "why.notes", going through every list on the way. */
  List<String> all(String path) {
    List<JsonElement> found = List.of(screen());
    for (String name : path.split("\\.")) {
      found =
          found.stream()
              .map(element -> element.getAsJsonObject().get(name))
              .filter(element -> element != null)
              .flatMap(
                  element ->
                      (element.isJsonArray() ? element.getAsJsonArray().asList() : List.of(element))
                          .stream())
              .toList();
    }
    return found.stream().map(JsonElement::getAsString).toList();
  }

  String text(String path) {
    return String.join(" ", all(path));
  }

  /** Returns the actions of the buttons that can be pressed. */
  List<String> buttons() {
    return screen().getAsJsonArray("buttons").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(button -> button.get("enabled").getAsBoolean())
        .map(button -> button.get("action").getAsString())
        .toList();
  }

  /** Returns the names of the cells that hold something. */
  List<String> pieces() {
    return all("board.cells.label").stream()
        .filter(label -> !label.contains("empty"))
        .map(label -> label.split(",")[0])
        .toList();
  }
}
