package org.whyboard.host.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Stream;
import org.whyboard.rules.Text;

/** Checks on generated sentences. */
public final class Wording {
  private Wording() {}

  /** Each language has its own words, with no placeholder left and one of these final marks. */
  public static void assertWholeInEveryLanguage(Text text, String marks) {
    assertThat(Stream.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH).map(text::in))
        .doesNotHaveDuplicates()
        .allSatisfy(sentence -> assertThat(sentence).matches("[^{}]+[" + marks + "]"));
  }
}
