package org.whyboard.host.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Region;

/** The library holds enough annotated games, and between them they show every step and theme. */
class CoverageTest {
  private static final int FEWEST_COMMENTS = 3;

  static List<String> games() {
    return TestGames.ids();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyGameHasAnAnnotatedWholeGame(String game) {
    assertThat(annotated(game)).anyMatch(CoverageTest::isWholeGame);
  }

  @ParameterizedTest
  @ValueSource(strings = {"outwit", "game44"})
  void mainGamesHaveSixSamplesAndThreeWholeGamesStartingWithTheFirst(String game) {
    List<GameRecord> samples = annotated(game);
    assertThat(samples).hasSizeGreaterThanOrEqualTo(6);
    assertThat(samples).filteredOn(CoverageTest::isWholeGame).hasSizeGreaterThanOrEqualTo(3);
    assertThat(samples.get(0)).matches(CoverageTest::isWholeGame, "the first is a whole game");
  }

  @ParameterizedTest
  @CsvSource({
    "outwit, slide stop-edge stop-enemy-corner stop-chip stop-own-corner power-stop enter-corner"
        + " win no-move repetition no-progress",
    "game44, step jump take-prisoner new-jailer crown death-landing death-uncovered win"
        + " empty-board back-in-play skip hemmed-in no-move repetition no-progress"
  })
  void samplesPointOutEveryStep(String game, String steps) {
    List<String> pointedOut =
        LibraryRecord.on(game, "samples").stream()
            .flatMap(shelved -> shelved.record().nodes().stream())
            .filter(node -> !node.comment().isBlank())
            .flatMap(node -> Claim.at(node).stream())
            .filter(claim -> claim.kind().equals("step"))
            .flatMap(claim -> claim.words().stream())
            .toList();
    assertThat(pointedOut).contains(steps.split(" "));
  }

  @Test
  void outwitShowsThePowerChipAsABackstopOutsideItsCorner() {
    assertThat(commented("outwit")).anyMatch(CoverageTest::stopsAtOwnPowerChipOutside);
  }

  @Test
  void outwitShowsAChipEnteringBeforeTheCornerIsPacked() {
    assertThat(commented("outwit"))
        .filteredOn(node -> isMistake(node) && hasStep(node, "enter-corner"))
        .anyMatch(node -> betterMoves(node).anyMatch(CoverageTest::startsAtHome));
  }

  @Test
  void outwitShowsThePowerChipComingHomeTooEarly() {
    assertThat(commented("outwit"))
        .filteredOn(node -> isMistake(node) && hasStep(node, "enter-corner"))
        .filteredOn(node -> node.replay().position().pile(node.move().to()).top().isSpecial())
        .anyMatch(node -> betterMoves(node).findAny().isPresent());
  }

  @Test
  void outwitShowsTheWall() {
    assertThat(commented("outwit"))
        .anyMatch(node -> Claim.read("at a4:l b4:l c4:l d1:l d2:l d3:l").holdsIn(node.replay()));
  }

  private static List<Node> commented(String game) {
    return LibraryRecord.on(game, "samples").stream()
        .flatMap(shelved -> shelved.record().nodes().stream())
        .filter(node -> node.move() != null && !node.comment().isBlank())
        .toList();
  }

  private static boolean stopsAtOwnPowerChipOutside(Node node) {
    return node.replay().steps().stream()
        .filter(step -> step.reason().id().equals("stop-chip"))
        .flatMap(step -> step.cells().stream())
        .filter(cell -> !cell.equals(node.move().to()) && !corner(node).contains(cell))
        .anyMatch(cell -> node.replay().position().pile(cell).top() == node.seat().special());
  }

  private static boolean startsAtHome(Node node) {
    return corner(node).contains(node.move().from());
  }

  private static Region corner(Node node) {
    return node.record().referee().board().region(node.seat().id() + "-corner");
  }

  private static boolean hasStep(Node node, String rule) {
    return Claim.read("step " + rule).holdsIn(node.replay());
  }

  private static boolean isMistake(Node node) {
    return node.sign().startsWith("?");
  }

  private static Stream<Node> betterMoves(Node node) {
    return node.parent().children().stream().filter(other -> other.sign().startsWith("!"));
  }

  private static List<GameRecord> annotated(String game) {
    return LibraryRecord.on(game, "samples").stream()
        .map(LibraryRecord::record)
        .filter(record -> comments(record) >= FEWEST_COMMENTS)
        .toList();
  }

  private static long comments(GameRecord record) {
    return record.nodes().stream().filter(node -> !node.comment().isBlank()).count();
  }

  private static boolean isWholeGame(GameRecord record) {
    return record.start().position().equals(record.referee().start().position())
        && record.root().end().replay().outcome() != null;
  }
}
