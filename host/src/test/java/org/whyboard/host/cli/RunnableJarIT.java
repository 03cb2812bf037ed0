package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.store.AtomicFile;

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
    return finish(builder(javaFlags, arguments).start());
  }

  private ProcessBuilder builder(List<String> javaFlags, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Duser.home=" + home, "-Djava.awt.headless=true", "-Duser.language=en"));
    command.addAll(javaFlags);
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(home.resolve("err.txt").toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("XDG_DATA_HOME", "APPDATA", "JAVA_TOOL_OPTIONS"));
    return builder;
  }

  private CliRun finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new CliRun(process.waitFor(), out, Files.readString(home.resolve("err.txt")));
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
  void aNameThatTheLocaleLacksIsReadOrBlamedOnTheLocale() throws Exception {
    Path record = Files.writeString(home.resolve("a.pdn"), "[Variant \"outwit\"] f4-f1");
    // An argument file gets the bytes across whatever locale these tests run in.
    Path arguments = home.resolve("arguments");
    String name = home.resolve("J").toString().replace('\\', '/') + "örg.pdn";
    ProcessBuilder builder = builder(List.of(), "export", record.toString(), "-o");
    List<String> command = builder.command();
    List<String> tail = command.subList(command.indexOf("-jar"), command.size());
    String words = String.join("\" \"", tail).replace('\\', '/');
    Files.writeString(arguments, "\"" + words + "\" \"" + name + "\"");
    tail.clear();
    command.add("@" + arguments);
    builder.environment().put("LC_ALL", "C");
    assertThat(finish(builder.start()))
        .satisfiesAnyOf(
            run -> assertThat(run.status()).isZero(),
            run -> assertThat(run.err()).contains("locale (LC_ALL=C,", "LC_ALL=C.UTF-8"));
  }

  @Test
  void aLargeFileReplaysInASmallHeap() throws Exception {
    String game = "[Variant \"outwit\"]\n1. f4-f1 {" + "Zoë’s move. ".repeat(8000) + "} *\n\n";
    Path file = home.resolve("large.pdn");
    Files.writeString(file, game.repeat(550), Charset.forName("windows-1252"));
    assertThat(Files.size(file)).isGreaterThan(50 << 20);
    ProcessBuilder replay = builder(List.of("-Xmx256m"), "replay", file.toString(), "--json");
    CliRun run = finish(replay.redirectOutput(ProcessBuilder.Redirect.DISCARD).start());
    assertThat(run.status()).isZero();
    assertThat(run.err().lines()).singleElement().asString().contains("windows-1252");
  }

  @Test
  void anInterruptedExportLeavesNothingBehind() throws Exception {
    Path folder = Files.createDirectory(home.resolve("out"));
    String game = "[Variant \"outwit\"]\n1. f4-f1 e6-b3 *\n\n";
    Path file = Files.writeString(home.resolve("many.pdn"), game.repeat(300_000));
    String out = folder.resolve("a.pdn").toString();
    Process export = builder(List.of(), "export", file.toString(), "-o", out).start();
    while (export.isAlive() && Objects.requireNonNull(folder.toFile().list()).length == 0) {
      Thread.sleep(10);
    }
    export.destroy();
    assertThat(export.waitFor()).isNotZero();
    if (!export.supportsNormalTermination()) {
      AtomicFile.clearUpBeside(folder.resolve("a.pdn")); // On Windows that was a kill.
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void onlyTheDetectorOfIcuIsInside() throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      assertThat(file.stream().map(JarEntry::getName))
          .filteredOn(name -> name.startsWith("com/ibm/") && !name.endsWith("/"))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("com/ibm/icu/text/Charset"));
    }
  }

  @Test
  void carriesTheEngineButNotWhatItWasMadeFrom() throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      assertThat(file.stream().map(entry -> entry.getName()))
          .contains("org/whyboard/host/export/page/engine.js")
          .noneMatch(name -> name.matches("org/(teavm|whyboard/(browser|outwit|jumping))/.*"));
    }
  }
}
