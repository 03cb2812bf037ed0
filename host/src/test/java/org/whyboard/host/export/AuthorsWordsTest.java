package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Marks;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.testing.LessonFiles;

/** What people wrote, on paper and in the web page. */
class AuthorsWordsTest {
  @Test
  void noPupilsCopyHasANoteOrAHint() throws IOException {
    List<GameRecord> lesson = Samples.read(LessonFiles.text("hidden-notes"));

    assertThat(UnpackedPage.of(lesson).everything())
        .contains("OPEN-START", "OPEN-TOPIC", "OPEN-LEAD")
        .doesNotContain("SECRET");
    assertThat(Samples.words(GameBook.pdf(lesson, PrintOptions.on(Paper.A4))))
        .contains("OPEN-UNPLAYED", "OPEN-LEAD")
        .doesNotContain("SECRET");
    assertThat(Samples.words(Worksheet.pdf(lesson, PrintOptions.on(Paper.A4))))
        .contains("OPEN-START", "OPEN-TOPIC")
        .doesNotContain("SECRET");
    Moment moment = Moment.of(lesson.get(0).at(1));
    Drawing strip =
        Drawing.strip(
            moment.label(), moment.state().referee(), moment.steps(), null, Palette.LIGHT);
    assertThat(new String(strip.svg(), StandardCharsets.UTF_8))
        .contains("f4-f1")
        .doesNotContain("SECRET");
  }

  @Test
  void marksHaveTheirSignsAndTheirMeanings() throws IOException {
    List<GameRecord> game = Samples.read(LessonFiles.text("position-marks-not-shown"));
    String[] words = {
      "White is slightly better.", "A forced move", "A mistake.", "Black is winning."
    };

    assertThat(Samples.words(GameBook.pdf(game, PrintOptions.on(Paper.A4))))
        .containsSubsequence(words)
        .contains("1. 11-15 +=", "23-19 □", "2. 8-11? -+")
        .doesNotContain("$");
    assertThat(UnpackedPage.of(game).first().get("moves").toString()).contains("2. 8-11? -+");
  }

  @Test
  void everySignHasAGlyphOnPaperAndInTheWindow() throws IOException, FontFormatException {
    String signs = IntStream.range(0, 256).mapToObj(Marks::shown).collect(Collectors.joining());

    for (Typeface face : Typeface.values()) {
      assertThat(face.at(10).canDisplayUpTo(signs)).as("%s", face).isEqualTo(-1);
    }
    for (String style : List.of(FlatInterFont.STYLE_REGULAR, FlatInterFont.STYLE_BOLD)) {
      try (InputStream file = FlatInterFont.class.getResourceAsStream(style)) {
        assertThat(Font.createFont(Font.TRUETYPE_FONT, file).canDisplayUpTo(signs))
            .as(style)
            .isEqualTo(-1);
      }
    }
  }

  @Test
  void paragraphsStayApart() throws IOException {
    GameRecord record = Samples.played("outwit", 1);
    record.at(1).setComment("First.\n\nSecond.");

    assertThat(UnpackedPage.of(List.of(record)).records()).contains("First.\n\nSecond.");
    assertThat(Lines.wrap(RecordWords.remarks(record.at(1)).get(0), 99, String::length))
        .containsExactly("First.", "", "Second.");
  }
}
