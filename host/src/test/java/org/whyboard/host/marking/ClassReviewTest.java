package org.whyboard.host.marking;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.marking.TypedGames.OUTWIT;
import static org.whyboard.host.marking.TypedGames.THROWN_AWAY;
import static org.whyboard.host.marking.TypedGames.WON;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.TestGames;

class ClassReviewTest {
  private final Path folder;
  private final ClassReview reviews = new ClassReview(TestGames.games());

  ClassReviewTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Marking mark(String... namesAndTexts) throws IOException {
    return TypedGames.mark(TypedGames.write(folder, namesAndTexts));
  }

  private GameReview result(Marking marking, int row) {
    return requireNonNull(reviews.of(marking.rows().get(row)));
  }

  @Test
  void eachGameWithMovesGainsItsTurningPointAndMistakes() throws IOException {
    Marking marking =
        mark(
            "a",
            THROWN_AWAY,
            "b",
            WON,
            "c",
            "[Variant \"english\"][FEN \"B:W18:B10\"] 10-15 1-5",
            "d",
            "\0",
            "e",
            OUTWIT + "*");
    reviews.run(marking, Job.PLAIN);
    assertThat(reviews.summary(marking)).isEqualTo("3 of 3 games reviewed.");
    assertThat(result(marking, 0).turningPoint()).isEqualTo("1. a10-a4?? (proved)");
    assertThat(result(marking, 0).mistakes()).isEqualTo("1 proved");
    assertThat(result(marking, 1).turningPoint()).isEqualTo("None found");
    assertThat(requireNonNull(reviews.reviewOf(marking.rows().get(2))).plies()).isEqualTo(1);
    List<String> csv =
        MarkingLists.sheetOfGames(marking.rows(), marking, reviews).csv().lines().toList();
    assertThat(csv.get(0))
        .endsWith(
            "Turning point,Played by,Proved or estimated,Proved mistakes,Estimated mistakes,Review");
    assertThat(csv.get(1)).contains(",1. a10-a4??,Zoë,proved,1,0,");
    assertThat(csv.get(2)).contains(",,,,0,0,");
    assertThat(csv.get(5)).endsWith(",,,,,,");
  }

  @Test
  void stoppingKeepsTheFinishedGamesAndTheRestFollowLater() throws IOException {
    Marking marking = mark("a", THROWN_AWAY, "b", WON + "\n" + WON);
    assertThatThrownBy(() -> reviews.run(marking, () -> !reviews.isEmpty()))
        .isInstanceOf(CancellationException.class);
    assertThat(reviews.summary(marking)).isEqualTo("1 of 3 games reviewed.");
    GameReview first = result(marking, 0);
    reviews.run(marking, Job.PLAIN);
    assertThat(reviews.waiting(marking)).isEmpty();
    assertThat(result(marking, 0)).isSameAs(first);
  }

  @Test
  void checkingAgainKeepsOnlyTheReviewsOfUnchangedGames() throws IOException {
    reviews.run(mark("a", THROWN_AWAY, "b", WON), Job.PLAIN);
    Marking again = mark("a", WON, "b", WON);
    reviews.keepFor(again);
    assertThat(reviews.waiting(again)).containsExactly(again.rows().get(0));
  }

  @Test
  void anUntaggedGameIsReviewedAsTheGameThatItWasMarkedAs() throws IOException {
    List<Path> files = TypedGames.write(folder, "a", "1. c3-d4");
    Marking bashni = new Marker(TestGames.games(), "bashni").mark(files, Map.of(), Job.PLAIN);
    reviews.run(bashni, Job.PLAIN);
    Node start = reviews.reviews(bashni).get(0).nodes().get(0);
    assertThat(start.record().referee().gameId()).isEqualTo("bashni");
    Marking lasca = new Marker(TestGames.games(), "lasca").mark(files, Map.of(), Job.PLAIN);
    assertThat(reviews.waiting(lasca)).hasSize(1);
  }

  @Test
  void aFileThatHasChangedOrGoneSpoilsNoOther() throws IOException {
    Marking marking = mark("a", THROWN_AWAY, "b", WON, "c", WON);
    Files.writeString(folder.resolve("a"), WON);
    Files.delete(folder.resolve("b"));
    reviews.run(marking, Job.PLAIN);
    assertThat(result(marking, 0).detail()).contains("a has changed since it was checked");
    assertThat(result(marking, 1).turningPoint()).isEqualTo("Not reviewed");
    assertThat(reviews.summary(marking)).isEqualTo("1 of 3 games reviewed. 2 could not be.");
  }

  @Test
  void aPluginThatThrowsInTheSearchIsNamedAndSpoilsNoOtherGame() throws IOException {
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    ProbeJar.withId("faulty")
        .set("probe.play", "throw")
        .set("probe.move", "a10-i10")
        .writeIn(plugins);
    Games games = new Games(plugins, null, Duration.ofMinutes(1));
    List<Path> files =
        TypedGames.write(folder, "a", THROWN_AWAY.replace("outwit", "faulty"), "b", THROWN_AWAY);
    Marking marking = new Marker(games, null).mark(files, Map.of(), Job.PLAIN);
    ClassReview mixed = new ClassReview(games);
    mixed.run(marking, Job.PLAIN);
    assertThat(requireNonNull(mixed.of(marking.rows().get(0))).detail())
        .contains("could not be reviewed", "faulty", "out of order");
    assertThat(mixed.reviews(marking)).hasSize(1);
  }

  @Test
  void copiesReplaceNoFileAndKeepWhatThePupilsWrote() throws IOException {
    Marking marking =
        mark(
            "a.pdn",
            THROWN_AWAY,
            "a (reviewed).pdn",
            WON + "\n" + WON,
            "c.txt",
            TypedGames.ILLEGAL);
    reviews.run(marking, Job.PLAIN);
    List<Path> copies = ReviewedCopies.save(marking, reviews, folder, Job.PLAIN);
    assertThat(copies)
        .map(copy -> copy.getFileName().toString())
        .containsExactly("a (reviewed 2).pdn", "a (reviewed) (reviewed).pdn", "c (reviewed).pdn");
    assertThat(Files.readString(folder.resolve("a.pdn"))).isEqualTo(THROWN_AWAY);
    assertThat(Files.readString(folder.resolve("a (reviewed).pdn"))).isEqualTo(WON + "\n" + WON);
    assertThat(Files.readString(copies.get(0))).contains("a10-a4??", "Our plan.", "a10-i10");
    assertThat(Files.readString(copies.get(2))).contains("[Event \"c.txt\"]", "a4-a10");
    assertThat(TypedGames.mark(copies).rows()).map(MarkingRow::plies).containsExactly(2, 1, 1, 1);
  }
}
