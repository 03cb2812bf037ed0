package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameLookup.Claim;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Tells which game a record says that it is: by its tags, or else as the user said. */
final class GameFinder {
  /** Either the game, or why there is none and the id that {@link Reading#missingGame} gives. */
  record Found(@Nullable Game game, Text cause, @Nullable String missing) {
    static Found none(Text cause, @Nullable String missing) {
      return new Found(null, cause, missing);
    }
  }

  private final GameLookup games;
  private final @Nullable String fallback;
  private final Map<String, List<String>> names = new ConcurrentHashMap<>();
  private @Nullable List<Claim> installed;
  private @Nullable List<Claim> onOffer;

  GameFinder(GameLookup games, @Nullable String fallback) {
    this.games = games;
    this.fallback = fallback;
  }

  /** Returns null if nobody says, so that it is left to {@link GameGuesser}. */
  @Nullable Found find(Map<String, String> tags) {
    String variant = Tags.find(tags, Tags.VARIANT);
    if (variant != null && !variant.isBlank()) {
      return named(variant);
    }
    Found foreign = null;
    for (boolean offered : new boolean[] {false, true}) {
      for (Claim claim : offered ? onOffer() : installed()) {
        for (Map.Entry<String, String> tag : claim.tags().entrySet()) {
          String value = Tags.find(tags, tag.getKey());
          if (value != null && value.split(",", 2)[0].strip().equalsIgnoreCase(tag.getValue())) {
            Text obstacle = claim.obstacle();
            Found found = obstacle == null ? withId(claim.id()) : Found.none(obstacle, null);
            Text cause = RECORD.text("game.tagged", tag.getKey(), tag.getValue(), found.cause());
            return new Found(found.game(), cause, found.missing());
          } else if (value != null && !value.isBlank()) {
            Text cause = RECORD.text("game.foreign", tag.getKey(), RecordProblem.excerpt(value));
            foreign = Found.none(cause, null);
          }
        }
      }
    }
    Found said = foreign == null ? onSheet(tags.get(SheetFields.GAME)) : foreign;
    return said != null || fallback == null ? said : named(fallback);
  }

  /** A score sheet has the game's name in its own language, but "Game: our first" names none. */
  private @Nullable Found onSheet(@Nullable String written) {
    if (written == null || bare(written).isEmpty()) {
      return null;
    }
    List<String> fitting =
        games.ids().stream()
            .filter(id -> names.computeIfAbsent(id, this::namesOf).contains(bare(written)))
            .toList();
    if (fitting.isEmpty()) {
      Found found = named(written);
      boolean offered = onOffer().stream().anyMatch(claim -> claim.id().equals(found.missing()));
      return found.game() != null || (offered && fallback == null) ? found : null;
    }
    // Two plugins may have one name, and then the user has to say which is meant.
    return fitting.size() == 1 ? withId(fitting.get(0)) : null;
  }

  private List<String> namesOf(String id) {
    Game game = games.game(id);
    try {
      return games.call(
          game,
          job ->
              Labels.LANGUAGES.stream()
                  .map(Referee.of(game).name()::in)
                  .map(GameFinder::bare)
                  .toList());
    } catch (PluginFault fault) {
      // A notice names the plugin, and the sheet is very likely none of its own.
      return List.of();
    }
  }

  /** People write "Game 44" for game44, and other programs have names of their own. */
  private Found named(String written) {
    String id = RecordProblem.excerpt(written.strip()).toLowerCase(Locale.ROOT);
    Found exact = withId(id);
    if (exact.game() != null) {
      return exact;
    }
    return Stream.concat(
            games.ids().stream(),
            onOffer().stream().filter(claim -> claim.obstacle() == null).map(Claim::id))
        .filter(
            known ->
                Stream.concat(Stream.of(known), games.otherNames(known).stream())
                    .anyMatch(name -> bare(name).equals(bare(id))))
        .findFirst()
        .map(known -> withId(known))
        .orElse(exact);
  }

  private static String bare(String id) {
    return id.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  Found withId(String id) {
    try {
      return new Found(games.game(id), Text.verbatim(""), null);
    } catch (InputException e) {
      return Found.none(e.text(), id);
    }
  }

  /** Returns the claims of the games that have a dialect, in the games' order. */
  synchronized List<Claim> installed() {
    if (installed == null) {
      List<Claim> all = new ArrayList<>();
      for (String id : games.ids()) {
        Game game = games.game(id);
        all.addAll(games.call(game, job -> claimsOf(id, game)));
      }
      installed = all;
    }
    return installed;
  }

  synchronized List<Claim> onOffer() {
    if (onOffer == null) {
      onOffer = games.onOffer();
    }
    return onOffer;
  }

  private List<Claim> claimsOf(String id, Game game) {
    Dialect dialect = game.dialect();
    if (dialect == null) {
      return List.of();
    }
    return List.of(
        new Claim(
            id,
            Map.copyOf(dialect.tags()),
            move -> games.call(game, job -> dialect.claimsMove(move)),
            setup -> games.call(game, job -> dialect.claimsSetup(setup)),
            outline -> false,
            null));
  }
}
