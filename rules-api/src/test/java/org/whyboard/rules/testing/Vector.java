package org.whyboard.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.whyboard.rules.Game;

/** One case judged by an independent referee: a legal move, or else an illegal attempt. */
public record Vector(
    String options,
    String position,
    List<String> legal,
    String move,
    String after,
    List<String> winners,
    List<String> steps,
    String attempt,
    List<String> breaks) {

  public static List<Vector> read(Game game, String kind) throws IOException {
    String name = "/vectors/" + game.id() + "." + kind + ".jsonl";
    try (InputStream in = game.getClass().getResourceAsStream(name)) {
      assertThat(in).as(name).isNotNull();
      Gson gson = new Gson();
      List<Vector> vectors =
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .map(line -> gson.fromJson(line, Vector.class))
              .toList();
      assertThat(vectors).isNotEmpty();
      return vectors;
    }
  }
}
