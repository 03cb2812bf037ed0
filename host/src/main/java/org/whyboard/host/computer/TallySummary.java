package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** A tally in sentences, with numbers written as the current language writes them. */
public record TallySummary(Tally tally) {
  private static final int FEWEST_TO_JUDGE = 30;

  public List<Text> all() {
    List<Text> all = new ArrayList<>(fairness().stream().toList());
    all.add(heading());
    if (tally.different() < tally.games()) {
      all.add(COMPUTER.text("findings.repeats", tally.different(), tally.games()));
    }
    all.addAll(seats());
    all.addAll(players());
    all.addAll(draws());
    if (referee().moveLimit() > 0) {
      all.add(line("findings.limit", Text.verbatim("" + referee().moveLimit()), tally.atLimit()));
    }
    all.add(length());
    if (tally.match().drawsOpenings()) {
      all.add(COMPUTER.text("findings.lot"));
    }
    return all;
  }

  private Text heading() {
    return COMPUTER.text("findings.games", tally.games(), tally.match().seed());
  }

  private List<Text> seats() {
    return referee().board().seats().stream()
        .map(seat -> line("findings.seat", referee().name(seat), tally.wins(seat)))
        .toList();
  }

  /** Returns the wins of each player, where changing seats makes them differ from the seats'. */
  private List<Text> players() {
    List<Text> lines = new ArrayList<>();
    for (int i = 0; tally.match().rotate() && i < tally.match().players().size(); i++) {
      lines.add(line("findings.seat", player(i), tally.winsOfPlayer(i)));
    }
    return lines;
  }

  private Text player(int index) {
    return COMPUTER.text("findings.player", index + 1, tally.match().players().get(index).title());
  }

  private List<Text> draws() {
    List<Text> lines = new ArrayList<>();
    lines.add(line("findings.draws", Text.verbatim(""), tally.draws()));
    tally
        .drawsByCause()
        .forEach((cause, share) -> lines.add(line("findings.cause", tally.name(cause), share)));
    return lines;
  }

  private Text length() {
    double mean = tally.meanPlies();
    double margin = tally.meanPliesMargin();
    return tally.different() < 2
        ? COMPUTER.text("findings.length.one", Math.round(mean))
        : COMPUTER.text(
            "findings.length",
            decimal(mean),
            decimal(Math.max(0, mean - margin)),
            decimal(mean + margin));
  }

  /** Answers "is moving first fair?", unless the players' strength would be mixed up with it. */
  Optional<Text> fairness() {
    Match match = tally.match();
    Tally decided = tally.decided();
    if (!(match.rotate() || match.hasOneLevel()) || decided.different() < FEWEST_TO_JUDGE) {
      return Optional.empty();
    }
    Seat first = match.start().position().toMove();
    List<Seat> seats = referee().board().seats();
    double fair =
        (double) seats.stream().filter(s -> referee().onSameSide(first, s)).count() / seats.size();
    Share share = decided.wins(first);
    String verdict = share.low() > fair ? "helps" : share.high() < fair ? "hurts" : "unclear";
    return Optional.of(
        COMPUTER.text(
            "findings.first." + verdict,
            referee().name(first),
            percent(share.value()),
            percent(fair)));
  }

  /** Gives one decimal, or as many as it takes to tell a few from none and nearly all from all. */
  public static String percent(double fraction) {
    double fromEdge = 100 * Math.min(fraction, 1 - fraction);
    return percent(
        fraction, fromEdge > 0 ? (int) Math.max(1, Math.ceil(-Math.log10(fromEdge))) : 1);
  }

  public static String percent(double fraction, int mostDecimals) {
    NumberFormat format = NumberFormat.getPercentInstance(Language.current());
    format.setMaximumFractionDigits(mostDecimals);
    return format.format(fraction);
  }

  private static String decimal(double number) {
    return String.format(Language.current(), "%.1f", number);
  }

  private static Text line(String key, Text name, Share share) {
    return COMPUTER.text(
        key,
        name,
        share.count(),
        percent(share.value()),
        percent(share.low()),
        percent(share.high()));
  }

  private Referee referee() {
    return tally.match().start().referee();
  }
}
