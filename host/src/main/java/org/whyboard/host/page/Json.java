package org.whyboard.host.page;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** A short way to build a JSON object. A null value leaves its member out. */
final class Json {
  private final JsonObject object = new JsonObject();

  Json text(String name, @Nullable String value) {
    return value == null ? this : put(name, new JsonPrimitive(value));
  }

  Json words(String name, Text value) {
    return text(name, Language.say(value));
  }

  Json flag(String name, boolean value) {
    return put(name, new JsonPrimitive(value));
  }

  Json number(String name, int value) {
    return put(name, new JsonPrimitive(value));
  }

  Json part(String name, @Nullable Json value) {
    return value == null ? this : put(name, value.object);
  }

  Json parts(String name, List<Json> values) {
    return list(name, values, value -> value.object);
  }

  Json texts(String name, List<String> values) {
    return list(name, values, JsonPrimitive::new);
  }

  Json lines(String name, List<Text> values) {
    return texts(name, values.stream().map(Language::say).toList());
  }

  Json numbers(String name, List<Integer> values) {
    return list(name, values, JsonPrimitive::new);
  }

  private <T> Json list(String name, List<T> values, Function<T, JsonElement> element) {
    JsonArray array = new JsonArray();
    values.forEach(value -> array.add(element.apply(value)));
    return put(name, array);
  }

  private Json put(String name, JsonElement value) {
    object.add(name, value);
    return this;
  }

  JsonObject object() {
    return object;
  }

  @Override
  public String toString() {
    return object.toString();
  }
}
