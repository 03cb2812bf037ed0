package org.whyboard.host.page;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a pupil has done on a page, for carrying on later.
 *
 * @param view the tab that was in front
 * @param reached the furthest that the pupil has been, from 0 to 100
 * @param answers as the homework saved them
 */
record SavedVisit(
    String name,
    String view,
    StudyPlace place,
    int reached,
    String answers,
    List<PlayedGame> games) {

  static SavedVisit none(int ply) {
    return new SavedVisit("", "", new StudyPlace(0, ply, false), 0, "", List.of());
  }

  /** Reads what {@link #toString} wrote. A page must open even if that has been damaged. */
  static SavedVisit read(String text, SavedVisit otherwise) {
    try {
      JsonObject saved = JsonParser.parseString(text).getAsJsonObject();
      List<PlayedGame> games = new ArrayList<>();
      for (JsonElement element : member(saved, "games").getAsJsonArray()) {
        JsonObject game = element.getAsJsonObject();
        games.add(new PlayedGame(text(game, "opponent"), text(game, "seat"), text(game, "text")));
      }
      return new SavedVisit(
          text(saved, "name"),
          text(saved, "view"),
          new StudyPlace(
              member(saved, "chapter").getAsInt(),
              member(saved, "ply").getAsInt(),
              member(saved, "asked").getAsBoolean()),
          member(saved, "reached").getAsInt(),
          text(saved, "answers"),
          games);
    } catch (JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException damaged) {
      return otherwise;
    }
  }

  private static String text(JsonObject object, String name) {
    return member(object, name).getAsString();
  }

  private static JsonElement member(JsonObject object, String name) {
    JsonElement member = object.get(name);
    if (member == null) {
      throw new JsonParseException(name);
    }
    return member;
  }

  SavedVisit withoutGames() {
    return new SavedVisit(name, view, place, reached, answers, List.of());
  }

  @Override
  public String toString() {
    return new JsonBuilder()
        .text("name", name)
        .text("view", view)
        .number("chapter", place.chapter())
        .number("ply", place.ply())
        .flag("asked", place.asked())
        .number("reached", reached)
        .text("answers", answers)
        .parts(
            "games",
            games.stream()
                .map(
                    game ->
                        new JsonBuilder()
                            .text("opponent", game.opponent())
                            .text("seat", game.seat())
                            .text("text", game.text()))
                .toList())
        .toString();
  }
}
