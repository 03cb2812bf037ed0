package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.TestFiles;

class EncodingCommandsTest {
  private static final String POLISH = "[Variant \"outwit\"]\n[Light \"Łucja\"]\n1. f4-f1 *\n";

  @TempDir Path folder;

  private CliRun run(String... arguments) {
    return CliRun.of(folder.resolve("data"), arguments);
  }

  private String polish(String encoding) throws IOException {
    return Files.writeString(folder.resolve("a.pdn"), POLISH, Charset.forName(encoding)).toString();
  }

  @Test
  void findsTheEncodingAndNamesItOnStandardError() throws IOException {
    run("plugin", "install", "bashni");
    CliRun russian =
        run("replay", TestFiles.copy("bashni-windows-1251.pdn", folder).toString(), "--json");
    assertThat(russian.json().toString()).contains("\"White\":\"Иванова\"");
    assertThat(russian.err().lines()).singleElement().asString().contains("as windows-1251");
    assertThat(russian.status()).isZero();
    CliRun western = run("replay", TestFiles.copy("outwit-windows-1252.pdn", folder).toString());
    assertThat(western.out()).contains("Zoë’s café");
    assertThat(western.err()).contains("as windows-1252", "--encoding");
  }

  @Test
  void saysNothingOfUnicode() throws IOException {
    assertThat(run("replay", polish("UTF-8")).err()).isEmpty();
    assertThat(run("replay", polish("UTF-16LE")).err()).isEmpty();
  }

  @Test
  void replayAndExportTakeTheEncodingBeforeOrAfterTheirName() throws IOException {
    String file = polish("windows-1250");
    assertThat(run("--encoding", "cp1250", "replay", file).out()).contains("Łucja");
    Path out = folder.resolve("out.pdn");
    CliRun export = run("export", file, "-o", out.toString(), "--encoding", "windows-1250");
    assertThat(export.err()).contains("as windows-1250");
    assertThat(Files.readString(out)).contains("Łucja");
  }

  @Test
  void everyCommandRefusesAnUnknownEncodingOnce() throws IOException {
    String file = polish("UTF-8");
    String out = folder.resolve("out.pdn").toString();
    for (CliRun run :
        new CliRun[] {
          run("replay", file, file, "--encoding", "klingon"),
          run("export", file, "-o", out, "--encoding", "klingon"),
          run(file, "--encoding", "klingon")
        }) {
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err().lines()).singleElement().asString().contains("named \"klingon\"");
    }
  }
}
