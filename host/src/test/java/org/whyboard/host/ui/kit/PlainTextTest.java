package org.whyboard.host.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whyboard.host.ui.app.AppFixture;

class PlainTextTest {
  @Test
  void anEndlessParagraphIsShortenedAndBroken() {
    String shown = AppFixture.ask(() -> new PlainText("word ".repeat(200_000)).getText());

    assertThat(shown).endsWith("…").hasSizeLessThan(PlainText.LONGEST + 100);
    assertThat(shown.lines()).allMatch(line -> line.length() <= PagedTextArea.PAGE);
  }

  @Test
  void paragraphsStayAsTheyAre() {
    String shown = AppFixture.ask(() -> new PlainText("One.\n\nTwo.\n").getText());

    assertThat(shown).isEqualTo("One.\n\nTwo.\n");
  }
}
