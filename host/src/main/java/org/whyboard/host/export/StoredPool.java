package org.whyboard.host.export;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;

/**
 * Keeps JSON values so that each part that they have in common is there once. An entry is a plain
 * value, or an array or object of other entries' numbers. A picture is cut into its elements, as
 * {@code {"": [numbers]}}, since most of them are in the next picture too.
 */
final class StoredPool {
  /** They are kept as text, since a long game has millions of numbers. */
  private final StringJoiner entries = new StringJoiner(",", "[", "]");

  private final Map<Object, Integer> numbers = new HashMap<>();

  private record Members(List<String> names, List<Integer> values) {}

  /** Returns the entries as a JSON array. */
  String entries() {
    return entries.toString();
  }

  /** Returns the number of a value's entry. */
  int add(JsonElement value) {
    if (value instanceof JsonArray array) {
      return list(array.asList().stream().map(this::add).toList());
    } else if (value instanceof JsonObject object) {
      List<Integer> values = object.asMap().values().stream().map(this::add).toList();
      return members(new Members(List.copyOf(object.keySet()), values));
    } else if (value.getAsJsonPrimitive().isString() && value.getAsString().startsWith("<")) {
      return members(new Members(List.of(""), List.of(list(elements(value.getAsString())))));
    }
    return entry(value, () -> value);
  }

  private List<Integer> elements(String svg) {
    List<Integer> elements = new ArrayList<>();
    for (int from = 0; from < svg.length(); ) {
      int next = svg.indexOf('<', from + 1);
      int to = next < 0 ? svg.length() : next;
      JsonPrimitive element = new JsonPrimitive(svg.substring(from, to));
      elements.add(entry(element, () -> element));
      from = to;
    }
    return elements;
  }

  private int list(List<Integer> items) {
    return entry(
        items,
        () -> {
          JsonArray array = new JsonArray(items.size());
          items.forEach(array::add);
          return array;
        });
  }

  private int members(Members members) {
    return entry(
        members,
        () -> {
          JsonObject object = new JsonObject();
          for (int i = 0; i < members.names.size(); i++) {
            object.addProperty(members.names.get(i), members.values.get(i));
          }
          return object;
        });
  }

  private int entry(Object key, Supplier<JsonElement> written) {
    return numbers.computeIfAbsent(
        key,
        fresh -> {
          entries.add(written.get().toString());
          return numbers.size();
        });
  }
}
