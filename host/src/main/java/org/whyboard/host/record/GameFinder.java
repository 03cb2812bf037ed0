package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameLookup.Claim;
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

  private final GameLookup games;
  private final @Nullable String fallback;
  private @Nullable List<Claim> claims;

  GameFinder(GameLookup games, @Nullable String fallback) {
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
      for (Map.Entry<String, String> tag : claim.tags().entrySet()) {
        String value = Tags.find(tags, tag.getKey());
        if (value != null && value.split(",", 2)[0].strip().equalsIgnoreCase(tag.getValue())) {
          return withId(claim.id(), false);
        } else if (value != null && !value.isBlank()) {
          Text cause = RECORD.text("game.foreign", tag.getKey(), RecordProblem.excerpt(value));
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
    for (Claim claim : claims()) {
      if ((setup != null && claim.setup().test(setup))
          || (firstMove != null && claim.move().test(firstMove))) {
        return withId(claim.id(), true);
      }
    }
    return Found.none(RECORD.text("game.untold"), "");
  }

  /** People write "Game 44" for game44, and other programs have names of their own. */
  private Found named(String written) {
    String id = RecordProblem.excerpt(written.strip()).toLowerCase(Locale.ROOT);
    Found exact = withId(id, false);
    if (exact.game() != null) {
      return exact;
    }
    return Stream.concat(games.ids().stream(), games.onOffer().stream().map(Claim::id))
        .filter(
            known ->
                Stream.concat(Stream.of(known), games.otherNames(known).stream())
                    .anyMatch(name -> bare(name).equals(bare(id))))
        .findFirst()
        .map(known -> withId(known, false))
        .orElse(exact);
  }

  private static String bare(String id) {
    return id.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private Found withId(String id, boolean guessed) {
    try {
      return new Found(games.game(id), guessed, Text.verbatim(""), null);
    } catch (InputException e) {
      return Found.none(e.text(), id);
    }
  }

  private synchronized List<Claim> claims() {
    if (claims == null) {
      List<Claim> all = new ArrayList<>();
      for (String id : games.ids()) {
        Game game = games.game(id);
        all.addAll(games.call(game, job -> claimsOf(id, game)));
      }
      all.addAll(games.onOffer());
      claims = all;
    }
    return claims;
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
            setup -> games.call(game, job -> dialect.claimsSetup(setup))));
  }
}
