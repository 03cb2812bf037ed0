package org.whyboard.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.plugin.install.PluginAdmin;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

class GamesTest {
  @TempDir Path root;

  private Path own() {
    return root.resolve("my data/plugins");
  }

  private Path shared() {
    return root.resolve("school");
  }

  private Games open() {
    return new Games(own(), shared(), Duration.ofMinutes(1));
  }

  private static List<String> ids(Games games) {
    return games.all().stream().map(InstalledGame::id).toList();
  }

  private static CatalogueEntry offer(Games games, String id) {
    return games.catalogue().stream().filter(o -> o.id().equals(id)).findFirst().orElseThrow();
  }

  @Test
  void startsWithTwoGamesAndACatalogueAndWritesNothing() {
    Games games = open();

    assertThat(ids(games)).containsExactly("outwit", "game44");
    assertThat(games.catalogue()).hasSize(9);
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void saysWhyAGameCannotBeHad() {
    Games games = open();
    new PluginAdmin(games).switchOff("jumping");

    assertThatThrownBy(() -> games.require("lasca")).hasMessageContaining("plugin install lasca");
    assertThatThrownBy(() -> games.require("../chess")).hasMessageContaining("games are outwit");
    assertThatThrownBy(() -> games.require("game44")).hasMessageContaining("switched off");
  }

  @Test
  void askingForOneGameStartsNoOtherPlugin() throws IOException {
    Path trace = root.resolve("trace");
    ProbeJar.withId("bystander").set("probe.trace", trace.toString()).writeIn(own());
    ProbeJar.withId("wanted").writeIn(own());
    Games games = open();

    games.require("outwit");
    games.require("wanted");
    assertThat(games.find("lasca")).isEmpty();
    assertThat(trace).doesNotExist();

    games.all();
    assertThat(trace).exists();
  }

  @Test
  void aCatalogueVariantIsOnlyMarkedSoThatItFollowsTheProgram() {
    Games games = open();
    AtomicInteger changes = new AtomicInteger();
    games.listen(changes::incrementAndGet);

    assertThat(games.install(offer(games, "lasca"))).isTrue();

    assertThat(changes).hasValue(1);
    assertThat(own().toFile().list()).containsExactly("lasca.catalogue");
    assertThat(ids(open())).contains("lasca");
  }

  @Test
  void twoCopiesKeepEachOthersChoices() {
    Games one = open();
    Games other = open();
    CatalogueEntry bashni = offer(other, "bashni");

    one.install(offer(one, "lasca"));
    other.install(bashni);
    new PluginAdmin(one).switchOff("outwit");

    assertThat(ids(other)).containsExactly("game44", "lasca", "bashni").isEqualTo(ids(one));
  }

  @Test
  void choicesLastForTheRunWhereTheFolderCannotBeWritten() throws IOException {
    Path blocked = Files.createFile(root.resolve("a file")).resolve("plugins");
    Games games = new Games(blocked, null, Duration.ofMinutes(1));

    assertThat(games.install(offer(games, "lasca"))).isFalse();
    assertThat(new PluginAdmin(games).switchOff("outwit")).isFalse();

    assertThat(ids(games)).containsExactly("game44", "lasca");
  }

  @Test
  void aSchoolsPluginBringsItsCatalogueBaseAndCanOnlyBeSwitchedOff() throws IOException {
    ProbeJar.withId("ours").set("plugin.dependencies", "outwit-leap, absent?").writeIn(shared());
    Games games = open();
    assertThat(ids(games)).contains("ours", "outwit-leap");

    assertThatThrownBy(() -> new PluginAdmin(games).remove("ours"))
        .hasMessageContaining("everybody");
    new PluginAdmin(games).switchOff("ours");

    assertThat(ids(open())).doesNotContain("ours");
    assertThat(shared().toFile().list()).containsExactly("ours.jar");
  }

  @Test
  void aSchoolsPluginComesBeforeTheUsersNewerOne() throws IOException {
    ProbeJar.withId("ours").writeIn(shared());
    ProbeJar.withId("ours").set("plugin.version", "2.0.0").writeIn(own());
    Files.writeString(shared().resolve("half.jar"), "PK\3\4");
    Games games = open();

    assertThat(games.require("ours").version()).isEqualTo("1.0.0");
    assertThatThrownBy(() -> new PluginAdmin(games).remove("half"))
        .hasMessageContaining("everybody");
  }

  @Test
  void brokenPluginsAreNamedAndTheRestWork() throws IOException {
    ProbeJar.withId("thrower").set("probe.start", "throw").writeIn(own());
    ProbeJar.withId("heir").set("plugin.dependencies", "thrower").writeIn(own());
    ProbeJar.withId("stalled").set("plugin.class", "probe.Probe$Lifecycle").writeIn(own());
    ProbeJar.withId("hen").set("plugin.dependencies", "egg").writeIn(own());
    ProbeJar.withId("egg").set("plugin.dependencies", "hen").writeIn(own());
    ProbeJar.withId("future").set("plugin.requires", ">=2.0.0").writeIn(own());
    byte[] badEscape = {'a', '=', '\\', 'u', 'x'};
    ProbeJar.withId("mumbler").with("probe/Probe.properties", badEscape).writeIn(own());
    ProbeJar.withId("impostor").set("probe.game", "outwit").writeIn(own());
    Games games = open();

    assertThat(ids(games)).containsExactly("outwit", "game44");
    assertThat(games.require("outwit").pluginId()).isEqualTo("outwit");
    assertThatThrownBy(() -> games.require("thrower"))
        .hasMessageContainingAll("“thrower”", "out of order", "Probe.java");
    assertThatThrownBy(() -> games.require("heir")).hasMessageContaining("does not start");
    assertThatThrownBy(() -> games.require("stalled")).hasMessageContaining("no start");
    assertThatThrownBy(() -> games.require("hen")).hasMessageContaining("each need the other");
    assertThatThrownBy(() -> games.require("future")).hasMessageContaining("newer Whyboard");
    assertThatThrownBy(() -> games.require("impostor")).hasMessageContaining("already taken");

    new PluginAdmin(games).remove("hen");
    assertThat(own().resolve("hen.jar")).doesNotExist();
  }

  @Test
  void aGameWhoseRulesThrowTakesNoOtherWithIt() throws IOException {
    ProbeJar pair = ProbeJar.withId("pair").listing("probe.Probe\nprobe.AddOn");
    pair.set("probe.game", "faulty").set("probe.rules", "throw").writeIn(own());
    ProbeJar.withId("heir").set("plugin.dependencies", "pair").writeIn(own());
    Games games = open();

    assertThat(ids(games)).containsExactly("outwit", "game44", "heir", "add-on");
    assertThat(games.broken()).extracting(status -> status.plugin().id()).containsExactly("pair");
    assertThatThrownBy(() -> games.require("faulty"))
        .hasMessageContainingAll("“pair”", "out of order");
  }

  @Test
  void aPluginThatHangsAtStartIsNamedAndCanBeSwitchedOff() throws IOException {
    ProbeJar.withId("sleeper").set("probe.start", "wait").writeIn(own());
    Games games = new Games(own(), null, Duration.ofMillis(100));

    assertThatThrownBy(() -> games.require("sleeper"))
        .hasMessageContaining("“sleeper” did not answer");
    new PluginAdmin(games).switchOff("sleeper");

    assertThat(open().plugins()).allMatch(status -> status.problem() == null);
  }

  @Test
  void filesThatAreNoPluginsAreListedAndHiddenOnesIgnored() throws IOException {
    ProbeJar.withId("outwit").writeIn(own());
    Files.writeString(own().resolve("NOTES.JAR"), "not really");
    Files.writeString(own().resolve("._outwit.jar"), "a Mac was here");

    assertThat(open().repository().unusedFiles())
        .extracting(unusedFile -> unusedFile.problem().toString())
        .satisfiesExactlyInAnyOrder(
            problem -> assertThat(problem).contains("NOTES.JAR is not a JAR"),
            problem -> assertThat(problem).contains("already has the id “outwit”"));
  }

  @Test
  void aGameInProgressOutlivesItsPluginAndItsBase() throws IOException {
    ProbeJar.withId("doomed").with("probe/late.txt", new byte[] {7}).writeIn(own());
    Games games = open();
    Game game = games.require("doomed").game();

    new PluginAdmin(games).remove("doomed");
    new PluginAdmin(games).switchOff("outwit");

    assertThat(games.find("doomed")).isEmpty();
    State state = Referee.of(game).start().play(0);
    assertThat(state.steps().get(0).text().toString()).startsWith("Light slides");
    try (InputStream in = game.getClass().getResource("late.txt").openStream()) {
      assertThat(in.readAllBytes()).containsExactly(7);
    }
  }

  @Test
  void aDependantFollowsItsUpdatedBase() throws IOException {
    ProbeJar.withId("base").writeIn(own());
    ProbeJar.withId("heir").set("plugin.dependencies", "base").writeIn(own());
    Games games = open();
    Game heir = games.require("heir").game();
    games.refresh();
    assertThat(games.require("heir").game()).isSameAs(heir);

    ProbeJar.withId("base").set("plugin.version", "1.10.100").writeIn(own());
    games.refresh();

    assertThat(games.require("heir").game()).isNotSameAs(heir);
  }

  @Test
  void fiftyReloadsLeaveNoClassLoaderBehind() throws IOException {
    Games games = open();
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int round = 0; round < 50; round++) {
      Path fresh = ProbeJar.withId("again").set("plugin.version", "1.0." + round).writeIn(root);
      Files.createDirectories(own());
      Files.move(fresh, own().resolve("again.jar"), StandardCopyOption.REPLACE_EXISTING);
      games.refresh();
      loaders.add(playOnce(games, "1.0." + round));
    }
    new PluginAdmin(games).remove("again");

    for (int tries = 0; tries < 20 && !loaders.isEmpty(); tries++) {
      System.gc();
      loaders.removeIf(loader -> loader.get() == null);
    }
    assertThat(loaders).isEmpty();
    assertThat(own()).isEmptyDirectory();
  }

  private static WeakReference<ClassLoader> playOnce(Games games, String version) {
    InstalledGame installed = games.require("again");
    Game game = installed.game();
    assertThat(installed.version()).isEqualTo(version);
    assertThat(
            PluginExecutor.<String>call(
                game, job -> Referee.of(game).start().play(0).steps().get(0).text().toString()))
        .contains("Light");
    return new WeakReference<>(game.getClass().getClassLoader());
  }

  @Test
  void aPluginThatAsksForJustTheFirstApiStillStarts() throws IOException {
    for (String wanted : List.of("=1.0.0", "~1.0.0", "1.0.*", ">=1.0.0 & <1.1.0")) {
      ProbeJar.withId("old").set("plugin.requires", wanted).writeIn(own());
      assertThat(ids(open())).as(wanted).contains("old");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "=1.0.0", "~1.0.0", "1.0.*", ">=1.0.0 & <1.1.0", ">=1.1.0"})
  void aPluginThatAsksForTheFirstVersionOfABundledOneStillStarts(String wanted) throws IOException {
    String bases = "outwit@%s, lasca@%<s, game44?@%<s".formatted(wanted);
    ProbeJar.withId("old").set("plugin.dependencies", bases).writeIn(own());
    Games games = open();

    assertThat(ids(games)).contains("old", "lasca");
    assertThat(
            new PluginDependencies(games.repository())
                .direct(games.repository().plugin("old").descriptor()))
        .extracting(InstalledPlugin::id)
        .containsExactly("outwit", "lasca", "game44");
  }

  @ParameterizedTest
  @ValueSource(strings = {"base@=1.0.0", "morris@=1.0.0", "outwit@<1.0.0"})
  void noOtherVersionIsStoodInFor(String dependency) throws IOException {
    ProbeJar.withId("base").set("plugin.version", "1.1.0").writeIn(own());
    ProbeJar.withId("heir").set("plugin.dependencies", dependency).writeIn(own());

    assertThatThrownBy(() -> open().require("heir")).hasMessageContaining("1.1.0 is installed");
  }

  @Test
  void theBundledPluginsHaveTheVersionOfTheApi() {
    assertThat(Stream.concat(BundledPlugins.STANDARD.stream(), BundledPlugins.CATALOGUE.stream()))
        .extracting(id -> BundledPlugins.jar(id).descriptor().version())
        .containsOnly(ArchiveValidator.API_VERSION);
  }
}
