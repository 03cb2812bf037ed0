package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.export.Samples;
import org.whyboard.host.export.UnpackedPage;
import org.whyboard.host.testing.ProbeJar;

/** {@code export} to a web page. */
class ExportPageTest {
  private static final CliRun SILENT = new CliRun(0, "", "");
  private static final String LACKS = "no other move is judged, there is no computer to play";

  private final Path folder;
  private final Path plugins;

  ExportPageTest(@TempDir Path folder) {
    this.folder = folder;
    this.plugins = folder.resolve("data/plugins");
  }

  /** A word with an @ is a file in the folder, and an underscore is a space within a word. */
  private CliRun run(String line) {
    return CliRun.of(
        folder.resolve("data"),
        Stream.of(line.split(" "))
            .map(word -> word.replace('_', ' '))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new));
  }

  private CliRun export(String records, String flags) throws IOException {
    Files.writeString(folder.resolve("in.pdn"), records);
    return run("export @in.pdn -o @page.html " + flags);
  }

  private UnpackedPage page() throws IOException {
    return UnpackedPage.of(folder.resolve("page.html"));
  }

  private static String chapter(String title, String game, String moves) {
    return "[Lesson \"L\"][Event \"%s\"][Variant \"%s\"]\n%s *\n\n".formatted(title, game, moves);
  }

  @Test
  void aPageWithNoRecordOpensReadyToPlay() throws IOException {
    String flags = "--game outwit --position dark_e4:l_a5:l_d6:d --option draw-after=60";

    assertThat(run("export -o @page.html " + flags)).isEqualTo(SILENT);
    assertThat(page().first().get("view").getAsString()).isEqualTo("play");
    assertThat(page().records()).contains("dark e4:l a5:l d6:d", "draw-after=60");

    assertThat(run("export -o @page.zip " + flags)).isEqualTo(SILENT);
    try (ZipFile zip = new ZipFile(folder.resolve("page.zip").toFile())) {
      assertThat(zip.getInputStream(zip.getEntry("index.html"))).hasContent(page().html());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-o @page.html, give --game ID",
    "--game outwit, Say where to write",
    "--game outwit -o @page.pdf, must end in .html",
    "--game outwit -o @page.html --ply 1, --ply needs a FILE",
    "--game outwit -o @page.html --as key, --as needs a FILE",
    "--game chess -o @page.html, chess",
    "--game outwit -o @page.html --position light_z9:l, z9",
    "--game game44 -o @page.html --position red_c3:r, The game is over",
    "@in.pdn -o @page.html --position light_e4:l, --position is for a web page with no FILE",
    "@in.pdn -o @page.html --option a=b, --option is for a web page with no FILE",
    "@in.pdn -o @page.zip --as key, must end in .pdf"
  })
  void aWrongCallSaysWhyAndWritesNothing(String flags, String cause) {
    CliRun run = run("export " + flags);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().contains(cause);
    assertThat(folder).isDirectoryNotContaining("glob:**/page.*");
  }

  @Test
  void thePlyTheChaptersAndTheLanguageAreThoseAskedFor() throws IOException {
    assertThat(export(Samples.LESSON, "--record 1 --ply 2")).isEqualTo(SILENT);
    assertThat(page().setup().get("ply").getAsInt()).isEqualTo(2);
    assertThat(page().records()).doesNotContain("Home in two");

    assertThat(export(Samples.LESSON, "--chapters 2 --lang fr").status()).isZero();
    assertThat(page().records()).contains("HINT-ONE").doesNotContain("The first slide");
    assertThat(page().html()).contains("<html lang=\"fr\"");
    assertThat(page().setup().get("language").getAsString()).isEqualTo("fr");
  }

  @Test
  void aRecordWithAProblemIsExportedAsFarAsItIsLegal() throws IOException {
    CliRun run = export("[Variant \"outwit\"]\n1. f4-f1 g4-g5 2. f1-a1 *", "");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("g4-g5");
    assertThat(page().records()).contains("1. f4-f1").doesNotContain("g4-g5");
  }

  @Test
  void aVariantThatAnEarlierReleaseInstalledGetsTheEngine() throws IOException {
    Files.createFile(Files.createDirectories(plugins).resolve("lasca.catalogue"));

    assertThat(export("[Variant \"lasca\"]\n1. c3-d4 *", "")).isEqualTo(SILENT);
    assertThat(page().hasEngine()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"mine, mine", "reversi, reversi", "mine, morris"})
  void aStrangersGameGetsNoEngineWhateverItsId(String plugin, String game) throws IOException {
    ProbeJar.withId(plugin).set("probe.game", game).writeIn(plugins);
    CliRun run = export(chapter("One", game, "{[%note SECRET]} 1. f4-f1"), "");

    assertThat(run.status()).isZero();
    assertThat(run.err().lines()).singleElement().asString().contains("Probe", LACKS);
    assertThat(page().hasEngine()).isFalse();
    assertThat(page().everything()).doesNotContain("SECRET");

    CliRun toPlay = run("export -o @play.html --game " + game);
    assertThat(toPlay.status()).isEqualTo(2);
    assertThat(toPlay.err()).contains("nobody could play");
  }

  @Test
  void oneChapterWithAStrangersRulesDecidesAndIsNamed() throws IOException {
    ProbeJar.withId("mine").writeIn(plugins);
    String lesson =
        chapter("Ours", "outwit", "1. f4-f1")
            + chapter("Played", "mine", "1. f4-f1")
            + chapter("Compared", "outwit", "{[%compare f4-f1 mine draw-after=1]}");

    assertThat(export(lesson, "").err()).contains(LACKS, "the chapters “Played” and “Compared”");
    assertThat(page().hasEngine()).isFalse();
    assertThat(export(lesson, "--chapters 1")).isEqualTo(SILENT);
    assertThat(page().hasEngine()).isTrue();
  }
}
