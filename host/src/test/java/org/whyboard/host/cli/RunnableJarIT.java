package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of whyboard.jar as a user would, with no display. */
class RunnableJarIT {
  @TempDir Path home;
  private Path jar;

  @BeforeEach
  void copyTheJarSomewhereElse() throws IOException {
    Path folder = Files.createDirectories(home.resolve("USB stick"));
    jar = Files.copy(Path.of(System.getProperty("whyboard.jar")), folder.resolve("whyboard.jar"));
  }

  private CliRun run(List<String> javaFlags, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Duser.home=" + home, "-Djava.awt.headless=true", "-Duser.language=en"));
    command.addAll(javaFlags);
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(List.of(arguments));
    Path err = home.resolve("err.txt");
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(err.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("XDG_DATA_HOME", "APPDATA", "JAVA_TOOL_OPTIONS"));
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new CliRun(process.waitFor(), out, Files.readString(err));
  }

  @Test
  void explainsAMoveWithNothingOnStandardError() throws Exception {
    CliRun run = run(List.of(), "explain", "game44", "e3-d4", "--json");
    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.json().getAsJsonObject().get("legal").getAsBoolean()).isTrue();
    assertThat(run(List.of(), "--version").out()).matches("Whyboard \\d+\\.\\d+\\.\\d+\\s+");
  }

  @Test
  void saysSoWhenThereIsNoDisplay() throws Exception {
    CliRun run = run(List.of());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().contains("no display", "--help");
  }

  @Test
  void worksInTurkishWhereILowersToADotlessLetter() throws Exception {
    List<String> turkish = List.of("-Duser.language=tr", "-Duser.country=TR");
    assertThat(run(turkish, "explain", "OUTWIT", "I1-D1", "--json").out()).contains("\"i1-d1\"");
    assertThat(run(turkish, "moves", "game44", "--option", "LAYOUT=SIDES").lines()).hasSize(3);
    assertThat(run(turkish, "plugin", "install", "english").status()).isZero();
    Path record = Files.writeString(home.resolve("a.pdn"), "[VARIANT \"ENGLISH\"]\n1. 11-15 *");
    assertThat(run(turkish, "replay", record.toString(), "--json").out())
        .contains("\"problems\":[]");
  }

  @Test
  void aMarkerBesideTheJarKeepsTheDataThere() throws Exception {
    Files.createFile(jar.resolveSibling("portable.txt"));
    assertThat(run(List.of(), "plugin", "install", "lasca").status()).isZero();
    assertThat(jar.resolveSibling("data")).isNotEmptyDirectory();
    assertThat(run(List.of(), "perft", "lasca", "3").lines()).containsExactly("18");
  }

  @Test
  void theNoticesNameEveryLibraryInside() throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      byte[] notices =
          file.getInputStream(file.getEntry("META-INF/THIRD-PARTY.txt")).readAllBytes();
      List<String> libraries =
          file.stream()
              .map(entry -> entry.getName().split("/"))
              .filter(
                  parts ->
                      parts.length > 2
                          && !parts[0].equals("META-INF")
                          && !parts[1].equals("whyboard"))
              .map(parts -> "(" + parts[0] + "." + parts[1] + ")")
              .distinct()
              .toList();
      assertThat(new String(notices, StandardCharsets.UTF_8)).contains(libraries);
    }
  }
}
