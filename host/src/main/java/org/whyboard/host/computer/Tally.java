package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.whyboard.host.computer.Match.Result;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** The finished games of a match, in order, and what they add up to. */
public final class Tally {
  private final Match match;
  private final List<Result> results;
  private final int different;

  public Tally(Match match, List<Result> results) {
    this.match = match;
    this.results = results.stream().sorted(Comparator.comparingInt(Result::number)).toList();
    different = (int) results.stream().mapToLong(Result::course).distinct().count();
  }

  public Match match() {
    return match;
  }

  public List<Result> results() {
    return results;
  }

  /** Returns how many games there are if those that repeat move for move count once. */
  public int different() {
    return different;
  }

  /** Returns this tally without its draws. */
  Tally decided() {
    return new Tally(match, results.stream().filter(game -> !game.winners().isEmpty()).toList());
  }

  public int games() {
    return results.size();
  }

  public Share wins(Seat seat) {
    return share(result -> result.winners().contains(seat));
  }

  /** Returns the wins of one of the match's players, in whichever seats it sat. */
  public Share winsOfPlayer(int player) {
    return share(
        result ->
            result.winners().stream()
                .anyMatch(seat -> match.playerAt(seat, result.number()) == player));
  }

  public Share draws() {
    return share(result -> result.winners().isEmpty());
  }

  /** Returns the games that went on until the rules' move limit. */
  Share atLimit() {
    State start = match.start();
    int limit = start.referee().moveLimit();
    return share(result -> limit > 0 && start.ply() + result.plies() == limit);
  }

  /** Returns the draws for each {@link Result#cause} that occurred. */
  public SortedMap<String, Share> drawsByCause() {
    SortedMap<String, Share> draws = new TreeMap<>();
    for (Result drawn : results) {
      if (drawn.winners().isEmpty()) {
        draws.computeIfAbsent(
            drawn.cause(),
            cause -> share(result -> result.winners().isEmpty() && result.cause().equals(cause)));
      }
    }
    return draws;
  }

  /** Returns the heading of the rule behind a {@link Result#cause}. */
  public Text name(String cause) {
    return cause.equals(Match.UNFINISHED)
        ? COMPUTER.text("match.unfinished", Match.MOST_PLIES)
        : match.start().referee().name(Reason.of(cause));
  }

  public double meanPlies() {
    return results.stream().mapToInt(Result::plies).average().orElse(0);
  }

  /** Returns half the width of the mean length's 95% interval, by the normal approximation. */
  double meanPliesMargin() {
    double mean = meanPlies();
    double squares = results.stream().mapToDouble(r -> Math.pow(r.plies() - mean, 2)).sum();
    return games() < 2 ? 0 : Share.Z * Math.sqrt(squares / (games() - 1) / different);
  }

  public Share share(Predicate<Result> test) {
    return new Share((int) results.stream().filter(test).count(), games(), different);
  }
}
