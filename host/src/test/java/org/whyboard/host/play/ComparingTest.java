package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.present.ComparisonSlide.Side;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;

/** Two sets of rules on one slide. */
class ComparingTest {
  private static final String OUTWIT = "[Variant \"outwit\"] [FEN \"light f4:l f6:d b8:d\"] ";
  private static final String HEMMED =
      "[Variant \"game44\"] [FEN \"red g1:R h2:y a3:r b4:r c5:y\"] ";

  private static String lesson(String chapter) {
    return "[Lesson \"Variants\"] " + chapter + " *";
  }

  private static Slide slide(SessionFixture table) {
    return requireNonNull(table.now().presentation()).slide();
  }

  private static SessionFixture atComparison(String chapter, GameLookup games) {
    SessionFixture table = SessionFixture.open(lesson(chapter));
    table.session.presenter().setGames(games);
    table.session.presenter().present();
    for (int i = 0; i < 8 && slide(table).voice() != Voice.COMPARE; i++) {
      table.session.presenter().forward();
    }
    assertThat(slide(table).voice()).isEqualTo(Voice.COMPARE);
    return table;
  }

  private static List<String> said(String chapter) {
    Slide slide = slide(atComparison(chapter, TestGames.games()));
    Extra.Sides sides = (Extra.Sides) requireNonNull(slide.extra());
    return List.of(said(sides.left()), said(sides.right()));
  }

  private static String said(Side side) {
    return side.name() + " | " + side.verdict() + " | " + side.sentences();
  }

  @Test
  void anOptionIsNamedOnEachSideWithWhatItDoes() {
    List<String> said = said(HEMMED + "{[%compare hemmed=pass]} 1. b4xd6");
    assertThat(said.get(0))
        .startsWith("A hemmed-in player: Draws the game | Rule")
        .contains("draw");
    assertThat(said.get(1)).startsWith("A hemmed-in player: Passes | Rule").contains("pass");
  }

  @Test
  void neitherSideSaysWhatBothHaveInCommon() {
    String chapter = "[Variant \"game44\"] [FEN \"black b2:Bw c3:ry h8:w\"] ";
    List<String> said = said(chapter + "{[%compare b2xd4 zones=e3,f4]}");
    assertThat(said.get(0)).contains("the usual ones", "destroyed");
    assertThat(said.get(1)).contains("e3, f4", "nothing more happens").doesNotContain("back in");
  }

  @Test
  void theMoveThatFollowsDoesNotSayItAgain() {
    SessionFixture table =
        atComparison(HEMMED + "{[%compare hemmed=pass]} 1. b4xd6", TestGames.games());
    while (!requireNonNull(table.now().presentation()).hasEnded()) {
      table.session.presenter().forward();
      assertThat(slide(table).sentence().toString()).doesNotContain("hemmed in");
    }
  }

  @Test
  void anotherGameMayAllowWhatThisOneRefuses() {
    List<String> said =
        said("[Variant \"outwit\"] [FEN \"light f4:l f5:d b8:d\"] {[%compare f4-f6 outwit-leap]}");
    assertThat(said.get(0)).startsWith("Outwit | Refused").contains("f5");
    assertThat(said.get(1)).contains("| Allowed").containsIgnoringCase("leap");
  }

  @Test
  void aRuleThatCountsMovesGetsThoseBefore() {
    List<String> said = said(OUTWIT + "1. f4-f1 {[%compare draw-after=2]} f6-f2");
    assertThat(said.get(0)).contains("nothing more happens");
    assertThat(said.get(1)).contains("draw");
  }

  @Test
  void aGameThatIsNotInstalledIsNamedAndTheLessonGoesOn() {
    String chapter = OUTWIT + "{[%compare f4-f7 outwit-leap]} 1. f4-f1";
    assertThat(new RecordReader(TestGames.fresh()).read(lesson(chapter)).get(0).problems())
        .isEmpty();
    SessionFixture table = atComparison(chapter, TestGames.fresh());
    assertThat(slide(table).points().toString()).contains("outwit-leap", "not installed");
    table.session.presenter().forward();
    assertThat(table.now().node().ply()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "f4-f1 | names no other rules",
        "'' | the line ends here",
        "f4-f1 draw-after=50 | treat f4-f1 alike",
        "f4-f3 draw-after=50 | treat f4-f3 alike",
        "f4-f1 colour=red | colour",
        "f4-z9 draw-after=2 | z9",
        "f4-f1 game44 | another board",
        "f4-f1 outwit-leap game44 | cannot both be the game"
      })
  void aComparisonThatCannotBeShownIsAProblemOfALessonOnly(String written, String cause) {
    String chapter = OUTWIT + "{[%compare " + written + "]}";
    RecordReader reader = new RecordReader(TestGames.games());
    assertThat(reader.read(lesson(chapter)).get(0).problems())
        .singleElement()
        .matches(problem -> problem.text().toString().contains(cause), cause);
    assertThat(reader.read(chapter + " *").get(0).problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "b4xd6 hemmed=pass",
    "b4xd6 hemmed=pass vs move-limit=50",
    "b4xd6 game44-teams hemmed=pass"
  })
  void aComparisonIsWrittenAsItWasRead(String written) {
    GameRecord record = SessionFixture.read(lesson(HEMMED));
    Difference difference =
        StoredComparison.read(record.root(), written, TestGames.games()).difference();
    assertThat(StoredComparison.write(requireNonNull(difference), record.referee()))
        .isEqualTo(written);
  }

  @Test
  void aComparisonFromTheDialogFillsTheScreenAndThenReturnsToTheGame() {
    SessionFixture table = SessionFixture.open(HEMMED + "*");
    StoredComparison stored = StoredComparison.read(table.now().node(), "b4xd6 hemmed=pass", null);
    table.session.presenter().compare(requireNonNull(stored.difference()));
    assertThat(slide(table).extra()).isInstanceOf(Extra.Sides.class);
    assertThat(table.now().isFullScreen()).isTrue();
    table.session.presenter().forward();
    assertThat(slide(table).extra()).isNull();
    assertThat(table.session.isDirty()).isFalse();
  }
}
