package org.whyboard.host.record;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.RECORD;

import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameLookup.Claim;
import org.whyboard.host.record.RecordParser.Fit;
import org.whyboard.host.task.PluginFault;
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
  private final Function<Game, Fit> attempt;
  private final @Nullable String setup;
  private final @Nullable String firstMove;

  GameGuesser(
      GameLookup games,
      GameFinder finder,
      RecordText text,
      Movetext moves,
      Function<Game, Fit> attempt) {
    this.games = games;
    this.finder = finder;
    this.text = text;
    this.moves = moves;
    this.attempt = attempt;
    setup = Tags.setup(text.tags());
    firstMove = moves.firstMove();
  }

  Reading read() {
    Claim typical = typicalOffer();
    Fit best = null;
    for (Claim claim : finder.installed()) {
      Fit fit = isClaimed(claim) ? attempt.apply(games.game(claim.id())) : null;
      if (fit == null || (best != null && fit.plies() == 1 && !isSpeltAs(claim))) {
        continue;
      }
      // A set-up alone stands on too many boards to outweigh its look.
      if (fit.replays() && (typical == null || (fit.plies() > 1 && claimsMove(claim)))) {
        return fit.reading();
      }
      best = best == null || fit.isBetterThan(best) ? fit : best;
    }
    Claim offer = typical != null ? typical : firstOffer(this::isClaimed);
    return best == null && offer == null ? untold() : failing(best, offer, typical != null);
  }

  /** Decides about a record that some game claims, but that has replayed in none. */
  private Reading failing(@Nullable Fit claimed, @Nullable Claim offer, boolean typical) {
    Fit best = claimed;
    for (String id : games.ids()) {
      Claim claim = claimOf(id);
      Fit fit = claim != null && isClaimed(claim) ? null : unclaimed(id, claim);
      if (fit == null) {
        continue;
      }
      boolean convinces = fit.replays() || fit.plies() >= CONVINCING;
      // A game with no dialect is never guessed, but it may start as a game of draughts does.
      boolean rival = claim == null && (best == null || fit.plies() >= best.plies());
      boolean unlisted = claim == null || claim.tags().isEmpty();
      if (typical ? convinces && unlisted : rival) {
        return untold();
      }
      boolean better = convinces && fit.plies() > 1 && (best == null || fit.isBetterThan(best));
      best = better ? fit : best;
    }
    boolean fits = !typical && best != null && (offer == null || best.isPlausible());
    return fits ? requireNonNull(best).reading() : missing(requireNonNull(offer));
  }

  /** Returns how a game reads a record that it does not claim, or null if it reads no move. */
  private @Nullable Fit unclaimed(String id, @Nullable Claim claim) {
    try {
      Fit fit = claim != null || isLettered() ? attempt.apply(games.game(id)) : null;
      return fit != null && fit.plies() > 0 ? fit : null;
    } catch (PluginFault fault) {
      // A notice names the plugin, and the record is very likely none of its own.
      return null;
    }
  }

  private @Nullable Claim claimOf(String id) {
    return finder.installed().stream().filter(each -> each.id().equals(id)).findAny().orElse(null);
  }

  private boolean isLettered() {
    return firstMove != null && Notation.isLettered(firstMove);
  }

  /** One legal ply between numbered squares does not make a record a lettered game's. */
  private boolean isSpeltAs(Claim claim) {
    return firstMove == null || isLettered() || claimsMove(claim);
  }

  private Reading untold() {
    return Reading.refused(text, moves.lineOf(Tags.VARIANT), RECORD.text("game.untold"), "");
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
