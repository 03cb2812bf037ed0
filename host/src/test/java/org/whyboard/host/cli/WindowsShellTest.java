package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.store.Platform;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** The commands as a Windows console, pipe or double click would run them. */
class WindowsShellTest {
  private final Map<String, String> properties = new HashMap<>(Map.of("os.name", "Windows 11"));
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final List<String> dialogs = new ArrayList<>();
  private final Locale before = Language.current();
  private OutputStream errors = err;
  @TempDir Path folder;

  @AfterEach
  void restoreTheLanguage() {
    Language.choose(before);
  }

  private Terminal terminal() {
    Platform platform = new Platform(properties::get, name -> null);
    return new Terminal(out, errors, InputStream.nullInputStream(), false, platform);
  }

  private int run(String... arguments) {
    List<String> all = new ArrayList<>(List.of("--data-dir", folder.toString(), "--lang", "en"));
    all.addAll(List.of(arguments));
    return new Cli(terminal(), cause -> dialogs.add(Language.say(cause)))
        .run(all.toArray(String[]::new));
  }

  private void records(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "[Variant \"outwit\"]\n1. f4-f1 *\n");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Windows 11, sun.stdout.encoding, cp850, cp850, À Zoë: \"coeur\" - 3x3... ?",
    "Windows 11, sun.stdout.encoding, cp437, cp437, A Zoë: \"coeur\" - 3x3... ?",
    "Windows 11, stdout.encoding, cp866, cp866, A Zoe: \"coeur\" - 3x3... Д",
    "Windows 11, stdout.encoding, Cp1252, UTF-8, À Zoë: „cœur“ – 3x3… Д",
    "Windows 11, sun.stderr.encoding, cp850, UTF-8, À Zoë: „cœur“ – 3x3… Д",
    "Windows 11, sun.stdout.encoding, cp99999, UTF-8, À Zoë: „cœur“ – 3x3… Д",
    "Linux, sun.stdout.encoding, US-ASCII, UTF-8, À Zoë: „cœur“ – 3x3… Д"
  })
  void onlyAConsoleIsWrittenInItsCodePage(
      String system, String property, String value, String encoding, String shown) {
    properties.putAll(Map.of("os.name", system, property, value, "native.encoding", "Cp1252"));
    Terminal terminal = terminal();

    terminal.say(Text.verbatim("À Zoë: „cœur“ – 3x3… Д"));
    terminal.out().flush();

    assertThat(out.toString(Charset.forName(encoding)).strip()).isEqualTo(shown);
  }

  @Test
  void errorsGoToTheConsoleInItsCodePageWhileOutputIsPiped() {
    properties.put("sun.stderr.encoding", "cp850");

    run("moves", "Zoë");

    assertThat(err.toString(Charset.forName("cp850"))).contains("zoë");
  }

  @Test
  void jsonOnAConsoleIsStillUtf8AndLosesNothing() {
    properties.put("sun.stdout.encoding", "cp437");
    Terminal terminal = terminal();

    terminal.printJson("\"Zoë „Дмитрий“ 🎲\"");
    terminal.out().flush();

    String json = out.toString(StandardCharsets.UTF_8);
    assertThat(json.strip()).matches("[ -~]+");
    assertThat(JsonParser.parseString(json).getAsString()).isEqualTo("Zoë „Дмитрий“ 🎲");
  }

  @ParameterizedTest
  @CsvSource({
    "*.pdn, a[1].pdn B.PDN c.pdn",
    "?.pdn, B.PDN c.pdn",
    "a[1]*, a[1].pdn",
    "7?/*.*, 7a/d.pdn 7a/plain 7b/e.pdn",
    "*/e.pdn, 7b/e.pdn",
    "*.txt, *.txt",
    "missing/*, missing/*"
  })
  void wildcardsFitAsOnWindows(String pattern, String expected) throws IOException {
    records("c.pdn", "B.PDN", "a[1].pdn", "xpdn", "7a/d.pdn", "7a/plain", "7b/e.pdn");

    List<String> names = Wildcards.expand(List.of(folder + "/" + pattern));

    assertThat(String.join(" ", names).replace(folder + "/", "")).isEqualTo(expected);
  }

  @Test
  void aCommandGetsTheFilesOfAPatternAndNamesOneThatFitsNone() throws IOException {
    records("a.pdn", "b.pdn");

    assertThat(run("replay", folder + "/*.pdn", folder + "/*.txt")).isEqualTo(Command.BAD_CALL);

    assertThat(out.toString(StandardCharsets.UTF_8)).contains("a.pdn", "b.pdn");
    assertThat(err.toString(StandardCharsets.UTF_8)).contains("No file fits", "*.txt");
  }

  @Test
  void otherSystemsLeaveWildcardsToTheirShell() throws IOException {
    records("a.pdn");
    properties.put("os.name", "Linux");

    assertThat(run("replay", folder + "/*.pdn")).isEqualTo(Command.BAD_CALL);
  }

  @ParameterizedTest
  @CsvSource({
    "Windows 11, C:\\W\\Whyboard.exe, gone.pdn, 1",
    "Windows 11, C:\\W\\Whyboard.exe, replay gone.pdn, 0",
    "Windows 11, C:\\W\\whyboard-cli.exe, gone.pdn, 0",
    "Linux, /opt/Whyboard/bin/Whyboard, gone.pdn, 0"
  })
  void theLauncherWithNoConsoleShowsWhyItsWindowDidNotOpen(
      String system, String launcher, String arguments, int shown) {
    properties.putAll(Map.of("os.name", system, "jpackage.app-path", launcher));

    assertThat(run(arguments.split(" "))).isEqualTo(Command.BAD_CALL);

    assertThat(dialogs).hasSize(shown).allMatch(message -> message.contains("gone.pdn"));
  }

  @Test
  void soDoesAJarThatWasDoubleClicked() throws IOException {
    errors = OutputStream.nullOutputStream();
    errors.close();

    Path gone = folder.resolve("gone.pdn");

    run(gone.toString());

    assertThat(dialogs).containsExactly("There is no file \"" + gone + "\".");
  }
}
