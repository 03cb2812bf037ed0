package org.whyboard.host.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.params.provider.Arguments;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;
import org.whyboard.rules.Referee;

/** Records for the export tests. */
public final class Samples {
  static final String HOSTILE =
      "</script><script>document.title='run'</script><img src=x onerror=alert(1)> <!-- $1 &amp;";

  /** Words in capitals are for the teacher alone. */
  public static final String LESSON =
      """
      [Lesson "How chips stop"]
      [Event "The first slide"]
      [Variant "outwit"]
      [Light "Zoë and Łukasz"]
      [Dark "Дмитрий 漢"]

      {A chip slides in a straight line. [%note NOTE-ONE] [%ask stop]}
      1. f4-f1 {SPOILER [%csl Gf1] [%ask legal g4-g5]}
      g4-i4 {[%discuss What else could stop a chip?]}
      (1... d7-i7 {Also fine.} 2. d6-d10 (2. d6-d1)) *

      [Lesson "How chips stop"]
      [Event "Home in two"]
      [Variant "outwit"]
      [FEN "light e4:l a5:l d6:d"]
      [Goal "enter-corner piece=e4 moves=2"]

      {The chip on e4 wants to go home. [%hint HINT-ONE] [%note NOTE-TWO]}
      1. e4-e10 {SOLUTION} d6-d1 2. e10-i10 *
      """;

  private Samples() {}

  static List<GameRecord> read(String text) {
    return new RecordReader(TestGames.games()).read(text).stream().map(Reading::require).toList();
  }

  static List<GameRecord> shipped(String game, String file) {
    return read(new String(Library.read(TestGames.game(game), file), StandardCharsets.UTF_8));
  }

  /** Returns the game and the file of each shipped lesson. */
  static Stream<Arguments> lessons() {
    return TestGames.ids().stream()
        .flatMap(game -> TestGames.lessons(game).stream().map(file -> Arguments.of(game, file)));
  }

  /** Returns a seeded random game of at most so many moves. */
  static GameRecord played(String game, int plies) {
    return played(TestGames.referee(game), plies);
  }

  static GameRecord played(Referee referee, int plies) {
    GameRecord record = GameRecord.of(referee);
    Random random = new Random(7);
    Node node = record.root();
    while (node.ply() < plies && node.replay().outcome() == null) {
      node = node.play(node.replay().move(random.nextInt(node.replay().moveCount())));
    }
    return record;
  }

  /** Returns a PDF's words on one line. */
  public static String words(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return new PDFTextStripper().getText(document).replaceAll("\\s+", " ");
    }
  }

  static List<Exercise> exercises(List<GameRecord> records) {
    return Exercises.of(records, PrintOptions.on(Paper.A4));
  }

  static int pages(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return document.getNumberOfPages();
    }
  }

  static byte[] key(List<GameRecord> records) throws IOException {
    return AnswerKey.pdf(records, PrintOptions.on(Paper.A4), problem -> {});
  }
}
