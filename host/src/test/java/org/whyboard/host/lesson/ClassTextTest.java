package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Look [here] at 50% [% of it] | Look [here] at 50% [% of it]",
        "A.[%note see [page 2]: f1] B. | A. B.",
        "A.[%NOTE x][%hint y] B. | A. B.",
        "A. [%note never closed, f1 | A.",
        "A.[ % note f1] B. | A. B.",
        "A.[%lead-in x [%note f1]] B. | A. B.",
        "A.[%note see &#91;page 2] f1] B. | A. B.",
        "A.&#91;%note f1] B. | A. B."
      })
  void leavesOutCommandsAndNothingElse(String written, String shown) {
    assertThat(ClassText.of(written)).isEqualTo(shown);
  }

  @Test
  void aSentenceEndsWithItsParagraph() {
    assertThat(Sentences.of("A title\n \nand then\na line. Next."))
        .containsExactly("A title", "and then a line.", "Next.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"w", "word ", "so. ", "1. e4-e5 ", "\uD83E\uDD84"})
  void anEndlessSentenceTakesManySlidesAndLosesNothing(String part) {
    String comment = part.repeat(1_000_000 / part.length());
    List<String> sentences = Sentences.of(comment);

    assertThat(sentences)
        .allMatch(
            one -> one.length() <= Sentences.LONGEST && !Character.isLowSurrogate(one.charAt(0)));
    assertThat(String.join("", sentences).replace(" ", "")).isEqualTo(comment.replace(" ", ""));
  }
}
