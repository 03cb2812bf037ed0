package org.whyboard.host.record;

import java.util.Objects;
import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameLookup.Claim;
import org.whyboard.host.record.RecordParser.Fit;
import org.whyboard.rules.Game;

/**
 * Takes a record that names no game for the game in which it replays. A game that is not installed
 * cannot be tried, so it is named where the record looks like one of its own.
 */
final class GameGuesser {
  /** Fewer legal plies than this may be chance. */
  private static final int CONVINCING = 4;

  private final GameLookup games;
  private final GameFinder finder;
  private final RecordText text;
  private final Movetext moves;
  private final @Nullable String setup;
  private final @Nullable String firstMove;

  GameGuesser(GameLookup games, GameFinder finder, RecordText text, Movetext moves) {
    this.games = games;
    this.finder = finder;
    this.text = text;
    this.moves = moves;
    setup = Tags.setup(text.tags());
    firstMove = moves.firstMove();
  }

  Reading read(Function<Game, Fit> attempt) {
    Claim typical = typicalOffer();
    List<Claim> others = new ArrayList<>();
    Fit best = null;
    for (Claim claim : finder.installed()) {
      if (!isClaimed(claim)) {
        others.add(claim);
        continue;
      }
      Fit fit = attempt.apply(games.game(claim.id()));
      // A set-up alone stands on too many boards to outweigh its look.
      if (fit.replays() && (typical == null || (fit.plies() > 1 && claimsMove(claim)))) {
        return fit.reading();
      }
      best = best == null || fit.isBetterThan(best) ? fit : best;
    }
    Claim offer = typical != null ? typical : firstOffer(this::isClaimed);
    if (best == null && offer == null) {
      return Reading.refused(text, moves.lineOf(Tags.VARIANT), RECORD.text("game.untold"), "");
    }
    best = typical == null ? withOthers(best, others, attempt) : null;
    if (best != null && (offer == null || best.isPlausible())) {
      return best.reading();
    }
    return missing(Objects.requireNonNull(offer));
  }

  /** A game that reads these spellings without claiming them has to show more. */
  private @Nullable Fit withOthers(
      @Nullable Fit claimed, List<Claim> others, Function<Game, Fit> attempt) {
    Fit best = claimed;
    for (Claim claim : others) {
      Fit fit = attempt.apply(games.game(claim.id()));
      boolean convinces =
          fit.plies() >= CONVINCING || (fit.replays() && fit.plies() > 0 && !claim.tags().isEmpty());
      best = convinces && (best == null || fit.isBetterThan(best)) ? fit : best;
    }
    return best;
  }

  private boolean isClaimed(Claim claim) {
    return claimsMove(claim) || (setup != null && claim.setup().test(setup));
  }

  private boolean claimsMove(Claim claim) {
    return firstMove != null && claim.move().test(firstMove);
  }

  private @Nullable Claim typicalOffer() {
    if (finder.onOffer().isEmpty()) {
      return null;
    }
    String outline = (setup == null ? "" : setup) + "|" + moves.opening();
    return firstOffer(claim -> claim.typical().test(outline));
  }

  private @Nullable Claim firstOffer(Predicate<Claim> wanted) {
    return finder.onOffer().stream().filter(wanted).findFirst().orElse(null);
  }

  private Reading missing(Claim offer) {
    GameFinder.Found found = finder.withId(offer.id());
    return Reading.refused(
        text, moves.lineOf(Tags.VARIANT), RECORD.text("game.seems", found.cause()), offer.id());
  }
}
