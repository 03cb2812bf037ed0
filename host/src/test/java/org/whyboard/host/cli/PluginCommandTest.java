package org.whyboard.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;

class PluginCommandTest {
  @TempDir Path root;

  private CliRun run(String... arguments) {
    return CliRun.of(root.resolve("data"), arguments);
  }

  @Test
  void installsSwitchesAndRemovesACatalogueVariant() {
    assertThat(run("moves", "lasca").err()).contains("plugin install lasca");

    assertThat(run("plugin", "install", "Lasca").out()).contains("Installed Lasca", "jumping");
    assertThat(run("plugin", "install", "lasca").out()).contains("already installed");
    assertThat(run("moves", "lasca").lines()).hasSize(6);

    assertThat(run("plugin", "off", "jumping").out()).contains("game44 and lasca need it");
    assertThat(run("plugin", "list").out()).contains("switched off)", "Not working", "bashni");
    assertThat(run("plugin", "on", "lasca").status()).isZero();
    assertThat(run("moves", "lasca").status()).isZero();

    assertThat(run("plugin", "remove", "lasca").status()).isZero();
    assertThat(run("games").out()).doesNotContain("lasca");
  }

  @Test
  void withoutConsentAJarIsShownButNoneOfItRuns() throws Exception {
    Path trace = root.resolve("trace");
    Path jar = ProbeJar.withId("mine").set("probe.trace", trace.toString()).writeIn(root);
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(jar));

    CliRun run = run("plugin", "install", jar.toString());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out())
        .contains("mine", "1.0.0", "Tests", HexFormat.of().formatHex(digest), "no sandbox");
    assertThat(run.err()).contains("--yes");
    assertThat(trace).doesNotExist();
    assertThat(root.resolve("data")).doesNotExist();
  }

  @Test
  void checkingInstallsNothingAndDoesNotMindATakenId() throws IOException {
    CliRun run = run("plugin", "check", ProbeJar.withId("lasca").writeIn(root).toString());

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("lasca.jar passed every check");
    assertThat(root.resolve("data")).doesNotExist();
  }

  @Test
  void aWrongPluginIsStatusOneAndABadCallStatusTwo() throws IOException {
    Path junk = Files.writeString(root.resolve("junk.jar"), "junk");
    assertThat(run("plugin", "install", junk.toString(), "--yes").status()).isEqualTo(1);

    String[][] calls = {
      {"plugin"},
      {"plugin", "dance"},
      {"plugin", "install"},
      {"plugin", "install", "chess"},
      {"plugin", "list", "--from", "outwit"},
      {"plugin", "check", root.resolve("absent.jar").toString()},
      {"plugin", "remove", "outwit"},
      {"plugin", "remove", "../data"},
      {"plugin", "build", root.toString()},
      {"plugin", "new", root.resolve("x").toString(), "--from", "chess"}
    };
    for (String[] call : calls) {
      CliRun run = run(call);
      assertThat(run.status()).as(String.join(" ", call)).isEqualTo(2);
      assertThat(run.err()).hasLineCount(1).doesNotContain("Exception", "{");
    }
  }

  @Test
  void aChangeThatCannotBeSavedIsAnError() throws IOException {
    Files.createFile(root.resolve("data"));

    assertThat(run("plugin", "install", "lasca").err()).contains("cannot be written to");
    assertThat(run("moves", "outwit").status()).isZero();
  }

  @Test
  void aCompilerErrorIsShownWithItsLine() throws IOException {
    Path folder = root.resolve("my variant");
    run("plugin", "new", folder.toString());
    Files.writeString(folder.resolve("src/main/java/Oops.java"), "class Oops {\n  int x = 1\n}");

    CliRun run = run("plugin", "build", folder.toString(), "-o", root.resolve("o.jar").toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Oops.java:2: ';' expected", "    int x = 1");
    assertThat(root.resolve("o.jar")).doesNotExist();
  }

  @Test
  void aRuntimeWithNoCompilerSaysSo() throws Exception {
    String folder = root.resolve("mine").toString();
    run("plugin", "new", folder);

    Process trimmed =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--limit-modules=java.base,java.desktop,java.logging",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--lang=en",
                "--data-dir=" + root.resolve("data"),
                "plugin",
                "build",
                folder)
            .redirectErrorStream(true)
            .start();

    assertThat(trimmed.getInputStream()).asString(UTF_8).contains("needs a Java compiler");
    assertThat(trimmed.waitFor()).isEqualTo(2);
  }
}
