package org.whyboard.host.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.record.Node;

/**
 * Proves what the library's notes claim. A comment that says "only move", "forced", "wins in three"
 * or the like (see {@link Wording}) carries a {@code [%claim ...]} command, or several. Each is
 * about the position that the comment follows, in the main line or in a variation.
 *
 * <pre>
 * forced                        the move just played was the only legal one
 * legal c3xe5 c3xa5             these are all the legal moves now
 * step crown skip               the move just played has these steps, and the comment says so
 * piles black=3 red=0           the seats top so many piles
 * at d4:bR e5:                  these piles stand on these cells; e5 is empty
 * can SEAT GOAL                 the seat can force the goal from here, whoever is to move
 * cannot SEAT GOAL              it cannot
 * fastest SEAT GOAL             it can, and not with one move fewer
 * only SEAT GOAL                the seat's move just played was the only one to force the goal
 * only-defence SEAT GOAL        every move but the one just played lets that seat force the goal
 * alone SEAT 4                  if nobody else moves, the seat wins in so many moves and no fewer
 * </pre>
 *
 * <p>GOAL is written as in a puzzle: {@code win moves=3}, {@code death-landing seat=red moves=1}.
 * It counts the moves of SEAT and includes the replies to the last. The two {@code only} kinds read
 * it in the position before the move, so for {@code only} that move is the first of the count.
 */
class ClaimsTest {
  static List<LibraryRecord> records() {
    return LibraryRecord.all();
  }

  @ParameterizedTest
  @MethodSource("records")
  void everyClaimHolds(LibraryRecord shelved) {
    List<String> untrue = new ArrayList<>();
    for (Node node : shelved.record().nodes()) {
      Claim.at(node).stream()
          .filter(claim -> !claim.holdsIn(node.replay()))
          .forEach(claim -> untrue.add(place(node) + claim));
    }
    assertThat(untrue).as("untrue claims in %s", shelved).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("records")
  void strongWordsHaveAClaim(LibraryRecord shelved) {
    List<String> bare = new ArrayList<>();
    for (Node node : shelved.record().nodes()) {
      Wording.unproved(statements(node), Claim.at(node))
          .forEach(phrase -> bare.add(place(node) + phrase));
    }
    assertThat(bare).as("words without a fitting claim in %s", shelved).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("records")
  void aWinIsCountedInTheWinnersOwnMoves(LibraryRecord shelved) {
    assertThat(shelved.record().nodes())
        .flatMap(node -> Wording.miscounted(statements(node), Claim.at(node)))
        .as("counts that differ from their claims in %s", shelved)
        .isEmpty();
  }

  /** Aims and questions are left out, because they assert nothing about the position. */
  private static String statements(Node node) {
    List<String> texts = new ArrayList<>(List.of(node.notes().introduction(), node.comment()));
    texts.addAll(LessonCommand.NOTE.at(node));
    texts.addAll(node.notes().commands("hint"));
    return String.join(" | ", texts);
  }

  private static String place(Node node) {
    return "ply " + node.ply() + " (" + node.move() + "): ";
  }
}
