package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.AnswerResult;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/**
 * Predict, then reveal: a question, the response to each answer, and then the move's steps.
 *
 * @param playsSteps false where the lesson itself plays the move next
 * @param revealed whether the right answer is on the screen
 * @param missed whether the class was wrong or had to be told, here or in an earlier part
 */
record Quiz(
    Question question,
    Slide slide,
    boolean playsSteps,
    boolean revealed,
    boolean missed,
    @Nullable Quiz before)
    implements Activity {

  static Quiz of(Question question, boolean playsSteps) {
    return new Quiz(question, asking(question), playsSteps, false, false, null);
  }

  private static Slide asking(Question question) {
    return Slide.of(Voice.QUESTION, question.prompt(), question.state())
        .showing(QuestionScenes.asking(question))
        .noting(
            switch (question.input()) {
              case SQUARE ->
                  List.of(
                      PRESENT.text(
                          question.kind() == Question.Kind.CHOOSE
                              ? "answer.piece"
                              : "answer.square"));
              case MOVE -> List.of(PRESENT.text("answer.move"));
              case CHOICE -> List.of();
            })
        .offering(question.choices());
  }

  @Override
  public Question.@Nullable Input expects() {
    return revealed ? null : question.input();
  }

  @Override
  public List<Text> task() {
    return revealed ? List.of() : List.of(question.prompt());
  }

  @Override
  public @Nullable Activity answer(Answer answer, Job job) {
    if (revealed
        || (answer instanceof Answer.Played) != (question.input() == Question.Input.MOVE)) {
      return null;
    }
    AnswerResult verdict = question.judge(answer);
    if (verdict.right()) {
      return reveal(question.answeredBy(answer), Voice.RIGHT, missed);
    }
    Slide asked = asking(question);
    Scene scene = asked.scene();
    Refusal refusal = verdict.refusal();
    if (answer instanceof Answer.Square square) {
      scene = scene.mark(Overlay.Mark.CULPRIT, square.cell());
    } else if (refusal != null) {
      List<Cell> path = answer instanceof Answer.Played played ? played.path() : question.path();
      scene = Scene.of(question.state(), path, refusal);
    }
    Slide wrong =
        Slide.of(Voice.WRONG, verdict.why(), question.state())
            .showing(scene)
            .noting(List.of(question.prompt()))
            .offering(question.choices());
    return new Quiz(question, wrong, playsSteps, false, true, unanswered());
  }

  private Quiz unanswered() {
    return slide.voice() == Voice.QUESTION ? this : requireNonNull(before);
  }

  private Quiz reveal(Question answered, Voice voice, boolean helped) {
    Scene scene = QuestionScenes.revealing(answered);
    Slide shown = Slide.of(voice, answered.answer(), answered.state()).showing(scene);
    return new Quiz(answered, shown, playsSteps, true, helped, unanswered());
  }

  @Override
  public @Nullable Activity next(Job job) {
    if (!revealed) {
      return reveal(question, Voice.ANSWER, true);
    }
    Question followUp = question.followUp();
    if (followUp != null) {
      return new Quiz(followUp, asking(followUp), playsSteps, false, missed, this);
    }
    Refusal refusal = question.refusal();
    if (refusal != null) {
      Slide refused =
          Slide.of(Voice.REFUSED, refusal.text(), question.state())
              .showing(Scene.of(question.state(), question.path(), refusal));
      return SlideSequence.of(List.of(refused), this);
    }
    return playsSteps
        ? SlideSequence.of(Slide.steps(requireNonNull(question.after())), this)
        : null;
  }

  @Override
  public @Nullable Activity back() {
    return before;
  }

  @Override
  public List<Text> key(Job job) {
    return question.key();
  }
}
