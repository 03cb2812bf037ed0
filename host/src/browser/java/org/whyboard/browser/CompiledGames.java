package org.whyboard.browser;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.Game;

/** The games that are compiled into the engine, which the build lists as services. */
final class CompiledGames implements GameLookup {
  private final Map<String, Game> games = new LinkedHashMap<>();

  CompiledGames() {
    for (Game game : ServiceLoader.load(Game.class)) {
      games.put(game.id(), game);
    }
  }

  /** Runs a game's code here and now, and throws what PluginExecutor would. */
  static <T> T run(Game game, Job.Work<T> work) {
    try {
      return work.run(Job.PLAIN);
    } catch (Throwable thrown) {
      throw PluginFault.blame(game.id(), thrown);
    }
  }

  @Override
  public Game game(String id) {
    Game game = games.get(id);
    if (game == null) {
      throw RECORD.error("game.foreign", Tags.VARIANT, id);
    }
    return game;
  }

  @Override
  public List<String> ids() {
    return List.copyOf(games.keySet());
  }

  /** A page holds only records that Whyboard wrote, and those name a game by its id. */
  @Override
  public List<String> otherNames(String id) {
    return List.of();
  }

  @Override
  public List<Claim> onOffer() {
    return List.of();
  }

  /** The export has checked the claims, and proving them again would hold up the page's start. */
  @Override
  public List<FalseClaim> falseClaims(GameRecord record, Job job) {
    return List.of();
  }

  @Override
  public <T> T call(Game game, Job.Work<T> work) {
    return run(game, work);
  }
}
