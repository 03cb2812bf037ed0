package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.scene.Sprite;
import org.whyboard.host.scene.SvgSprites;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** Writes one HTML file that steps through records, with nothing to fetch. */
public final class WebPage {
  private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.-]+)}}");

  private final SvgSprites sprites = new SvgSprites();
  private final Map<Sprite.Placed, Integer> partIds = new HashMap<>();
  private final JsonArray parts = new JsonArray();

  private WebPage() {}

  /**
   * Returns the page for a game, or for a lesson's chapters. It runs the rules.
   *
   * @param ply the move of the first record's main line at which the page opens
   */
  public static byte[] html(List<GameRecord> records, int ply) throws IOException {
    WebPage page = new WebPage();
    JsonArray chapters = new JsonArray();
    for (int i = 0; i < records.size(); i++) {
      chapters.add(page.chapter(Headings.chapter(records, i), records.get(i)));
    }
    JsonObject data = new JsonObject();
    data.addProperty("ply", ply);
    data.addProperty("cell", SvgSprites.UNITS);
    data.add("parts", page.parts);
    data.add("chapters", chapters);
    Map<String, String> slots =
        Map.of(
            "lang", Markup.escape(Language.current().toLanguageTag()),
            "title", Markup.escape(Headings.title(records)),
            "style", resource("page.css"),
            "script", resource("page.js"),
            "sprites", page.sprites.definitions(),
            // Gson writes < > & as escapes, so no text can end the element that holds the data.
            "data", new Gson().toJson(data));
    // One pass, so that a slot's name in somebody's text is never filled in.
    return SLOT.matcher(resource("page.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(fill(slots, slot.group(1))))
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String fill(Map<String, String> slots, String name) {
    String value = slots.get(name);
    return value == null ? Markup.escape(EXPORT.say(name)) : value;
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private JsonObject chapter(String name, GameRecord record) {
    JsonArray nodes = new JsonArray();
    Map<Node, Integer> places = new HashMap<>();
    for (Moment moment : Moment.all(record).values()) {
      JsonObject node = node(moment);
      node.addProperty("parent", places.get(moment.node().parent()));
      places.put(moment.node(), nodes.size());
      nodes.add(node);
    }
    Picture start = new Picture(Scene.of(record.start().position()), Palette.LIGHT);
    Rectangle2D box = start.extent();
    JsonObject chapter = new JsonObject();
    chapter.addProperty("name", name);
    chapter.addProperty("facts", Headings.facts(record));
    chapter.addProperty("tasks", String.join("\n", Headings.tasks(record)));
    chapter.add("box", units(box.getX(), box.getY(), box.getWidth(), box.getHeight()));
    chapter.add("cells", cells(record.referee().board(), start));
    chapter.add("pieces", pieces(record.referee()));
    chapter.addProperty("placingOnly", record.referee().board().isPlacingOnly());
    chapter.add("nodes", nodes);
    return chapter;
  }

  /** Returns the top left corner and the name of each playing cell. */
  private static JsonArray cells(Board board, Picture picture) {
    JsonArray cells = new JsonArray();
    for (Cell cell : board.cells()) {
      Rectangle2D square = picture.square(cell);
      JsonArray entry = units(square.getX(), square.getY());
      entry.add(cell.name());
      cells.add(entry);
    }
    return cells;
  }

  /** Returns what each letter of a position stands for. */
  private static JsonObject pieces(Referee referee) {
    JsonObject names = new JsonObject();
    for (Seat seat : referee.board().seats()) {
      for (Piece piece : List.of(seat.plain(), seat.special())) {
        names.addProperty(String.valueOf(piece.letter()), Language.say(referee.name(piece)));
      }
    }
    return names;
  }

  private JsonObject node(Moment moment) {
    JsonArray steps = new JsonArray();
    for (int i = 0; i < moment.steps().size(); i++) {
      JsonArray step = new JsonArray();
      step.add(Language.say(moment.steps().get(i).text()));
      step.add(frame(Scene.of(moment.steps(), i)));
      steps.add(step);
    }
    JsonObject node = new JsonObject();
    node.addProperty("label", moment.label());
    node.addProperty("status", moment.status());
    node.addProperty("score", String.join("\n", moment.scoreLines()));
    Move move = moment.node().move();
    if (move != null) {
      node.addProperty(
          "path", move.cells().stream().map(Cell::name).collect(Collectors.joining(" ")));
    }
    node.addProperty("position", moment.state().position().toString());
    node.addProperty("comment", String.join("\n\n", moment.remarks()));
    node.addProperty("drawn", moment.node().shapes().isEmpty() ? null : true);
    node.add("frame", frame(moment.scene()));
    node.add("steps", steps);
    return node;
  }

  /** Returns a picture as places in the table of parts, which all frames share. */
  private JsonArray frame(Scene scene) {
    JsonArray frame = new JsonArray();
    for (Sprite.Placed part : new Picture(scene, Palette.LIGHT).parts()) {
      if (!partIds.containsKey(part)) {
        JsonArray entry = units(part.x(), part.y());
        entry.add(sprites.id(part.sprite()));
        partIds.put(part, parts.size());
        parts.add(entry);
      }
      frame.add(partIds.get(part));
    }
    return frame;
  }

  private static JsonArray units(double... cells) {
    JsonArray units = new JsonArray();
    for (double value : cells) {
      units.add(SvgSprites.units(value));
    }
    return units;
  }
}
