package org.whyboard.host.marking;

import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.homework.Result;
import org.whyboard.host.marking.MarkingRow.Source;

/**
 * One hand-in as a row of its lesson's table.
 *
 * @param source its first record
 * @param name the pupil's, or failing that the file's
 * @param origin its file's name, and which of that file's hand-ins it is if there are several
 * @param answers one for each of the lesson's tasks
 * @param problems how it is damaged or has been changed
 * @param remarks what else the teacher should know, such as that a name comes twice
 */
public record PupilRow(
    Source source,
    String name,
    String origin,
    List<MarkedAnswer> answers,
    List<String> problems,
    List<String> remarks) {

  public long rightFirstTime() {
    return answers.stream().filter(answer -> answer.result() == Result.RIGHT).count();
  }

  public long rightInTheEnd() {
    return answers.stream().filter(answer -> answer.result().isRight()).count();
  }

  public boolean isFaulty() {
    return !problems.isEmpty();
  }

  /** Returns its problems and remarks as one text, or "". */
  public String notes() {
    return String.join(" ", Stream.concat(problems.stream(), remarks.stream()).toList());
  }
}
