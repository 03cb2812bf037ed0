package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.marking.Marker;
import org.whyboard.host.marking.MarkingRow;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.host.text.Messages;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** Fills the printed sheet in, types it up with all its labels, and marks it. */
class ScoreSheetTest {
  private static final List<String> NAMES = List.of("Ana Roe", "Zoë", "Group 2", "Ben");
  private static final Pattern ROW = Pattern.compile("(\\d+)\\.");

  private final Locale language = Language.current();
  private final Path folder;

  ScoreSheetTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @AfterEach
  void restoreLanguage() {
    Language.choose(language);
  }

  static Stream<Arguments> gamesAndLanguages() {
    return TestGames.ids().stream()
        .flatMap(game -> Stream.of("en", "de", "fr").map(tag -> Arguments.of(game, tag)));
  }

  private static List<String> printed(GameRecord game) throws IOException {
    byte[] pdf = ScoreSheet.pdf(game.referee(), game.start().position(), Paper.A4);
    try (PDDocument document = Loader.loadPDF(pdf)) {
      assertThat(document.getNumberOfPages()).isEqualTo(2);
      return new PDFTextStripper().getText(document).lines().toList();
    }
  }

  /** Returns every line of the sheet, with the names and as many moves as it has rows for. */
  private static String typedUp(GameRecord game, String gap) throws IOException {
    List<Seat> seats = game.referee().board().seats();
    StringBuilder text = new StringBuilder();
    for (String line : printed(game)) {
      text.append(line);
      Matcher row = ROW.matcher(line.strip());
      for (int i = 0; i < seats.size(); i++) {
        Seat seat = seats.get(i);
        if (row.matches()) {
          text.append(gap).append(moveOf(game, Integer.parseInt(row.group(1)), seat));
        } else if (line.matches(Language.say(game.referee().name(seat)) + "\\h?:")) {
          text.append(' ').append(NAMES.get(i));
        }
      }
      text.append(line.startsWith("Dat") ? " 12-03-26\n" : "\n");
    }
    return text.toString();
  }

  private static String moveOf(GameRecord game, int round, Seat seat) {
    return game.mainLine().stream()
        .filter(node -> node.number() == round && node.seat() == seat)
        .map(node -> String.valueOf(node.move()))
        .collect(Collectors.joining(" "));
  }

  private List<MarkingRow> mark(String typed, @Nullable String game) throws IOException {
    Path file = Files.writeString(folder.resolve("sheet.txt"), typed);
    return new Marker(TestGames.games(), game).mark(List.of(file), Map.of(), Job.PLAIN).rows();
  }

  private void assertReadsBack(GameRecord game, String typed) throws IOException {
    List<String> players = NAMES.subList(0, game.referee().board().seats().size());
    assertThat(mark(typed, null))
        .as(typed)
        .extracting(MarkingRow::detail, MarkingRow::who, row -> row.source().gameId())
        .containsExactly(
            tuple(
                Messages.MARKING.say("detail.sound", game.mainLine().size()),
                String.join(" – ", players),
                game.referee().gameId()));
    GameRecord read = Samples.read(typed).get(0);
    assertThat(read.root().end().replay().position().toString())
        .isEqualTo(game.root().end().replay().position().toString());
    GameRecord saved = Samples.read(RecordWriter.write(read)).get(0);
    assertThat(saved.mainLine()).hasSameSizeAs(game.mainLine());
    assertThat(saved.tag(Tags.DATE)).isEqualTo("12-03-26");
  }

  @ParameterizedTest
  @MethodSource("gamesAndLanguages")
  void aTypedUpSheetIsMarkedWithoutBeingToldItsGame(String id, String tag) throws IOException {
    Language.choose(Locale.forLanguageTag(tag));
    for (int plies : List.of(5, 100)) {
      GameRecord game = Samples.played(id, plies);
      for (String gap : List.of(" ", "\t", ",", " | ")) {
        assertReadsBack(game, typedUp(game, gap));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("gamesAndLanguages")
  void aSetUpInWhichTheLastSeatStartsComesBackToo(String id, String tag) throws IOException {
    Language.choose(Locale.forLanguageTag(tag));
    Referee referee = TestGames.referee(id);
    int plies = 2 * referee.board().seats().size() - 1;
    GameRecord game =
        GameRecord.of(referee, Samples.played(referee, plies).root().end().replay().position());
    Node node = game.root();
    for (int i = 0; i < 4; i++) {
      node = node.play(node.replay().move(0));
    }
    assertReadsBack(game, typedUp(game, "\t"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void optionsComeBack(String tag) throws IOException {
    Language.choose(Locale.forLanguageTag(tag));
    GameRecord game = Samples.played(TestGames.referee("outwit", "draw-after=60"), 4);
    assertThat(Samples.read(typedUp(game, " ")).get(0).referee().settings())
        .hasToString("draw-after=60");
  }

  @Test
  void sheetsInOneFileAreMarkedApartAndAMistakeIsFound() throws IOException {
    String wrong = "Game: Outwit\nLight: Ana   Dark: ____\nRound Light Dark\n1. f4-f1 g4-h4\n2.\n";
    String typed =
        typedUp(Samples.played("game44", 6), " ")
            + wrong
            + typedUp(Samples.played("reversi", 1), " ");
    assertThat(mark(typed, null))
        .extracting(MarkingRow::grade, MarkingRow::plies, MarkingRow::move)
        .containsExactly(
            tuple(MarkingRow.Grade.LEGAL, 6, ""),
            tuple(MarkingRow.Grade.FAULTY, 1, "1... g4-h4"),
            tuple(MarkingRow.Grade.LEGAL, 1, ""));
    assertThat(mark(wrong, null).get(0).who()).isEqualTo("Ana");
  }

  @Test
  void aBlankSheetIsNeverCalledLegal() throws IOException {
    String blank = String.join("\n", printed(Samples.played("outwit", 0)));
    assertThat(mark(blank, null)).map(MarkingRow::grade).containsExactly(MarkingRow.Grade.NO_MOVES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Game: our first one\nLesson: 4\nResult: we stopped\nPosition: the usual\n1. f4-f1 g4-i4",
        "Game: Outwit\nLight: f4-f1\nDark: g4-i4",
        "Game: Outwit\nLight: f4-f1\n1... g4-i4",
        "1. f4-f1 g4-i4\nGame: not finished"
      })
  void otherLinesWithColonsLoseNoMove(String typed) throws IOException {
    assertThat(mark(typed, "outwit"))
        .extracting(MarkingRow::grade, MarkingRow::plies)
        .containsExactly(tuple(MarkingRow.Grade.LEGAL, 2));
  }
}
