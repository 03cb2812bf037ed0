package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Tells which game a record is: by its tags, else as the user said, else by its notation. */
final class GameFinder {
  /** Either the game, or why there is none and the id that {@link Reading#missingGame} gives. */
  record Found(@Nullable Game game, boolean guessed, Text cause, @Nullable String missing) {
    static Found none(Text cause, @Nullable String missing) {
      return new Found(null, false, cause, missing);
    }
  }

  /** What a game reads of other programs' records, whether it is installed or only on offer. */
  private record Claim(
      String id, Map<String, String> tags, Predicate<String> move, Predicate<String> setup) {}

  private final Games games;
  private final @Nullable String fallback;
  private @Nullable List<Claim> claims;

  GameFinder(Games games, @Nullable String fallback) {
    this.games = games;
    this.fallback = fallback;
  }

  Found find(Map<String, String> tags, @Nullable String setup, @Nullable String firstMove) {
    String variant = Tags.find(tags, Tags.VARIANT);
    if (variant != null && !variant.isBlank()) {
      return named(variant);
    }
    Found foreign = null;
    for (Claim claim : claims()) {
      for (Map.Entry<String, String> tag : claim.tags.entrySet()) {
        String value = Tags.find(tags, tag.getKey());
        if (value != null && value.split(",", 2)[0].strip().equalsIgnoreCase(tag.getValue())) {
          return withId(claim.id, false);
        } else if (value != null && !value.isBlank()) {
          Text cause = Messages.text("game.foreign", tag.getKey(), Prose.excerpt(value));
          foreign = Found.none(cause, null);
        }
      }
    }
    if (foreign != null) {
      return foreign;
    }
    return fallback != null ? named(fallback) : byNotation(setup, firstMove);
  }

  private Found byNotation(@Nullable String setup, @Nullable String firstMove) {
    String move = firstMove == null ? null : firstMove.replaceAll("\\p{Pd}|−", "-");
    for (Claim claim : claims()) {
      if ((setup != null && claim.setup.test(setup)) || (move != null && claim.move.test(move))) {
        return withId(claim.id, true);
      }
    }
    return Found.none(Messages.text("game.untold"), "");
  }

  /** People write "Game 44" and "Outwit Leap" for game44 and outwit-leap. */
  private Found named(String written) {
    String id = Prose.excerpt(written.strip()).toLowerCase(Locale.ROOT);
    if (games.find(id).isEmpty()) {
      List<String> known = new ArrayList<>();
      games.all().forEach(game -> known.add(game.id()));
      games.catalogue().forEach(offer -> known.add(offer.id()));
      String wanted = bare(id);
      id = known.stream().filter(each -> bare(each).equals(wanted)).findFirst().orElse(id);
    }
    return withId(id, false);
  }

  private static String bare(String id) {
    return id.replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private Found withId(String id, boolean guessed) {
    try {
      return new Found(games.require(id).game(), guessed, Text.verbatim(""), null);
    } catch (InputException e) {
      return Found.none(e.text(), id);
    }
  }

  private synchronized List<Claim> claims() {
    if (claims == null) {
      List<Claim> all = new ArrayList<>();
      for (InstalledGame installed : games.all()) {
        Game game = installed.game();
        PluginExecutor.call(game, job -> all.addAll(claimsOf(installed.id(), game)));
      }
      for (CatalogueEntry offer : games.catalogue()) {
        all.add(new Claim(offer.id(), offer.tags(), offer::claimsMove, offer::claimsSetup));
      }
      claims = all;
    }
    return claims;
  }

  private static List<Claim> claimsOf(String id, Game game) {
    Dialect dialect = game.dialect();
    if (dialect == null) {
      return List.of();
    }
    return List.of(
        new Claim(
            id,
            Map.copyOf(dialect.tags()),
            move -> PluginExecutor.call(game, job -> dialect.claimsMove(move)),
            setup -> PluginExecutor.call(game, job -> dialect.claimsSetup(setup))));
  }
}
