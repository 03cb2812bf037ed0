package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
  @ParameterizedTest
  @CsvSource({"en, ','", "de, ;", "fr, ;"})
  void aCsvForASpreadsheetSeparatesAsTheLanguageDoes(
      String language, String separator, @TempDir Path data) throws IOException {
    Path csv = data.resolve("games.csv");
    String call =
        "match|outwit|--players|easy,easy|--games|2|--position|light a10:l e5:d|--json|--spreadsheet";
    CliRun run = CliRun.of(data, (call + "|--lang|" + language + "|--csv|" + csv).split("\\|", -1));
    assertThat(run.json().getAsJsonObject().get("different").getAsInt()).isEqualTo(1);
    assertThat(Files.readString(csv))
        .startsWith(
            ("number,winners,rule,plies,light,dark,seed,game,options,position\r\n"
                    + "1,light,win,1,easy,easy,1,outwit,,light ")
                .replace(",", separator));
  }
}
