package org.whyboard.host.export;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Collectors;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;

/** Follows the links of stored screens. */
final class StoredReader {
  final JsonObject data;
  private int at;

  StoredReader(List<GameRecord> records, int ply) {
    String text = StoredScreens.of(records, "Homework", ply, TestGames.games(), Job.PLAIN).data();
    data = JsonParser.parseString(text).getAsJsonObject();
    at = data.get("start").getAsInt();
  }

  static StoredReader of(String records) {
    return new StoredReader(Samples.read(records), 0);
  }

  JsonElement value(JsonElement number) {
    JsonElement entry = data.getAsJsonArray("pool").get(number.getAsInt());
    if (entry instanceof JsonArray numbers) {
      JsonArray array = new JsonArray();
      numbers.forEach(item -> array.add(value(item)));
      return array;
    } else if (entry instanceof JsonObject numbers && numbers.has("")) {
      return new JsonPrimitive(
          value(numbers.get("")).getAsJsonArray().asList().stream()
              .map(JsonElement::getAsString)
              .collect(Collectors.joining()));
    } else if (entry instanceof JsonObject numbers) {
      JsonObject object = new JsonObject();
      numbers.asMap().forEach((name, member) -> object.add(name, value(member)));
      return object;
    }
    return entry;
  }

  JsonObject stop(int number) {
    return data.getAsJsonArray("stops").get(number).getAsJsonObject();
  }

  JsonObject stop() {
    return stop(at);
  }

  JsonObject screen() {
    return value(stop().get("screen")).getAsJsonObject();
  }

  JsonObject links() {
    return stop().getAsJsonObject("links");
  }

  /** Returns the stop that each run of cells leads to. */
  JsonObject paths() {
    return value(stop().get("taps")).getAsJsonObject().getAsJsonObject("paths");
  }

  String slide(String member) {
    return screen().getAsJsonObject("slide").get(member).getAsString();
  }

  String notes() {
    return value(stop().get("notes")).toString().replace("\"", "");
  }

  StoredReader presses(String... actions) {
    for (String action : actions) {
      at = links().get(action).getAsInt();
    }
    return this;
  }

  StoredReader taps(String cells) {
    at = paths().get(cells).getAsInt();
    return this;
  }

  StoredReader opens(int chapter) {
    at = data.getAsJsonArray("chapters").get(chapter).getAsJsonObject().get("start").getAsInt();
    return this;
  }

  StoredReader goesOnTo(String voice) {
    while (!slide("voice").equals(voice)) {
      presses("forward");
    }
    return this;
  }
}
