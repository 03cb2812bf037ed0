package org.whyboard.host.ui.present;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.rules.Text;

/**
 * One question after another, for ever, with a score.
 *
 * @param source gives the question with a number
 * @param right how many earlier questions the class answered at the first try
 * @param missed whether this question is lost for the score
 */
record Drill(IntFunction<Question> source, int number, int right, boolean missed, Activity current)
    implements Activity {

  static Drill of(IntFunction<Question> source) {
    return new Drill(source, 0, 0, false, Quiz.of(source.apply(0), true));
  }

  Text progress() {
    return Messages.text(number == 0 ? "drill.first" : "drill.score", number + 1, right, number);
  }

  @Override
  public Slide slide() {
    return current.slide();
  }

  @Override
  public Activity next() {
    Activity next = current.next();
    return next != null
        ? at(next)
        : new Drill(
            source,
            number + 1,
            missed ? right : right + 1,
            false,
            Quiz.of(source.apply(number + 1), true));
  }

  @Override
  public Activity back() {
    Activity back = current.back();
    return back == null ? this : at(back);
  }

  @Override
  public Question.Input expects() {
    return current.expects();
  }

  @Override
  public @Nullable Activity answer(Answer answer) {
    Activity response = current.answer(answer);
    return response == null ? null : at(response);
  }

  @Override
  public List<Text> key() {
    return current.key();
  }

  private Drill at(Activity activity) {
    boolean lost = missed || (activity instanceof Quiz quiz && quiz.missed());
    return new Drill(source, number, right, lost, activity);
  }
}
