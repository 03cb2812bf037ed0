package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Positions and questions written as text, for tests. */
public final class Positions {
  private Positions() {}

  public static State of(String game, String position) {
    Referee referee = TestGames.referee(game);
    return position.isEmpty() ? referee.start() : referee.start(referee.board().position(position));
  }

  public static State after(State start, String moves) {
    State state = start;
    for (String move : TypedText.words(moves)) {
      state = state.play(state.matching(path(state, move)).get(0));
    }
    return state;
  }

  public static List<Cell> path(State state, String move) {
    return state.referee().board().path(move);
  }

  public static Lesson lesson(String text) {
    List<Reading> readings = new RecordReader(TestGames.games()).read(text);
    readings.forEach(reading -> assertThat(reading.problems()).isEmpty());
    return Lesson.of(readings.stream().map(Reading::require).toList());
  }

  /** Reads a lesson whatever its problems. */
  public static Lesson unchecked(String text) {
    return Lesson.of(
        new RecordReader(TestGames.games()).read(text).stream().map(Reading::require).toList());
  }

  /** Returns the lesson that the manual prints as its example. */
  public static String manualExample() {
    try {
      Path page = Path.of("docs", "lessons.md");
      String manual = Files.readString(Files.exists(page) ? page : Path.of("..").resolve(page));
      int start = manual.indexOf("[Lesson \"");
      return manual.substring(start, manual.indexOf("```", start));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
