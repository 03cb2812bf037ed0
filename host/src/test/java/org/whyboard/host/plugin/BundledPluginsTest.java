package org.whyboard.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pf4j.PluginClassLoader;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Dialect;

/** The index and the descriptors are trusted at start-up, so they are held to the JARs here. */
class BundledPluginsTest {
  private static final List<String> IDS =
      Stream.concat(BundledPlugins.STANDARD.stream(), BundledPlugins.CATALOGUE.stream()).toList();

  @Test
  void theIndexListsExactlyThePackagedJars() throws Exception {
    Path folder =
        Path.of(BundledPlugins.class.getResource("bundled/index.properties").toURI()).getParent();
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.map(file -> file.getFileName().toString()).filter(n -> n.endsWith(".jar")))
          .containsExactlyInAnyOrderElementsOf(IDS.stream().map(id -> id + ".jar").toList());
    }
  }

  @Test
  void eachPassesAStrangersInspectionAndBuildsOnlyOnStandardPlugins() {
    for (String id : IDS) {
      ArchiveValidator.validate(BundledPlugins.jar(id));
      Descriptor descriptor = BundledPlugins.jar(id).descriptor();
      assertThat(descriptor.id()).isEqualTo(id);
      assertThat(descriptor.summary()).isNotEmpty();
      assertThat(new PluginDependencies(TestGames.games().repository()).all(descriptor))
          .allMatch(base -> base.origin() == PluginOrigin.STANDARD);
    }
  }

  @Test
  void eachGameHasItsPluginsIdAndAPf4jLoaderOfItsOwn() {
    List<InstalledGame> games = TestGames.games().all();
    assertThat(games).hasSize(11).allMatch(game -> game.id().equals(game.pluginId()));
    assertThat(games.stream().map(game -> game.game().getClass().getClassLoader()))
        .doesNotHaveDuplicates()
        .allMatch(PluginClassLoader.class::isInstance);
  }

  @Test
  void descriptorsGiveEachGamesNameAndOneSentenceInEveryLanguage() {
    Locale before = Language.current();
    try {
      for (Locale locale : List.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH)) {
        Language.choose(locale);
        for (InstalledGame game : TestGames.games().all()) {
          Descriptor descriptor = BundledPlugins.jar(game.pluginId()).descriptor();
          assertThat(descriptor.name()).isEqualTo(game.name().in(locale));
          assertThat(descriptor.summary()).matches("[^.!?]{30,130}\\.");
        }
      }
    } finally {
      Language.choose(before);
    }
  }

  @Test
  void anOfferClaimsWhatItsDialectClaims() {
    List<String> texts =
        List.of(
            "11-15",
            "9x18x27",
            "22 × 15",
            "1:10",
            "f4-f1",
            "c3xe5",
            "B:W18:B1",
            " w :",
            "",
            "7",
            "c3-d4",
            "CD4",
            "с3-d4",
            "c3-d45",
            "c3-b4",
            "a3-d4",
            "f5");
    for (CatalogueEntry offer : TestGames.fresh().catalogue()) {
      Dialect dialect = TestGames.game(offer.id()).dialect();
      assertThat(offer.claim().tags()).isEqualTo(dialect == null ? Map.of() : dialect.tags());
      for (String text : texts) {
        assertThat(offer.claim().move().test(text))
            .isEqualTo(dialect != null && dialect.claimsMove(text));
        assertThat(offer.claim().setup().test(text))
            .isEqualTo(dialect != null && dialect.claimsSetup(text));
      }
    }
  }
}
