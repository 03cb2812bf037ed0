package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Effect;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * A seeded series of new questions on some rules, for a drill or a worksheet. The rules and the
 * kinds of question take turns, answers vary, and no position comes twice while there is another.
 */
public final class Practice {
  /** A worksheet on fewer rules than this would ask the same thing over and over. */
  static final int FEWEST_RULES = 3;

  private static final int POSITIONS_TRIED = 3;
  private static final int MOST_UNSUITED = 12;
  private static final int SAMPLED_MOVES = 200;

  /** How many plain moves it is worth to take or turn a piece. */
  private static final int DEED = 20;

  private final List<SightingSearch> searches = new ArrayList<>();
  private final Set<SightingSearch> round = new HashSet<>();
  private final List<Question> asked = new ArrayList<>();
  private final Set<Position> used = new HashSet<>();
  private final SplittableRandom random;
  private final boolean namesRule;
  private Predicate<Question> suits = question -> true;

  /**
   * Prepares practice on one of {@link #rules}, under a heading that names it.
   *
   * @throws InputException if it is not one of them
   */
  public Practice(Referee referee, Reason rule, long seed) {
    this(referee, List.of(rule), seed, true);
  }

  private Practice(Referee referee, List<Reason> rules, long seed, boolean namesRule) {
    this.random = new SplittableRandom(seed);
    this.namesRule = namesRule;
    for (Reason rule : rules) {
      Sighting example = Sighting.onCard(referee, rule);
      if (example == null) {
        throw LESSON.error("practice.none", referee.name(rule));
      }
      searches.add(new SightingSearch(example, random));
    }
  }

  /**
   * Returns new questions for a worksheet: as many as are wanted, or fewer if a game runs out of
   * positions. A longer list from the same seed begins with the shorter one.
   *
   * @param preferred the ids of the rules to ask about, such as the topics of a {@link Syllabus}.
   *     With none it is all of them, and too few are made up with the commonest.
   * @param suits which questions suit the class. Once there are no more of those, any will do.
   */
  public static List<Question> fresh(
      Referee referee,
      Collection<String> preferred,
      Predicate<Question> suits,
      int count,
      long seed,
      Job job) {
    List<Reason> all = rules(referee);
    List<Reason> rules = new ArrayList<>(all);
    rules.removeIf(rule -> !preferred.contains(rule.id()));
    int wanted = rules.isEmpty() ? all.size() : Math.min(FEWEST_RULES, all.size());
    for (Reason rule : commonestFirst(referee, all)) {
      if (rules.size() < wanted && !rules.contains(rule)) {
        rules.add(rule);
      }
    }
    Practice practice = new Practice(referee, rules, seed, false);
    for (Predicate<Question> wish : List.<Predicate<Question>>of(suits, question -> true)) {
      practice.suits = wish;
      while (practice.asked.size() < count && practice.askAnother()) {
        job.check();
        job.report(practice.asked.size(), count);
      }
    }
    return List.copyOf(practice.asked);
  }

  /**
   * Returns the rules that can be practised: those that one position and one move can show under
   * the referee's options.
   */
  public static List<Reason> rules(Referee referee) {
    return referee.card().entries().stream()
        .map(RuleCard.Entry::reason)
        .filter(rule -> Sighting.onCard(referee, rule) != null)
        .toList();
  }

  /** Orders rules by how much they do to the pieces in ordinary play. */
  public static List<Reason> commonestFirst(Referee referee, List<Reason> rules) {
    Map<Reason, Integer> scores = new HashMap<>();
    SplittableRandom random = new SplittableRandom(0);
    State state = referee.start();
    for (int i = 0; i < SAMPLED_MOVES && state.outcome() == null; i++) {
      State after = state.play(random.nextInt(state.moveCount()));
      for (Step step : after.steps()) {
        boolean deed = Effect.TAKES.isOf(step) || Effect.TURNS.isOf(step);
        scores.merge(step.reason(), deed ? DEED : step.movements().isEmpty() ? 0 : 1, Integer::sum);
      }
      state = after.outcome() == null ? after : referee.start();
    }
    return rules.stream()
        .sorted(Comparator.comparingInt(rule -> -scores.getOrDefault(rule, 0)))
        .toList();
  }

  /** Returns the question with a number; there is one for every number. */
  public synchronized Question question(int number) {
    while (asked.size() <= number) {
      if (!askAnother()) {
        used.clear(); // Every position has had its turn, so they may all come again.
      }
    }
    return asked.get(number);
  }

  /** Adds a question on the next rule that has a position left, and returns false if none has. */
  private boolean askAnother() {
    Set<SightingSearch> spent = new HashSet<>();
    while (spent.size() < searches.size()) {
      SightingSearch search = nextRule(spent);
      Question question = leastLikeTheOthers(search);
      if (question != null) {
        used.add(question.state().position());
        return asked.add(question);
      }
      spent.add(search);
    }
    return false;
  }

  /** What a rule forbids is always a yes or no, so such rules get only every third question. */
  private SightingSearch nextRule(Set<SightingSearch> spent) {
    List<SightingSearch> left = searches.stream().filter(one -> !spent.contains(one)).toList();
    boolean forbidding = asked.size() % 3 == 1;
    List<SightingSearch> due = Questions.preferring(left, one -> one.forbids() == forbidding);
    if (due.stream().noneMatch(round::contains)) {
      round.addAll(due);
    }
    SightingSearch search = Questions.pick(Questions.preferring(due, round::contains), random);
    round.remove(search);
    return search;
  }

  private @Nullable Question leastLikeTheOthers(SightingSearch search) {
    Question best = null;
    for (int i = 0;
        best == null ? i < MOST_UNSUITED : i < POSITIONS_TRIED && repeatsAnswer(best);
        i++) {
      Sighting sighting = search.next(used);
      if (sighting == null) {
        break;
      }
      for (Question question : PracticeQuestions.about(sighting, !namesRule, random)) {
        if (suits.test(question) && (best == null || staleness(question) < staleness(best))) {
          best = question;
        }
      }
    }
    return best;
  }

  /** A repeated answer is worst, and after that a kind that has been asked more of late. */
  private int staleness(Question question) {
    List<Question> recent = asked.subList(Math.max(0, asked.size() - 6), asked.size());
    int alike = (int) recent.stream().filter(one -> one.kind() == question.kind()).count();
    return (repeatsAnswer(question) ? recent.size() + 1 : 0) + alike;
  }

  /** Whether a class could guess the answer from those before: a choice may come twice running. */
  private boolean repeatsAnswer(Question question) {
    List<Question> alike = asked.stream().filter(one -> one.kind() == question.kind()).toList();
    int run = question.input() == Question.Input.CHOICE ? 2 : 1;
    return alike.size() >= run
        && alike.subList(alike.size() - run, alike.size()).stream()
            .allMatch(one -> answerOf(one).equals(answerOf(question)));
  }

  private static Object answerOf(Question question) {
    return question.solution() instanceof Answer.Choice choice ? choice.id() : question.solution();
  }
}
