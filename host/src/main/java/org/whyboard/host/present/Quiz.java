package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.AnswerResult;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * Predict, then reveal: a question, the response to each answer, and then the move with its reason.
 *
 * @param revealed whether the right answer is on the screen
 * @param missed whether the class was wrong or had to be told, here or in an earlier part
 * @param given the answer that this slide responds to, if any
 */
record Quiz(
    Question question,
    Slide slide,
    Telling telling,
    boolean revealed,
    boolean missed,
    @Nullable Answer given,
    @Nullable Quiz before)
    implements Activity {
  /** More sentences than this do not fit under an answer, and follow it one by one. */
  private static final int MOST_REASONS = 2;

  /**
   * How the move is shown once the answer is out.
   *
   * @param plays false where that would give away a later question, or the lesson plays it later
   * @param told gives the steps that are to be said, besides the one that decides the answer
   */
  record Telling(boolean plays, Function<State, List<StepGroup>> told) {}

  /** Asks a question whose answer explains every step. */
  static Quiz of(Question question) {
    return of(question, new Telling(true, after -> StepGroup.of(after.steps())));
  }

  private static Quiz of(Question question, Telling telling) {
    return new Quiz(question, asking(question), telling, false, false, null, null);
  }

  /** Returns the questions that are stored at a node, before the move that follows, if any. */
  static List<Quiz> at(Node node, @Nullable Node next, Narration narration) {
    List<Question> questions = StoredQuestions.usable(node);
    List<Quiz> quizzes = new ArrayList<>();
    for (int i = 0; i < questions.size(); i++) {
      Question question = questions.get(i);
      List<Question> later = questions.subList(i + 1, questions.size());
      boolean waits =
          later.stream().anyMatch(other -> other.path().equals(question.path()))
              || (!later.isEmpty() && next != null && endsWith(List.of(question), next));
      quizzes.add(of(question, new Telling(!waits, after -> narration.toldFrom(node, after))));
    }
    return quizzes;
  }

  /** Returns whether the last of some questions is about a node's move. */
  static boolean endsWith(List<Question> questions, Node node) {
    State after = questions.isEmpty() ? null : questions.get(questions.size() - 1).after();
    return after != null && requireNonNull(node.move()).equals(after.lastMove());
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
      return reveal(question.answeredBy(answer), answer);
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
    return new Quiz(question, wrong, telling, false, true, answer, unanswered());
  }

  Quiz unanswered() {
    return slide.voice() == Voice.QUESTION ? this : requireNonNull(before);
  }

  /** Shows the answer, after the class has given it or else in its place. */
  private Quiz reveal(Question answered, @Nullable Answer correct) {
    Voice voice = correct == null ? Voice.ANSWER : Voice.RIGHT;
    Question why = answered.followUp();
    Question said = why != null && !asksWhy(answered) ? why : answered;
    Slide shown =
        Slide.of(voice, said.answer(), answered.state())
            .showing(QuestionScenes.revealing(answered));
    Refusal refusal = said.refusal();
    if (refusal != null) {
      shown =
          shown
              .showing(Scene.of(said.state(), said.path(), refusal))
              .noting(List.of(refusal.text()));
    } else if (telling.plays && said.followUp() == null && reasons(said).size() <= MOST_REASONS) {
      shown =
          Slide.plain(requireNonNull(said.after()))
              .saying(voice, said.answer())
              .noting(reasons(said).stream().map(StepGroup::text).toList());
    }
    if (answered.solution() instanceof Answer.Choice right) {
      shown = shown.offering(answered.choices()).having(new Extra.RightChoice(right));
    }
    return new Quiz(said, shown, telling, true, missed || correct == null, correct, unanswered());
  }

  /** A class is asked why a piece stops only while that rule is still being explained to it. */
  boolean asksWhy(Question first) {
    return first.followUp() != null
        && telling.told.apply(requireNonNull(first.after())).stream().anyMatch(Quiz::stops);
  }

  private static boolean stops(StepGroup group) {
    return group.steps().get(0).direction() != null;
  }

  /** Returns the steps to be said with an answer, without any that the answer itself says. */
  private List<StepGroup> reasons(Question answered) {
    State after = requireNonNull(answered.after());
    List<StepGroup> groups = StepGroup.of(after.steps());
    Set<Integer> said =
        telling.told.apply(after).stream()
            .map(StepGroup::first)
            .collect(toCollection(HashSet::new));
    groups.stream()
        .filter(group -> decides(group.steps().get(0), answered))
        .reduce((earlier, later) -> later)
        .ifPresent(group -> said.add(group.first()));
    boolean saysWhy =
        answered.kind() == Question.Kind.STOP && answered.input() == Question.Input.CHOICE;
    return groups.stream()
        .dropWhile(group -> saysWhy && !stops(group))
        .skip(saysWhy ? 1 : 0)
        .filter(group -> said.contains(group.first()))
        .toList();
  }

  private static boolean decides(Step step, Question question) {
    return switch (question.kind()) {
      case OWNER -> step.cells().contains(question.subject());
      case STOP -> step.direction() != null;
      case TURN ->
          step.kind() == Step.Kind.END
              || (step.kind() == Step.Kind.PASS && !Narration.passesOverNobody(step));
      case LEGAL, MOVE, COUNT, CHOOSE -> false;
    };
  }

  @Override
  public @Nullable Activity next(Job job) {
    Question why = question.followUp();
    State after = question.after();
    if (why != null && asksWhy(question)) {
      // Its words name the square, so that answer needs no slide of its own.
      return new Quiz(why, asking(why), telling, false, missed || !revealed, null, unasked());
    } else if (!revealed) {
      return reveal(question, null);
    } else if (after == null || !telling.plays || slide.played() > 0) {
      return null;
    }
    List<StepGroup> reasons = reasons(question);
    List<Slide> slides = Slide.steps(after, reasons);
    int rest = Slide.stepsAfter(reasons, after);
    slides.addAll(
        rest == 0 ? List.of() : List.of(Slide.plain(after).playing(Slide.WHOLE_MOVE, rest)));
    return SlideSequence.of(slides, this);
  }

  private Quiz unasked() {
    return revealed ? this : unanswered();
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
