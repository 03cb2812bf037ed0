package org.whyboard.host.present;

import static org.whyboard.host.text.Messages.PRESENT;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Text;

/**
 * One question after another, for ever, with a score.
 *
 * @param source gives the question with a number
 * @param right how many earlier questions the class answered at the first try
 * @param missed whether this question is lost for the score
 */
record Drill(
    Text title,
    IntFunction<Question> source,
    int number,
    int right,
    boolean missed,
    Activity current)
    implements Activity {

  static Drill of(Text title, IntFunction<Question> source) {
    return new Drill(title, source, 0, 0, false, Quiz.of(source.apply(0)));
  }

  Text progress() {
    return PRESENT.text(number == 0 ? "drill.first" : "drill.score", number + 1, right, number);
  }

  @Override
  public Slide slide() {
    return current.slide();
  }

  @Override
  public Activity next(Job job) {
    Activity next = current.next(job);
    return next != null
        ? at(next)
        : new Drill(
            title,
            source,
            number + 1,
            missed ? right : right + 1,
            false,
            Quiz.of(source.apply(number + 1)));
  }

  @Override
  public Activity back() {
    Activity back = current.back();
    return back == null ? this : at(back);
  }

  @Override
  public Question.@Nullable Input expects() {
    return current.expects();
  }

  @Override
  public @Nullable Activity answer(Answer answer, Job job) {
    Activity response = current.answer(answer, job);
    return response == null ? null : at(response);
  }

  @Override
  public List<Text> key(Job job) {
    return current.key(job);
  }

  @Override
  public List<Text> task() {
    return current.task();
  }

  private Drill at(Activity activity) {
    boolean lost = missed || (activity instanceof Quiz quiz && quiz.missed());
    return new Drill(title, source, number, right, lost, activity);
  }
}
