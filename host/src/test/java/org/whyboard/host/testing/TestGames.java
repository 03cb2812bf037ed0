package org.whyboard.host.testing;

import java.time.Duration;
import java.util.List;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.rules.Game;
import org.whyboard.rules.Library;
import org.whyboard.rules.Referee;

/** The packaged games, each loaded from its JAR once for all tests. */
public final class TestGames {
  private static final Games GAMES = Games.bundled();

  private TestGames() {}

  /** Returns them all as installed. They are shared, so install and remove nothing here. */
  public static Games games() {
    return GAMES;
  }

  /** Returns the games as at first start, with the catalogue not installed, in memory only. */
  public static Games fresh() {
    return new Games(null, null, Duration.ofMinutes(1));
  }

  public static List<String> ids() {
    return GAMES.all().stream().map(InstalledGame::id).toList();
  }

  public static Game game(String id) {
    return GAMES.require(id).game();
  }

  public static Referee referee(String id) {
    return Referee.of(game(id));
  }

  public static Referee referee(String id, String options) {
    return Referee.of(game(id), options);
  }

  /** Returns the names of a game's shipped lessons. */
  public static List<String> lessons(String id) {
    return Library.files(game(id)).stream().filter(file -> file.startsWith("lessons/")).toList();
  }
}
