package org.whyboard.host.export;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.Plan;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;

class PlanPageTest {
  @ParameterizedTest
  @MethodSource("org.whyboard.host.export.Samples#lessons")
  void aPlanHasAllThatTheTeacherNeeds(String game, String file) throws IOException {
    List<GameRecord> records = Samples.shipped(game, file);
    Lesson lesson = Lesson.of(records);
    List<String> expected = new ArrayList<>(lesson.aims());
    expected.addAll(lesson.recap());
    expected.add("to " + lesson.minutes() + ")");
    for (Chapter chapter : lesson.chapters()) {
      expected.add(chapter.title());
      expected.addAll(Sentences.paragraphs(ClassText.comment(chapter.record().root())));
      for (LessonCommand command : LessonCommand.values()) {
        chapter.nodes().forEach(node -> expected.addAll(command.at(node)));
      }
    }
    byte[] pdf = PlanPage.pdf(records, Paper.A4);

    assertThat(Samples.words(pdf)).contains(expected);
    assertThat(Samples.pages(pdf)).isLessThanOrEqualTo(4);
  }

  @Test
  void aDiagramShowsWhatIsAskedOrSolved() {
    Plan plan = Plan.of(Lesson.of(Samples.read(Samples.LESSON)), Job.PLAIN);
    Map<Node, Scene> scenes = PlanPage.scenes(plan);
    assertThat(plan.sections())
        .map(section -> scenes.get(requireNonNull(section.stops().get(0).diagram()).node()))
        .map(scene -> scene.overlays().stream().flatMap(one -> one.cells().stream()).toList())
        .satisfiesExactly(
            asked -> assertThat(asked).map(Cell::name).contains("f4"),
            solved -> assertThat(solved).map(Cell::name).contains("e4", "e10", "i10"));
  }
}
