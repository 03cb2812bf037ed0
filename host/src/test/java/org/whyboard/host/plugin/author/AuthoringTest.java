package org.whyboard.host.plugin.author;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.commons.support.HierarchyTraversalMode.TOP_DOWN;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Rules;
import org.whyboard.rules.kit.Conformance;
import org.whyboard.rules.kit.Report;

class AuthoringTest {
  @TempDir Path root;
  private Games games;

  @BeforeEach
  void installTheCatalogue() {
    games = new Games(root.resolve("plugins"), null, Duration.ofMinutes(1));
    games.catalogue().forEach(games::install);
  }

  private ProjectGenerator.Generated create(String folder, String base) throws IOException {
    return ProjectGenerator.write(root.resolve(folder), games.require(base), games);
  }

  private List<CompilerError> build(String folder) throws IOException {
    Path jar = root.resolve("plugins").resolve(folder + ".jar");
    List<CompilerError> errors =
        PluginBuilder.build(new PluginProject(root.resolve(folder)), jar, games.repository());
    games.refresh();
    return errors;
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.testing.TestGames#ids")
  void aVariantOfAnyGameBuildsConformsAndExplainsItsRule(String base) throws IOException {
    ProjectGenerator.Generated made = create("mine", base);
    assertThat(build("mine")).isEmpty();

    Game game = games.require("mine").game();
    Conformance.verify(game);
    Referee referee = Referee.of(game);
    Refusal refusal = referee.start().whyNot(referee.board().path(made.move()));
    assertThat(refusal.text().toString()).contains("is closed in this variant");
    assertThat(game.card().entry(refusal.reason()).demonstrate(game)).isNotNull();
    assertThat(game.dialect()).isNull();
  }

  @Test
  void aVariantOfAStrangersVariantKeepsBothRules() throws IOException {
    ProjectGenerator.Generated first = create("one", "outwit");
    build("one");
    ProjectGenerator.Generated second = create("one-variant", "one");
    assertThat(build("one-variant")).isEmpty();

    Referee referee = Referee.of(games.require("one-variant").game());
    assertThat(referee.start().moves())
        .map(Object::toString)
        .isNotEmpty()
        .doesNotContain(first.move(), second.move());
    assertThat(root.resolve("one-variant/lib/one.jar")).exists();
    assertThat(root.resolve("one-variant/pom.xml")).content().contains("lib/one.jar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine", "game", "7b"})
  void aBlankGameBuildsConformsAndCanBeVaried(String folder) throws IOException {
    ProjectGenerator.Generated made = ProjectGenerator.writeBlank(root.resolve(folder), games);
    assertThat(build(folder)).isEmpty();

    Report report = Conformance.check(games.require(made.id()).game());
    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings()).isEmpty();
    create("other", made.id());
    assertThat(build("other")).isEmpty();
    Conformance.verify(games.require("other").game());
  }

  @Test
  void aProjectAsksForThisApiAndForTheArtifactThatMavenInstalls() throws IOException {
    ProjectGenerator.writeBlank(root.resolve("mine"), games);
    String version =
        Files.readAllLines(Path.of("../pom.xml")).stream()
            .filter(line -> line.startsWith("  <version>"))
            .findFirst()
            .orElseThrow();

    assertThat(root.resolve("mine/src/main/resources/plugin.properties"))
        .content()
        .contains("plugin.requires=>=" + ArchiveValidator.API_VERSION);
    assertThat(root.resolve("mine/pom.xml"))
        .content()
        .containsIgnoringWhitespaces("<artifactId>rules-api</artifactId>" + version);
  }

  @Test
  void theTestOfAVariantCompilesAndPasses() throws Exception {
    create("mine", "outwit");
    runWrittenTest("minevariant.MineVariantTest");
  }

  @Test
  void theTestOfABlankGameCompilesAndPasses() throws Exception {
    ProjectGenerator.writeBlank(root.resolve("mine"), games);
    runWrittenTest("minegame.MineGameTest");
  }

  private void runWrittenTest(String name) throws Exception {
    Path test = root.resolve("mine/src/test/java/" + name.replace('.', '/') + ".java");
    Path outwit = root.resolve("outwit.jar");
    try (OutputStream out = Files.newOutputStream(outwit)) {
      games.repository().plugin("outwit").jar().writeTo(out);
    }
    List<Path> sources = new ArrayList<>(new PluginProject(root.resolve("mine")).sources());
    sources.add(test);
    Path classes = root.resolve("mine/src/main/resources");
    String classPath = System.getProperty("java.class.path") + File.pathSeparator + outwit;
    assertThat(Javac.compile(sources, classPath, classes)).isEmpty();

    URL[] urls = {classes.toUri().toURL(), outwit.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(urls, getClass().getClassLoader())) {
      Class<?> type = loader.loadClass(name);
      List<Method> tests = AnnotationSupport.findAnnotatedMethods(type, Test.class, TOP_DOWN);
      assertThat(tests).hasSize(2);
      tests.forEach(
          each -> ReflectionSupport.invokeMethod(each, ReflectionSupport.newInstance(type)));
    }
  }

  @Test
  void theTemplateForwardsEveryMethodOfTheRulesButTheOneThatAChangeCanMakeFalse()
      throws IOException {
    String forwarder =
        Files.readString(create("mine", "outwit").rulesFile().resolveSibling("SameRules.java"));
    assertThat(List.of(Rules.class.getMethods()))
        .map(Method::getName)
        .filteredOn(name -> !forwarder.contains("base." + name + "("))
        .containsExactly("fewestMovesToWin");
  }

  @Test
  void anErrorShowsItsLineAndKeepsTheLastGoodJar() throws IOException {
    Path source = create("mine", "outwit").rulesFile();
    build("mine");
    String good = PluginArchive.read(root.resolve("plugins/mine.jar")).sha256();
    Files.writeString(source, Files.readString(source).replace("moves.forbid", "moves.forbit"));

    assertThat(build("mine"))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.summary().toString()).contains("MineVariant.java:24:", "forbit");
              assertThat(error.excerpt()).startsWith("moves.forbit(").endsWith("\n     ^");
            });
    assertThat(PluginArchive.read(root.resolve("plugins/mine.jar")).sha256()).isEqualTo(good);
  }

  @Test
  void filesSavedByNotepadBuild() throws IOException {
    Path source = create("mine", "outwit").rulesFile();
    Files.writeString(source, "\uFEFF" + Files.readString(source).replace("\n", "\r\n"));
    Path texts = root.resolve("mine/src/main/resources/minevariant/MineVariant.properties");
    Files.writeString(texts, Files.readString(texts) + "game.name=Zoë", StandardCharsets.UTF_16);

    assertThat(build("mine")).isEmpty();
    assertThat(games.require("mine").name()).hasToString("Zoë");
  }

  @Test
  void nothingIsOverwrittenAndAStrangeFolderIsExplained() throws IOException {
    Path essay =
        Files.writeString(Files.createDirectory(root.resolve("work")).resolve("pom.xml"), "x");

    assertThatThrownBy(() -> create("work", "outwit")).hasMessageContaining("not an empty folder");
    assertThatThrownBy(() -> build("work")).hasMessageContaining("not a plugin's folder");
    assertThat(essay).hasContent("x");
  }

  @ParameterizedTest
  @CsvSource({
    "my-variant, my-variant, MyVariant",
    "Zoë's Große Idee, zoe-s-grosse-idee, ZoeSGrosseIdeeVariant",
    "7b, variant-7b, Variant7bVariant",
    "Aux, variant-aux, VariantAuxVariant",
    "class, class, ClassVariant",
    "Дмитрий, my-variant, MyVariant",
    "outwit, outwit-2, Outwit2Variant"
  })
  void anyFolderNameGivesAnIdAndAClass(String folder, String id, String className) {
    ProjectNames names = ProjectNames.of(folder, "variant", TestGames.ids()::contains, "Outwit");

    assertThat(names.id()).isEqualTo(id);
    assertThat(names.className()).isEqualTo(className);
    assertThat(SourceVersion.isName(names.packageName())).isTrue();
  }
}
