package org.whyboard.host.translation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;
import org.whyboard.rules.Text;

/** Holds every file of every bundled library against its German and its French. */
class TranslatedLibraryTest {
  private static final Pattern ENGLISH =
      Pattern.compile("(?U)\\b(?:[Tt]he|and|is|with|Light|Dark|Black|White|Red|Yellow|king)\\b");

  private record Shelved(String game, String file, Locale language) {
    String name() {
      return Translation.names(file, language).get(0);
    }

    String text() {
      return new String(Library.read(TestGames.game(game), name()), UTF_8);
    }

    RecordFile translated() {
      return new Translator(language).fromLibrary(TestGames.games().require(game), file).file();
    }

    Draft draft() {
      return new Draft(translated().original(), name(), text(), TestGames.games());
    }

    @Override
    public String toString() {
      return game + "/" + name();
    }
  }

  static List<Shelved> translations() {
    return TestGames.ids().stream()
        .flatMap(
            game ->
                Library.files(TestGames.game(game)).stream()
                    .flatMap(
                        file ->
                            Stream.of(Locale.GERMAN, Locale.FRENCH)
                                .map(language -> new Shelved(game, file, language))))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("translations")
  void nothingIsMissingOrLeftOverAndTheSameSquaresAreNamed(Shelved shelved) {
    Draft draft = shelved.draft();
    assertThat(draft.missing()).as("whyboard translate adds entries for these").isEmpty();
    assertThat(draft.faults()).map(Text::toString).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("translations")
  void eachEntryStandsUnderItsEnglishAndHasNoneLeft(Shelved shelved) {
    Translation translation = Translation.read(shelved.name(), shelved.text());
    for (Passage passage : shelved.draft().passages()) {
      assertThat(shelved.text()).contains(passage.words() + "\n" + passage.key());
      assertThat(requireNonNull(translation.of(passage)))
          .doesNotContainPattern(ENGLISH)
          .doesNotContainPattern(" [:;?!»]|« ");
    }
  }

  @ParameterizedTest
  @MethodSource("translations")
  void onlyTheWordsDifferAndTheySayWhoTranslatedThem(Shelved shelved) {
    RecordReader reader = new RecordReader(TestGames.games());
    RecordFile file = shelved.translated();
    assertThat(shelved.text().lines().findFirst().orElse(""))
        .containsIgnoringCase("model-translated");
    for (int i = 0; i < file.size(); i++) {
      Reading reading = file.load(i, reader);
      assertThat(reading.problems()).isEmpty();
      assertThat(Skeleton.of(reading.require()))
          .isEqualTo(Skeleton.of(file.original().load(i, reader).require()));
      assertThat(reading.require().tag("Annotator"))
          .containsPattern("Modell.*übersetzt|traduit.*modèle");
    }
  }

  @Test
  void noTranslationHasLostItsRecordFile() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../plugins"))) {
      assertThat(
              files
                  .map(file -> file.toString().replace('\\', '/'))
                  .filter(file -> file.matches(".*/src/main/resources/library/.*\\.properties"))
                  .map(file -> file.replaceFirst(".*/library/", "")))
          .containsExactlyInAnyOrderElementsOf(
              translations().stream().map(Shelved::toString).toList());
    }
  }
}
