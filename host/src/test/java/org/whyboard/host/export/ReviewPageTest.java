package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.Reviewed;

class ReviewPageTest {
  private static final Review LOST =
      Reviewed.of("[Event \"Friday\"] [Light \"Zoë\"] [Dark \"Ben\"]\n" + Reviewed.LOST);

  private static List<String> pages(Paper paper, Review... reviews) throws IOException {
    List<String> pages = new ArrayList<>();
    try (PDDocument document = Loader.loadPDF(ReviewPage.pdf(List.of(reviews), paper))) {
      for (int page = 1; page <= document.getNumberOfPages(); page++) {
        PDFTextStripper stripper = new PDFTextStripper();
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        pages.add(stripper.getText(document).replaceAll("(?U)\\s+", " "));
      }
    }
    return pages;
  }

  @Test
  void thePageHasThePlayersTheSummaryAndEachVerdict() throws IOException {
    assertThat(pages(Paper.A4, LOST))
        .singleElement()
        .asString()
        .contains("Friday", "Light: Zoë", "Dark: Ben", "turning point was", "✓", "Proved:")
        .contains("(Light), the turning point", "The reply: Dark f8-f1", "Instead: Light h7-d7")
        .doesNotContain("□");
  }

  @ParameterizedTest
  @CsvSource({"A4, 4, 1", "A4, 6, 1", "LETTER, 6, 1", "A4, 12, 4"})
  void manyVerdictsShrinkAndThenGoOnWithNoWordLost(Paper paper, int count, int pages)
      throws IOException {
    Verdict verdict = LOST.verdicts().get(0);
    Review many =
        new Review(LOST.nodes(), LOST.standings(), Collections.nCopies(count, verdict), null, 4, 0);

    List<String> printed = pages(paper, many);

    assertThat(printed).hasSizeBetween(Math.min(2, pages), pages);
    for (var statement : verdict.statements()) {
      String words = statement.text().toString().replaceAll("(?U)\\s+", " ");
      assertThat(String.join(" ", printed).split(Pattern.quote(words), -1)).hasSize(count + 1);
    }
  }

  @Test
  void eachOfAClasssGamesStartsAPage() throws IOException {
    Review placing = Reviewed.of(Reviewed.ending("reversi", 6, 1));
    Review unplayed = Reviewed.of("[Variant \"game44\"] *");

    assertThat(pages(Paper.A4, LOST, placing, unplayed))
        .satisfiesExactly(
            first -> assertThat(first).startsWith("Friday"),
            second -> assertThat(second).startsWith("The computer's review Reversi"),
            third -> assertThat(third).contains("Game 44", unplayed.summary().get(0).toString()));
  }
}
