package org.whyboard.host.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Whatever a class presses, there is always a slide in whole sentences and the record stays. */
class RandomShowTest {
  private static final String PILES =
      """
      [Lesson "Piles"]
      [Variant "game44"]
      [FEN "black a1:b b2:ry d4:yR a7:r h6:w"]
      {[%ask stop] [%ask owner] [%ask turn] [%ask move] [%ask legal a1-c3]} 1. a1xe5 {Two. [%csl Gd4]} *

      [Variant "game44"]
      [FEN "black c3:b d4:ry a7:r h6:w"]
      [Goal "crown moves=2"]
      *

      [Variant "game44"]
      [FEN "black c3:b"]
      [Goal "win moves=1"]
      *

      [Variant "english"]
      1. 11-15 (1. 9-14 {Or this.} 22-18) 22-18 2. 15x22 *
      """;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void noOrderOfCommandsBreaksAShow(int seed) {
    Lesson lesson = Positions.lesson(PILES + "\n" + Positions.manualExample());
    List<GameRecord> records = lesson.chapters().stream().map(Chapter::record).toList();
    String written = RecordWriter.write(records);
    Random random = new Random(seed);
    Show show =
        Show.of(
            Tour.at(new Script(lesson, () -> false), 0, records.get(0).root()),
            Text.verbatim("Any"));
    Set<Voice> heard = new HashSet<>();
    for (int i = 0; i < 2500; i++) {
      show = press(show, random);
      Cue cue = Cue.of(show);
      Briefing briefing = Briefing.of(show);
      heard.add(cue.slide().voice());
      assertThat(
              List.of(cue.heading(), cue.progress(), cue.slide().sentence(), briefing).toString())
          .doesNotContain("{");
    }
    assertThat(heard).contains(Voice.QUESTION, Voice.WRONG, Voice.REFUSED, Voice.HINT, Voice.STEP);
    assertThat(RecordWriter.write(records)).isEqualTo(written);
  }

  private static Show press(Show show, Random random) {
    State state = show.slide().state();
    List<Cell> cells = state.referee().board().cells();
    Cell any = cells.get(random.nextInt(cells.size()));
    Move move = state.moveCount() == 0 ? null : state.move(random.nextInt(state.moveCount()));
    Cell from = move == null ? any : move.from();
    return switch (random.nextInt(16)) {
      case 0, 1 -> show.back();
      case 2 -> show.touch(any);
      case 3 -> show.lift(from).drop(any);
      case 4, 5 -> show.lift(from).drop(move == null ? any : move.cell(1));
      case 6 -> show.choose(random.nextInt(5));
      case 7 -> show.escape();
      case 8 -> show.ask();
      case 9 -> show.chapter(random.nextInt(5) - 2);
      case 10 -> random.nextBoolean() ? show.endOfChapter() : show.nextMove();
      case 11 -> show.hint();
      default -> show.next();
    };
  }
}
