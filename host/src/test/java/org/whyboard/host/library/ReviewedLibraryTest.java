package org.whyboard.host.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;

/**
 * Reviews every sample, lesson and puzzle, so that a teacher who does so is not contradicted.
 *
 * <ul>
 *   <li>A move that is proved to miss or allow a forced win is marked {@code ?} or {@code ??}. In a
 *       sample its note speaks of the win, with a claim.
 *   <li>No move marked {@code !} or {@code !!} is a mistake, proved or estimated.
 *   <li>No move marked {@code ?!}, {@code ?} or {@code ??} is the one that a hint suggests.
 * </ul>
 */
class ReviewedLibraryTest {
  @Test
  @Tag("sweep")
  void theReviewContradictsNoMarkOrNote() {
    List<LibraryRecord> all = LibraryRecord.all();
    Queue<String> found = new ConcurrentLinkedQueue<>();
    Jobs.onThreads(2)
        .forEach(
            all.size(),
            index -> {
              LibraryRecord shelved = all.get(index);
              Contradictions.in(shelved.record(), shelved.isOn("samples"))
                  .forEach(fault -> found.add(shelved + ": " + fault));
            });
    assertThat(all).isNotEmpty();
    assertThat(found).isEmpty();
  }

  /** In the first position only b6-h6 wins. In the second, only b8-a8 stops a10-a1. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b6:l i6:d d8:d  |                        | b6-h6!                    |
          b6:l i6:d d8:d  |                        | b6-b10                    | b6-b10 is not marked, but MISSES_WIN
          b6:l i6:d d8:d  |                        | b6-h6 (b6-b10!)           | b6-b10! is not marked, but MISSES_WIN
          b6:l i6:d d8:d  |                        | b6-b10? {Too slow.}       | b6-b10? needs a note and a claim on the win
          b6:l i6:d d8:d  |                        | b6-b10? {No win now. [%claim cannot light win moves=1]} |
          b6:l i6:d d8:d  |                        | b6-h6?                    | b6-h6? is blamed, but is the hint
          b6:l i6:d d8:d  | stop-edge moves=1      | b6-b10                    |
          b6:l i6:d d8:d  | stop-edge moves=1      | b6-b10?                   | b6-b10? is blamed, but meets the goal
          b8:l e5:l a10:d |                        | b8-i8                     | b8-i8 is not marked, but ALLOWS_WIN
          b8:l e5:l a10:d | enter-corner moves=1   | b8-i8                     | b8-i8 is not marked, but ALLOWS_WIN
          """)
  void theCheckFindsEachKindOfFault(String chips, String goal, String moves, String fault) {
    String tags = "[Variant \"outwit\"]\n[FEN \"light " + chips + "\"]\n";
    GameRecord record = read(tags + (goal == null ? "" : "[Goal \"" + goal + "\"]\n") + moves);
    assertThat(Contradictions.in(record, true))
        .isEqualTo(fault == null ? List.of() : List.of(fault));
  }

  @Test
  void theCheckFindsPraiseForAMoveThatOnlySeemsBad() {
    GameRecord record =
        read("[Variant \"russian\"]\ne3-d4 b6-c5 d4xb6 c7xa5 f2-e3 f6-e5 e3-f4 d8-c7!");
    assertThat(Contradictions.in(record, true))
        .containsExactly("d8-c7! is praised, but SEEMS_WORSE");
  }

  private static GameRecord read(String text) {
    return new RecordReader(TestGames.games()).read(text + " *").get(0).require();
  }
}
