package org.whyboard.host.plugin.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.rules.InputException;

/** Each bad JAR tries to replace a good one, gets its own message, and changes nothing. */
class RefusalTest {
  @TempDir Path root;

  private final ProbeJar update = ProbeJar.withId("mine").set("plugin.version", "2.0.0");
  private PluginChecker checker = new PluginChecker(Duration.ofMinutes(2), 64);
  private Path installed;
  private byte[] original;
  private Games games;

  @BeforeEach
  void installAGoodOne() throws IOException {
    installed = ProbeJar.withId("mine").writeIn(root.resolve("plugins"));
    original = Files.readAllBytes(installed);
    games = new Games(installed.getParent(), null, Duration.ofMinutes(1));
  }

  @AfterEach
  void theInstallationIsAsItWas() {
    assertThat(installed).hasBinaryContent(original);
    assertThat(installed.getParent().toFile().list()).containsExactly("mine.jar");
    assertThat(games.all())
        .extracting(InstalledGame::id)
        .containsExactly("outwit", "game44", "mine");
  }

  private String refusal(ProbeJar jar) throws Exception {
    return refusal(jar.bytes());
  }

  private String refusal(byte[] bytes) throws Exception {
    return refusal(Files.write(root.resolve("new.jar"), bytes));
  }

  private String refusal(Path file) throws Exception {
    PluginInstaller installer = new PluginInstaller(games, checker);
    try {
      InstallProposal proposal = installer.propose(file);
      return installer.install(proposal, installer.check(proposal)).failures().toString();
    } catch (InputException e) {
      return e.getMessage();
    }
  }

  @Test
  void notAJar() throws Exception {
    assertThat(refusal("<html>".getBytes(StandardCharsets.UTF_8))).contains("new.jar is not a JAR");
    assertThat(refusal(new byte[0])).contains("new.jar is not a JAR");
    assertThat(refusal(root.resolve("plugins"))).contains("plugins is not a JAR");
  }

  @Test
  void truncated() throws Exception {
    assertThat(refusal(Arrays.copyOf(update.bytes(), 900))).contains("its end is missing");
  }

  @Test
  void noDescriptor() throws Exception {
    assertThat(refusal(update.without("plugin.properties"))).contains("has no plugin.properties");
  }

  @Test
  void badVersion() throws Exception {
    assertThat(refusal(update.set("plugin.version", "two"))).contains("three numbers");
  }

  @Test
  void noGame() throws Exception {
    String index = "META-INF/extensions.idx";
    assertThat(refusal(update.without(index))).contains("has no game in it");
    byte[] other = "java.lang.Object".getBytes(StandardCharsets.UTF_8);
    assertThat(refusal(update.with(index, other))).contains("has no game in it");
  }

  @Test
  void missingGameClass() throws Exception {
    assertThat(refusal(update.without("probe/Probe.class"))).contains("probe.Probe", "not contain");
  }

  @Test
  void newerApi() throws Exception {
    assertThat(refusal(update.set("plugin.requires", ">=1.2.0")))
        .contains("newer Whyboard", "1.2.0");
    assertThat(refusal(update.set("plugin.requires", "2.0.0"))).contains("newer Whyboard");
  }

  @Test
  void newerJava() throws Exception {
    byte[] code = update.entry("probe/Probe.class");
    code[7] = 44 + 77;
    assertThat(refusal(update.with("probe/Probe.class", code))).contains("needs Java 77");
  }

  @Test
  void ownCopyOfTheApi() throws Exception {
    assertThat(refusal(update.with("org/whyboard/rules/Game.class", new byte[9])))
        .contains("its own copy of Whyboard's API");
  }

  @Test
  void missingDependency() throws Exception {
    assertThat(refusal(update.set("plugin.dependencies", "outwit, chess")))
        .contains("needs the plugin “chess”, which is not installed");
    assertThat(refusal(update.set("plugin.dependencies", "outwit@>=3.0.0")))
        .contains("needs version >=3.0.0", "version 1.1.0 is installed");
  }

  @Test
  void idTaken() throws Exception {
    assertThat(refusal(ProbeJar.withId("lasca"))).contains("already taken by Lasca");
    assertThat(refusal(update.set("plugin.provider", "Others"))).contains("different provider");
  }

  @Test
  void gameIdTaken() throws Exception {
    assertThat(refusal(ProbeJar.withId("other").set("probe.game", "mine")))
        .contains("“mine”, which is already taken");
  }

  @Test
  void overTheSizeLimit() throws Exception {
    Path file = update.writeIn(root);
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((50 << 20) + 1);
    }
    assertThat(refusal(file)).contains("50 MB at most");
  }

  @Test
  void overTheUnpackedLimitWhateverItsDirectoryClaims() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("plugin.properties"));
      zip.write("plugin.id=mine\nplugin.version=2.0.0".getBytes(StandardCharsets.UTF_8));
      zip.putNextEntry(new ZipEntry("zeros"));
      byte[] megabyte = new byte[1 << 20];
      for (int count = 0; count < 201; count++) {
        zip.write(megabyte);
      }
    }
    byte[] bytes = out.toByteArray();
    assertThat(refusal(bytes)).contains("unpack to 200 MB at most");

    int claimedSize = bytes.length - 22 - "zeros".length() - 46 + 24;
    ByteBuffer directory = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    assertThat(directory.getInt(claimedSize)).isEqualTo(201 << 20);
    directory.putInt(claimedSize, 1);
    assertThat(refusal(bytes)).contains("unpack to 200 MB at most");
  }

  @Test
  void aZipsLibrariesAreHeldToTheSameRules() throws Exception {
    ProbeJar zip = update.asZip();
    byte[] api = ProbeJar.zip(Map.of("org/pf4j/Plugin.class", new byte[9]));
    assertThat(refusal(zip.with("lib/a.jar", api))).contains("its own copy of Whyboard's API");
    assertThat(refusal(zip.with("lib/a.jar", new byte[9]))).contains("damaged: lib/a.jar");
    assertThat(refusal(zip.with("lib/a.jar", new byte[51 << 20]))).contains("50 MB at most");

    byte[] half = ProbeJar.zip(Map.of("zeros", new byte[101 << 20]));
    assertThat(refusal(zip.with("lib/a.jar", half).with("lib/b.jar", half)))
        .contains("unpack to 200 MB at most");
  }

  @Test
  void throwsAtStart() throws Exception {
    assertThat(refusal(update.set("probe.start", "throw")))
        .contains("threw an error", "out of order", "Probe.java:");
  }

  @Test
  void throwsInPlay() throws Exception {
    assertThat(refusal(update.set("probe.play", "throw"))).contains("out of order");
  }

  @Test
  void loopsForEverAndIsNotLeftRunning() throws Exception {
    checker = new PluginChecker(Duration.ofSeconds(2), 64);
    assertThat(refusal(update.set("probe.play", "loop"))).contains("loops for ever");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().commandLine().orElse("").contains("CheckProcess"));
  }

  @Test
  void fillsItsMemory() throws Exception {
    assertThat(refusal(update.set("probe.play", "hoard"))).contains("all 64 MB of memory");
  }

  @Test
  void callsSystemExit() throws Exception {
    assertThat(refusal(update.set("probe.play", "exit"))).contains("System.exit");
  }

  @Test
  void cannotBeChecked() throws Exception {
    checker = new PluginChecker(Duration.ofMinutes(2), 64, new ChildJvm(root, null));
    assertThat(refusal(update)).contains("could not be checked");
  }
}
