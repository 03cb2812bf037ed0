package org.whyboard.host.library;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.State;

/** What holds for every record of every bundled game's library. */
class LibraryTest {
  static List<LibraryRecord> records() {
    return LibraryRecord.all();
  }

  @ParameterizedTest
  @MethodSource("records")
  void readsWithoutAProblemAsItsOwnGame(LibraryRecord shelved) {
    assertThat(shelved.reading().problems()).extracting(RecordProblem::describe).isEmpty();
    assertThat(shelved.record().referee().game().id()).isEqualTo(shelved.game());
    assertThat(shelved.record().tag("Event")).isNotBlank();
    assertThat(shelved.file()).matches("(samples|lessons|puzzles)/[a-z0-9-]+\\.pdn");
  }

  @ParameterizedTest
  @MethodSource("records")
  void resultIsWhatTheRulesDecide(LibraryRecord shelved) {
    GameRecord record = shelved.record();
    assertThat(record.tags().getOrDefault("Result", "*"))
        .isEqualTo(result(record.root().end().replay()));
  }

  @ParameterizedTest
  @MethodSource("records")
  void saysWhoMadeIt(LibraryRecord shelved) {
    Map<String, String> tags = shelved.record().tags();
    assertThat(tags.get("Annotator")).containsIgnoringCase("model-written");
    assertThat(tags.get("Source")).containsPattern("(?i)computer-played|composed");
    shelved.record().referee().board().seats().stream()
        .map(seat -> shelved.record().tag(capitalised(seat.id())))
        .filter(player -> player != null)
        .forEach(player -> assertThat(player).matches("Computer( \\(.+\\))?"));
  }

  private static String capitalised(String id) {
    return Character.toUpperCase(id.charAt(0)) + id.substring(1);
  }

  private static String result(State end) {
    Outcome outcome = end.outcome();
    if (outcome == null) {
      return "*";
    }
    if (outcome.winners().isEmpty()) {
      return "1/2-1/2";
    }
    return end.referee().board().seats().stream()
        .map(seat -> outcome.winners().contains(seat) ? "1" : "0")
        .collect(joining("-"));
  }
}
