package org.whyboard.host.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Reason;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** What the bundled games' sentences and rule cards must say, and must not. */
class SentencesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lasca   | white a1:w b2:b g7:b      | a1xc3   | en | White is forced to jump from a1 over the Black pawn on b2 to c3.
          lasca   | white a1:w b2:b c1:w      | a1xc3   | en | White is forced to jump, and chooses to go from a1 over the Black pawn on b2 to c3.
          lasca   | white a1:w b2:b d4:b      | a1xe5   | en | White is forced to jump again from c3 over the Black pawn on d4 to e5.
          lasca   | white c3:Wb b2:b g7:b     | c3xa1   | en | White is forced to jump with the king from c3 over the Black pawn on b2 to a1.
          lasca   | white c3:Wb b2:b g7:b     | c3xa1   | de | Weiß muss schlagen und springt mit der Dame von c3 über den schwarzen Stein auf b2 nach a1.
          lasca   | white c3:Wb b2:b g7:b     | c3xa1   | fr | Blanc est obligé de sauter avec la dame de c3 à a1, par-dessus le pion noir en b2.
          english | white 27:w 23:b 1:b       | 27x18   | en | White is forced to jump from 27 over the Black man on 23 to 18.
          game44  | black c3:Brw h8:y         | c3-b2   | en | Black moves the king with its whole pile of 3 from c3 to b2.
          game44  | black c3:brw h8:y         | c3-b4   | en | Black moves the pawn with its whole pile of 3 from c3 to b4.
          bashni  | white c3:Wb h8:b a7:b     | c3-a1   | en | White moves the king with its whole pile of 2 from c3 to a1.
          bashni  | white c3:Wb h8:b a7:b     | c3-a1   | de | Weiß zieht die Dame mit dem ganzen Turm aus 2 Steinen von c3 nach a1.
          game44  | black b4:b c5:yR h8:y     | b4xd6   | fr | Cela laisse une dame rouge au sommet en c5, où elle ne peut pas survivre.
          """)
  void aMoveIsToldAsItWas(String game, String position, String move, String tag, String sentence) {
    State after = Positions.after(Positions.of(game, position), move);
    assertThat(after.steps())
        .map(step -> step.text().in(Locale.forLanguageTag(tag)))
        .contains(sentence);
  }

  @Test
  void everyCompulsoryJumpOfTheLibraryIsCalledForced() {
    List<String> jumps =
        LibraryRecord.all().stream()
            .flatMap(shelved -> shelved.record().root().end().replay().steps().stream())
            .filter(step -> step.kind() == Step.Kind.JUMP)
            .map(step -> step.reason().id() + ": " + step.text())
            .toList();
    assertThat(jumps)
        .hasSizeGreaterThan(30)
        .allMatch(jump -> jump.startsWith("jump:") == jump.contains(" is forced to jump"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          outwit  | game.credit         | en | Miro Company and Spielbox
          outwit  | game.credit         | fr | Caribbean checkers
          outwit  | game.reading        | en | That Light starts is our choice.
          outwit  | power-stop.rule     | en | never crosses the other side's corner
          outwit  | straight-only.title | de | Nur waagerecht oder senkrecht
          game44  | game.reading        | en | We could not find
          game44  | game.reading        | de | konnten wir nicht finden
          game44  | crown.rule          | de | Zielseite, die in dieser Farbe bemalt ist
          game44  | skip.rule           | de | setzt aus
          russian | must-jump.title     | de | Schlagzwang
          game44  | must-jump.title     | fr | La prise est obligatoire
          """)
  void aRuleCardSays(String game, String key, String tag, String words) {
    assertThat(TestGames.referee(game).texts().text(key).in(Locale.forLanguageTag(tag)))
        .contains(words);
  }

  @Test
  void aPublishedRuleIsNotCalledOurReading() {
    assertThat(TestGames.referee("outwit").texts().has("stop-enemy-corner.reading")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"game44", "lasca", "english"})
  void frenchDoesNotSayThatAKingAdvances(String game) {
    Reason step = Reason.of("step");
    assertThat(TestGames.referee(game).name(step).in(Locale.FRENCH)).doesNotContain("vance");
    assertThat(TestGames.referee(game).describe(step).in(Locale.FRENCH)).doesNotContain("vance");
  }

  @Test
  void usersReadOfSquaresAndNeverOfCells() throws IOException {
    // Keys, placeholders and the names of classes are not read as words.
    Pattern cell = Pattern.compile("(?<![{.\\w])cells?\\b(?![.\\w-]*=)|\\bZellen?\\b|cellule");
    List<String> lines = new ArrayList<>();
    List<Path> modules = new ArrayList<>(List.of(Path.of("../rules-api"), Path.of("../host")));
    try (Stream<Path> plugins = Files.list(Path.of("../plugins"))) {
      plugins.filter(plugin -> Files.isDirectory(plugin.resolve("src"))).forEach(modules::add);
    }
    for (Path module : modules) {
      try (Stream<Path> files = Files.walk(module.resolve("src/main/resources"))) {
        for (Path file :
            files.filter(f -> f.toString().matches(".*\\.(properties|pdn)")).toList()) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }
    assertThat(lines).filteredOn(line -> !line.startsWith("#")).noneMatch(cell.asPredicate());
  }
}
