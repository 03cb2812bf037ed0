package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/**
 * Rules that some records need, and that the page's engine lacks. One such chapter or comparison
 * decides for the whole page, since a teacher can leave a chapter out but could not put it back.
 *
 * @param referee the first such rules
 * @param loss what the page lacks for that
 */
record ForeignRules(Referee referee, Text loss) {
  private static final int NAMED_CHAPTERS = 3;

  /** Returns null if the engine has all the rules. It runs them. */
  static @Nullable ForeignRules in(List<GameRecord> records, Games games) {
    List<Referee> foreign = new ArrayList<>();
    List<Text> chapters = new ArrayList<>();
    for (int i = 0; i < records.size(); i++) {
      Stream<Referee> needed = needed(records.get(i), games).stream();
      if (foreign.addAll(needed.filter(rules -> !games.isShipped(rules.game())).toList())) {
        chapters.add(EXPORT.text("web.stored.chapter", Headings.chapter(records, i)));
      }
    }
    if (foreign.isEmpty()) {
      return null;
    }
    Text loss = EXPORT.text("web.stored", foreign.get(0).name());
    boolean few = chapters.size() < records.size() && chapters.size() <= NAMED_CHAPTERS;
    return new ForeignRules(
        foreign.get(0),
        few ? EXPORT.text("web.stored.some", loss, chapters.size(), chapters) : loss);
  }

  private static List<Referee> needed(GameRecord record, Games games) {
    return PluginExecutor.call(
        record.referee().game(),
        job -> {
          List<Referee> needed = new ArrayList<>(List.of(record.referee()));
          for (Node node : record.nodes()) {
            job.check();
            StoredComparison.usable(node, games).stream()
                .flatMap(comparison -> Stream.ofNullable(comparison.difference()))
                .flatMap(sides -> Stream.of(sides.left(), sides.right()))
                .forEach(side -> needed.add(side.referee()));
          }
          return needed;
        });
  }
}
