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
final class JsonBuilder {
  private final JsonObject object = new JsonObject();

  JsonBuilder text(String name, @Nullable String value) {
    return value == null ? this : put(name, new JsonPrimitive(value));
  }

  JsonBuilder words(String name, Text value) {
    return text(name, Language.say(value));
  }

  JsonBuilder flag(String name, boolean value) {
    return put(name, new JsonPrimitive(value));
  }

  JsonBuilder number(String name, int value) {
    return put(name, new JsonPrimitive(value));
  }

  JsonBuilder part(String name, @Nullable JsonBuilder value) {
    return value == null ? this : put(name, value.object);
  }

  JsonBuilder parts(String name, List<JsonBuilder> values) {
    return list(name, values, value -> value.object);
  }

  JsonBuilder texts(String name, List<String> values) {
    return list(name, values, JsonPrimitive::new);
  }

  JsonBuilder lines(String name, List<Text> values) {
    return texts(name, values.stream().map(Language::say).toList());
  }

  JsonBuilder numbers(String name, List<Integer> values) {
    return list(name, values, JsonPrimitive::new);
  }

  private <T> JsonBuilder list(String name, List<T> values, Function<T, JsonElement> element) {
    JsonArray array = new JsonArray();
    values.forEach(value -> array.add(element.apply(value)));
    return put(name, array);
  }

  private JsonBuilder put(String name, JsonElement value) {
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
