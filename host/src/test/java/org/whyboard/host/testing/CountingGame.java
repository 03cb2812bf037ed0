package org.whyboard.host.testing;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicInteger;
import org.whyboard.rules.Game;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;

/** A game that counts the moves that it is asked to play, to show how much work something is. */
public final class CountingGame implements Game {
  private final Game game;
  private final AtomicInteger played = new AtomicInteger();

  public CountingGame(String id) {
    game = TestGames.game(id);
  }

  /** Returns the count, and starts it again. */
  public int takePlayed() {
    return played.getAndSet(0);
  }

  @Override
  public String id() {
    return game.id();
  }

  @Override
  public RuleCard card() {
    return game.card();
  }

  @Override
  public Rules rules(Settings settings) {
    Rules rules = game.rules(settings);
    InvocationHandler counter =
        (proxy, method, arguments) -> {
          played.addAndGet(method.getName().equals("play") ? 1 : 0);
          return method.invoke(rules, arguments);
        };
    return (Rules)
        Proxy.newProxyInstance(Rules.class.getClassLoader(), new Class<?>[] {Rules.class}, counter);
  }
}
