package org.whyboard.host;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemInfo;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.awt.Font;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.rules.Game;
import org.whyboard.rules.RuleCard;

class ArchitectureTest {
  /** Each package may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "text",
          "task",
          "store",
          "measure",
          "record",
          "computer",
          "compare",
          "lesson",
          "review",
          "scene",
          "present",
          "play",
          "homework",
          "page",
          "plugin",
          "translation",
          "export",
          "marking",
          "ui",
          "cli");

  /** The parts of the window that {@code ui.app.Features} joins. */
  private static final List<String> FEATURES =
      List.of(
          "compare",
          "computer",
          "editor",
          "export",
          "lesson",
          "plugins",
          "present",
          "records",
          "review");

  private static final JavaClasses HOST = classesBeside(Games.class);

  /** Returns the classes of one module, without its tests, wherever the project's folder is. */
  static JavaClasses classesBeside(Class<?> type) {
    return new ClassFileImporter()
        .importUrl(type.getProtectionDomain().getCodeSource().getLocation());
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "org.whyboard.host." + layer + "..").toArray(String[]::new);
  }

  @Test
  void packagesDependOneWay() {
    assertThat(HOST.stream().map(type -> type.getPackageName()).distinct())
        .filteredOn(name -> name.startsWith("org.whyboard.host."))
        .allMatch(name -> LAYERS.contains(name.split("\\.")[3]));
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
          .check(HOST);
    }
    slices().matching("org.whyboard.(**)").should().beFreeOfCycles().check(HOST);
  }

  @Test
  void onlyTheWindowKnowsSwing() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(LAYERS.subList(0, LAYERS.indexOf("ui"))))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax.swing..", "com.formdev.flatlaf..", "net.miginfocom..")
        .check(HOST);
  }

  /** These will also run in a browser, which has no threads to take. */
  @Test
  void theSessionAndWhatItUsesAreHandedTheirThreads() {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages(LAYERS.subList(LAYERS.indexOf("record"), LAYERS.indexOf("plugin"))))
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.lang\\.Thread|java\\.util\\.(Timer|concurrent\\.\\w*(Executor|Future|Pool)\\w*)|.*\\.(Threads|PluginExecutor)")
        .check(HOST);
  }

  /** For a real path Windows lists every folder above, which a school's share does not allow. */
  @Test
  void nobodyAsksForARealPath() {
    noClasses().should().callMethod(Path.class, "toRealPath", LinkOption[].class).check(HOST);
  }

  @Test
  void oneClassKnowsThatTheClipboardMayBeBusy() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Clipboards.class)
        .should()
        .callMethod(Toolkit.class, "getSystemClipboard")
        .check(HOST);
  }

  @Test
  void theSystemIsKnownThroughPlatformAlone() {
    noClasses().should().dependOnClassesThat().belongToAnyOf(SystemInfo.class).check(HOST);
  }

  @Test
  void featuresKnowNeitherEachOtherNorTheWindow() {
    for (String feature : FEATURES) {
      String home = "org.whyboard.host.ui." + feature;
      assertThat(HOST.containPackage(home)).as(home).isTrue();
      classes()
          .that()
          .resideInAPackage(home)
          .should()
          .onlyHaveDependentClassesThat()
          .resideInAnyPackage(home, "org.whyboard.host.ui.app")
          .check(HOST);
    }
  }

  @Test
  void theEmbeddedPanelNeedsNoOptionalLibrary() {
    noClasses()
        .that()
        .resideInAPackage("org.whyboard.embed")
        .should()
        .transitivelyDependOnClassesThat()
        .resideInAnyPackage("org.apache..", "de.rototor..", "org.knowm..", "com.google.gson..")
        .check(HOST);
  }

  @Test
  void pluginsAndTheApiKnowNeitherSwingNorTheHost() throws IOException {
    ClassFileImporter importer = new ClassFileImporter();
    List<JavaClasses> modules = new ArrayList<>(List.of(classesBeside(Game.class)));
    for (Path jar : BundledJars.all()) {
      try (JarFile file = new JarFile(jar.toFile())) {
        modules.add(importer.importJar(file));
      }
    }
    for (JavaClasses module : modules) {
      noClasses()
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage("javax.swing..", "java.awt..", "org.whyboard.host..")
          .check(module);
    }
  }

  @Test
  void gamesAreNotOnTheHostsClasspath() {
    for (String id : TestGames.ids()) {
      String name = TestGames.game(id).getClass().getName().replace('.', '/') + ".class";
      assertThat(getClass().getClassLoader().getResource(name)).as(id).isNull();
    }
  }

  @Test
  void theHostNamesNoGameAndNoRuleOfOne() throws IOException {
    Set<String> names = new TreeSet<>(TestGames.ids());
    for (String id : TestGames.ids()) {
      for (RuleCard.Entry entry : TestGames.game(id).card().entries()) {
        // One-word ids such as "step" and "win" are everyday words.
        if (entry.source() != RuleCard.Source.HOUSE && entry.reason().id().contains("-")) {
          names.add(entry.reason().id());
        }
      }
    }
    Pattern literal = Pattern.compile("\"(" + String.join("|", names) + ")\"");
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      List<Path> sources = files.filter(file -> file.toString().endsWith(".java")).toList();
      assertThat(sources).isNotEmpty();
      for (Path source : sources) {
        Matcher found = literal.matcher(Files.readString(source).replaceAll("(?s)/\\*.*?\\*/", ""));
        assertThat(found.find() ? found.group() : null).as("%s", source).isNull();
      }
    }
  }

  @Test
  void onlyTextStyleChangesTheWeightOfAFontInTheWindow() {
    noClasses()
        .that()
        .resideInAPackage("org.whyboard.host.ui..")
        .and()
        .doNotBelongToAnyOf(TextStyle.class)
        .should()
        .callMethod(Font.class, "deriveFont", int.class)
        .orShould()
        .callMethod(Font.class, "deriveFont", int.class, float.class)
        .because("each such call makes a new font, whose glyphs are all drawn again")
        .check(HOST);
  }
}
