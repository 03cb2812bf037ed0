package org.whyboard.host.export;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

class GameBookTest {
  private static byte[] book(List<GameRecord> records, @Nullable Detail detail) throws IOException {
    return GameBook.pdf(records, new PrintOptions(Paper.A4, detail, QuestionSource.Own.FEW));
  }

  /** Returns a whole race, in which 17 chips come home, with one comment near its end. */
  private static List<GameRecord> race() {
    GameRecord game = Samples.shipped("outwit", "samples/a-race-for-home.pdn").get(0);
    GameRecord bare = GameRecord.of(game.referee());
    Node last = bare.root();
    for (Node node : game.mainLine()) {
      last = last.play(requireNonNull(node.move()));
    }
    bare.at(last.ply() - 6).setComment("THE-COMMENT");
    return List.of(bare);
  }

  @Test
  void aRuleIsExplainedOnceSoTheCommentIsOnTheFirstPage() throws IOException {
    byte[] pdf = book(race(), null);
    assertThat(Samples.words(pdf)).containsOnlyOnce("never leave again").contains("THE-COMMENT");
    assertThat(Samples.pages(pdf)).isEqualTo(1);
  }

  @Test
  void theTeacherMayChooseEveryStepOrNone() throws IOException {
    assertThat(Samples.words(book(race(), Detail.STEPS)).split("never leave again", -1))
        .hasSizeGreaterThan(10);
    assertThat(Samples.words(book(race(), Detail.NOTES)))
        .contains("THE-COMMENT")
        .doesNotContain("slides", "never leave again");
  }

  @Test
  void quietMovesRunTogetherUpToAVariation() throws IOException {
    List<GameRecord> game =
        Samples.read(
            "[Variant \"outwit\"]\n[Explain \"notes\"]\n1. f4-f1 g4-i4 (1... d7-i7) 2. f1-d1 i4-a4 *");
    assertThat(Samples.words(book(game, null)))
        .containsSubsequence("1. f4-f1 g4-i4", "Instead: 1... d7-i7", "2. f1-d1 i4-a4");
  }
}
