package org.whyboard.browser;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.whyboard.host.page.PupilPage;
import org.whyboard.host.scene.Glyphs;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;

/**
 * The engine's entry. The first message is the page's setup and each later one an action. Each
 * message back is a screen, or an object whose only member is {@code error}.
 */
public final class Worker {
  @JSFunctor
  private interface Listener extends JSObject {
    void receive(String message);
  }

  private @Nullable PupilPage page;

  private Worker() {}

  public static void main(String[] arguments) {
    Worker worker = new Worker();
    listen(message -> reportingFailure(() -> worker.receive(message)));
  }

  private void receive(String message) {
    if (page != null) {
      page.act(message);
      return;
    }
    JsonObject setup = JsonParser.parseString(message).getAsJsonObject();
    Language.choose(Locale.forLanguageTag(setup.get("language").getAsString()));
    Glyphs.install(setup.get("glyphs").getAsString());
    page = new PupilPage(setup, new CompiledGames(), new TimeoutScheduler(), Worker::post);
  }

  /** Runs a task that the browser has called, since nobody above it would tell the pupil. */
  static void reportingFailure(Runnable task) {
    try {
      task.run();
    } catch (Throwable failure) {
      JsonObject message = new JsonObject();
      message.addProperty(
          "error",
          failure instanceof InputException input
              ? Language.say(input.text())
              : failure.toString());
      post(message.toString());
    }
  }

  @JSBody(params = "listener", script = "self.onmessage = event => listener(event.data);")
  private static native void listen(Listener listener);

  @JSBody(params = "message", script = "self.postMessage(message);")
  private static native void post(String message);
}
