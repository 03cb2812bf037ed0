package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpreadsheetTest {
  private static Spreadsheet row(String language, Object... cells) {
    Spreadsheet sheet = new Spreadsheet(Locale.forLanguageTag(language));
    sheet.add(List.of(cells));
    return sheet;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"en|a,-12345,0.5", "de|a;-12345;0,5", "fr|a;-12345;0,5", "de-CH|a;-12345;0.5"})
  void separatorAndDecimalsFollowTheLanguage(String language, String line) {
    assertThat(row(language, "a", -12345, 0.5).csv()).isEqualTo(line + "\r\n");
  }

  @Test
  void textStaysText() {
    assertThat(row("en", "c5,d4", "a;b", " =1+\"1\"", "@x", "two\nlines").csv())
        .isEqualTo("\"c5,d4\",\"a;b\",\"'=1+\"\"1\"\"\",'@x,two lines\r\n");
    assertThat(row("de", "1. 11-15", "007", "3/4", "7b", "2. g3-g2").csv())
        .isEqualTo("'1. 11-15;'007;'3/4;7b;2. g3-g2\r\n");
    assertThat(row("en", "a, b", "x\ty", "\"Zoë", "-1").tabbed())
        .isEqualTo("a, b\tx y\t\"\"\"Zoë\"\t'-1\n");
  }

  @Test
  void onlyLettersBeyondAsciiBringAByteOrderMark(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("list.csv");
    row("de", "Zoë").save(file);
    assertThat(Files.readString(file)).isEqualTo("\uFEFFZoë\r\n");
    row("de", "Zoe").save(file);
    assertThat(Files.readString(file)).isEqualTo("Zoe\r\n");
  }
}
