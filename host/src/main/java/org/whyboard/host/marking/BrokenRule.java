package org.whyboard.host.marking;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.MARKING;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whyboard.host.marking.MarkingRow.Breach;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;

/**
 * One rule of one game, and how often a class broke it.
 *
 * @param example the first move that broke it, which is in the first of the games
 * @param games the marked games in which it was broken
 * @param gamesPlayed how many games of that kind were marked
 */
public record BrokenRule(Breach example, int times, List<MarkingRow> games, int gamesPlayed) {
  private static final int MOST_NAMED = 8;

  /** A rule that trips many pupils once matters more than one that trips one pupil as often. */
  private static final Comparator<BrokenRule> COMMONEST_FIRST =
      Comparator.comparingInt(BrokenRule::times)
          .thenComparingInt(rule -> rule.games.size())
          .reversed();

  /** Returns the rules of each game together, and among them the most often broken first. */
  public static List<BrokenRule> in(Marking marking) {
    Map<String, List<MarkingRow>> byGame =
        marking.rows().stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.source().gameId(), LinkedHashMap::new, Collectors.toList()));
    return byGame.values().stream()
        .sorted(Comparator.comparingInt(rows -> -rows.size()))
        .flatMap(BrokenRule::inOneGame)
        .toList();
  }

  private static Stream<BrokenRule> inOneGame(List<MarkingRow> rows) {
    Map<Reason, List<Breach>> breaches = new LinkedHashMap<>();
    Map<Reason, List<MarkingRow>> games = new HashMap<>();
    for (MarkingRow row : rows) {
      row.breaches()
          .forEach(each -> breaches.computeIfAbsent(each.rule(), r -> new ArrayList<>()).add(each));
      row.breaches().stream()
          .map(Breach::rule)
          .distinct()
          .forEach(rule -> games.computeIfAbsent(rule, r -> new ArrayList<>()).add(row));
    }
    return breaches.values().stream()
        .map(
            all ->
                new BrokenRule(
                    all.get(0),
                    all.size(),
                    requireNonNull(games.get(all.get(0).rule())),
                    rows.size()))
        .sorted(COMMONEST_FIRST);
  }

  Text gameName() {
    return example.referee().name();
  }

  public Text name() {
    return example.referee().name(example.rule());
  }

  /** Gives the example and why it was refused, and says where else the rule was broken. */
  public String detail(Marking marking) {
    List<String> names = games.stream().limit(MOST_NAMED).map(marking::name).toList();
    String shown = MARKING.say("broken.example", names.get(0), example.move(), example.why());
    int more = games.size() - names.size();
    return games.size() == 1
        ? shown
        : MARKING.say(more == 0 ? "broken.where" : "broken.where.many", shown, names, more);
  }
}
