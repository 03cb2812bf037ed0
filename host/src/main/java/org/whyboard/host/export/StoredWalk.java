package org.whyboard.host.export;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.whyboard.host.page.PageDriver;

/** A walk through all that a pupil can reach on a stored page, which notes each stop once. */
abstract class StoredWalk {
  final PageDriver page;
  final StoredPool pool;
  final List<StoredStop> stops = new ArrayList<>();
  private final Map<Object, Integer> numbers = new HashMap<>();

  StoredWalk(PageDriver page, StoredPool pool) {
    this.page = page;
    this.pool = pool;
  }

  /** Returns the stop that the page is at. */
  abstract int here();

  /** Takes in the chapter at whose start the page is, and returns the stop of each listed move. */
  abstract List<Integer> chapter(int moves);

  /** Follows whatever the chapters have left open. */
  void finish() {}

  /** Returns the number of the stop that a key stands for, which is the next if it is new. */
  final int number(Object key) {
    return numbers.computeIfAbsent(
        key,
        fresh -> {
          stops.add(new StoredStop());
          return stops.size() - 1;
        });
  }

  /** Returns the live items of a member, or none if it is missing. */
  static List<JsonElement> items(JsonElement owner, String name) {
    return owner.getAsJsonObject().get(name) instanceof JsonArray array
        ? array.asList()
        : new ArrayList<>();
  }

  /** Returns what a button, a choice or a sentence sends, or "" if it cannot be pressed. */
  static String action(JsonElement control) {
    JsonObject object = control.getAsJsonObject();
    boolean enabled = !object.has("enabled") || object.get("enabled").getAsBoolean();
    return enabled && object.has("action") ? object.get("action").getAsString() : "";
  }
}
