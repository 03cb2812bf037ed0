package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Set;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.text.Language;

/** How a stored page differs from one that has the rules, in its buttons and its words. */
final class WithoutRules {
  /** Turning the board would double the screens, and the other tabs need the rules. */
  private static final Set<String> LEFT_OUT = Set.of("turn", "view", "new");

  private WithoutRules() {}

  /** Takes out of a screen what cannot work, and what invites a move of the pupil's own. */
  static void trim(JsonObject screen, Snapshot now) {
    screen.getAsJsonArray("buttons").asList().removeIf(button -> LEFT_OUT.contains(verb(button)));
    Presentation slides = now.presentation();
    if (slides == null && now.node().parent() == null) {
      screen.getAsJsonArray("why").forEach(why -> welcome(why.getAsJsonObject(), now));
    } else if (slides != null && slides.isOver()) {
      JsonObject slide = screen.getAsJsonObject("slide");
      if (slides.slide().voice() == Voice.END) {
        slide.addProperty("sentence", PAGE.say("stored.end"));
      } else if (slides.slide().voice() == Voice.TURN) {
        slide.add("points", new JsonArray());
      }
    }
  }

  private static String verb(JsonElement button) {
    return button.getAsJsonObject().get("action").getAsString().split(" ", 2)[0];
  }

  private static void welcome(JsonObject why, Snapshot now) {
    List<JsonElement> notes = why.getAsJsonArray("notes").asList();
    if (notes.remove(new JsonPrimitive(Language.say(Why.welcome(now)))) && now.hasNextMove()) {
      notes.add(new JsonPrimitive(PAGE.say("stored.welcome")));
    }
  }

  /** Returns the sentences that no screen holds. The score has gaps for two numbers. */
  static JsonObject words(int tasks) {
    return new JsonBuilder()
        .text("unjudged", PAGE.say("stored.unjudged"))
        .text("choose", PAGE.say("choose"))
        .text("score", tasks == 0 ? "" : PAGE.say("work.tasks", "{done}", tasks, "{right}"))
        .object();
  }
}
