package org.whyboard.host.marking;

import static java.util.stream.Collectors.toSet;
import static org.whyboard.host.text.Messages.MARKING;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.record.Tags;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.Reviewer;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;

/**
 * The reviews of a class's marked games. One thread may add to them while others read. A review
 * lasts until its game's text changes, so stopping, or adding a late file, loses nothing.
 */
public final class ClassReview {
  private final Games games;
  private final Map<Source, GameReview> results = new ConcurrentHashMap<>();

  public ClassReview(Games games) {
    this.games = games;
  }

  /** Returns what came of reviewing a game, or null if it has not been tried. */
  public @Nullable GameReview of(MarkingRow row) {
    return results.get(row.source());
  }

  public @Nullable Review reviewOf(MarkingRow row) {
    return of(row) instanceof GameReview.Done done ? done.review() : null;
  }

  /** Returns the finished reviews, in the order of the games. */
  public List<Review> reviews(Marking marking) {
    return marking.rows().stream().flatMap(row -> Stream.ofNullable(reviewOf(row))).toList();
  }

  /** Returns the games that have moves and no review yet, including those whose review failed. */
  public List<MarkingRow> waiting(Marking marking) {
    return marking.rows().stream().filter(row -> row.plies() > 0 && reviewOf(row) == null).toList();
  }

  public boolean isEmpty() {
    return results.isEmpty();
  }

  /** Forgets the failures, and the reviews of games that have changed or left the list. */
  public void keepFor(Marking marking) {
    results.keySet().retainAll(marking.rows().stream().map(MarkingRow::source).collect(toSet()));
    results.values().removeIf(GameReview.Failed.class::isInstance);
  }

  /** Says how many of the games have been reviewed. */
  public String summary(Marking marking) {
    int done = reviews(marking).size();
    List<MarkingRow> waiting = waiting(marking);
    long failed = waiting.stream().filter(row -> of(row) != null).count();
    return MARKING.say(
        failed == 0 ? "review.count" : "review.count.failed", done, done + waiting.size(), failed);
  }

  /**
   * Reviews the waiting games in turn, and reports how many of all the moves are done. A game that
   * fails spoils no other.
   *
   * @throws java.util.concurrent.CancellationException once cancelled; finished games are kept
   */
  public void run(Marking marking, Job job) {
    long total = marking.rows().stream().mapToLong(MarkingRow::plies).sum();
    List<MarkingRow> waiting = waiting(marking);
    long done = total - waiting.stream().mapToLong(MarkingRow::plies).sum();
    Map<String, GameReview> hung = new HashMap<>();
    RecordFile file = null;
    for (MarkingRow row : waiting) {
      long before = done;
      job.report(before, total);
      // A plugin that loops keeps a core for good, so it gets no second game to loop in.
      GameReview result = hung.get(row.source().gameId());
      try {
        if (result == null) {
          file =
              file != null && file.isAt(row.source().file()) ? file : marking.reopen(row.source());
          result = review(read(marking, row, file), job, n -> job.report(before + n, total));
        }
      } catch (InputException e) {
        result = new GameReview.Failed(e.text());
      } catch (PluginFault fault) {
        result = new GameReview.Failed(fault.text());
        if (fault.isHang()) {
          hung.put(row.source().gameId(), result);
        }
      }
      // Stopping interrupts the reading of a file, and that is no failure.
      job.check();
      results.put(row.source(), result);
      done += row.plies();
    }
    job.report(total, total);
  }

  private GameRecord read(Marking marking, MarkingRow row, RecordFile file) {
    Source source = row.source();
    RecordText text = source.index() < file.size() ? file.text(source.index()) : null;
    if (text == null || !source.isOf(text)) {
      throw MARKING.error("review.changed", source.fileName());
    }
    GameRecord record = marking.marker(games).read(text).require();
    if (row.who().isEmpty()) {
      // A page without a name could not be handed back.
      record.setTag(Tags.EVENT, marking.name(row));
    }
    return record;
  }

  private static GameReview review(GameRecord record, Job whole, IntConsumer judged) {
    Consumer<Review> progress =
        soFar -> {
          whole.check();
          judged.accept(soFar.judged());
        };
    return new GameReview.Done(
        PluginExecutor.call(
            record.referee().game(), job -> Reviewer.review(record.root().end(), job, progress)));
  }
}
