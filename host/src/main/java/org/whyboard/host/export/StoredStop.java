package org.whyboard.host.export;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One screen of a stored page, and the ways on from it. Stops are known by their numbers. */
final class StoredStop {
  /** The stop that each action leads to. */
  final Map<String, Integer> links = new TreeMap<>();

  /** Its entry in the pool. */
  int screen;

  int chapter;

  /** How far it is into the records, from 0 to 100. */
  int percent;

  /** Its place in the list of moves, or -1. */
  int move = -1;

  /** What the cells do here. Stops that show one position share it. */
  @Nullable StoredTaps taps;

  /** What it means for the pupil's tasks to have come here. */
  JsonArray notes = new JsonArray();

  /** Whether it is a lesson's last slide. */
  boolean ends;

  JsonObject json(StoredPool pool) {
    JsonObject json = new JsonObject();
    JsonObject ways = new JsonObject();
    links.forEach(ways::addProperty);
    json.add("links", ways);
    json.addProperty("screen", screen);
    json.addProperty("chapter", chapter);
    json.addProperty("percent", percent);
    json.addProperty("move", move);
    json.addProperty("taps", pool.add((taps == null ? new StoredTaps() : taps).json()));
    json.addProperty("notes", pool.add(notes));
    if (ends) {
      json.addProperty("ends", true);
    }
    return json;
  }
}
