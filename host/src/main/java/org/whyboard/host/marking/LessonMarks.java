package org.whyboard.host.marking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.whyboard.host.text.Messages.MARKING;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.ListedTask;
import org.whyboard.host.homework.Result;
import org.whyboard.host.marking.MarkedAnswer.Fault;
import org.whyboard.host.text.Language;

/** One lesson's table of pupils by question. The hand-ins may be in any languages. */
public record LessonMarks(String title, List<ListedTask> tasks, List<PupilRow> pupils) {
  public static final LessonMarks NONE = new LessonMarks("", List.of(), List.of());

  private static final int MOST_NAMESAKES = 3;

  /** Returns a table for each lesson, the one with the most pupils first. */
  static List<LessonMarks> of(List<HandIn> handIns) {
    List<List<HandIn>> groups =
        new ArrayList<>(
            handIns.stream()
                .collect(groupingBy(HandIn::lesson, LinkedHashMap::new, toList()))
                .values());
    groups.sort(Comparator.comparingInt(group -> -group.size()));
    List<LessonMarks> lessons = new ArrayList<>();
    for (List<HandIn> group : groups) {
      lessons.add(table(group, lessons));
    }
    return lessons;
  }

  private static LessonMarks table(List<HandIn> group, List<LessonMarks> larger) {
    List<String> titles = group.stream().map(HandIn::title).filter(one -> !one.isEmpty()).toList();
    String title = titles.isEmpty() ? MARKING.say("lesson.untitled") : commonest(titles);
    List<ListedTask> tasks = tasks(group);
    List<String> version =
        larger.stream().flatMap(other -> other.differenceFrom(title, tasks)).limit(1).toList();
    Collator alphabet = Collator.getInstance(Language.current());
    alphabet.setStrength(Collator.SECONDARY);
    Map<String, List<HandIn>> byName = new TreeMap<>(alphabet);
    group.forEach(one -> byName.computeIfAbsent(name(one), name -> new ArrayList<>()).add(one));
    List<PupilRow> pupils = new ArrayList<>();
    for (List<HandIn> namesakes : byName.values()) {
      namesakes.forEach(one -> pupils.add(row(one, tasks, namesakes, version)));
    }
    return new LessonMarks(title, tasks, pupils);
  }

  /** Takes the list that most have. If every list is damaged, the answers add what they can. */
  private static List<ListedTask> tasks(List<HandIn> group) {
    List<List<ListedTask>> whole =
        group.stream().filter(HandIn::hasWholeList).map(HandIn::tasks).toList();
    if (!whole.isEmpty()) {
      return commonest(whole);
    }
    Map<String, ListedTask> byId = new LinkedHashMap<>();
    group.forEach(one -> one.tasks().forEach(task -> byId.putIfAbsent(task.id(), task)));
    for (HandIn one : group) {
      one.answers()
          .forEach((id, answer) -> byId.putIfAbsent(id, new ListedTask(id, answer.checksum(), "")));
    }
    return List.copyOf(byId.values());
  }

  private static <T> T commonest(List<T> values) {
    Map<T, Long> counts =
        values.stream().collect(groupingBy(Function.identity(), LinkedHashMap::new, counting()));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** Says how some tasks differ from this lesson's, if they seem to be another version of it. */
  private Stream<String> differenceFrom(String otherTitle, List<ListedTask> others) {
    List<String> known = tasks.stream().map(ListedTask::checksum).toList();
    List<String> differing =
        others.stream().filter(one -> !known.contains(one.checksum())).map(ListedTask::id).toList();
    boolean related = otherTitle.equals(title) || differing.size() * 2 < others.size();
    return related
        ? Stream.of(MARKING.say("remark.version", title, differing.size(), differing))
        : Stream.empty();
  }

  private static String name(HandIn handIn) {
    return handIn.pupil().isEmpty() ? handIn.origin() : handIn.pupil();
  }

  private static PupilRow row(
      HandIn handIn, List<ListedTask> tasks, List<HandIn> namesakes, List<String> version) {
    Map<String, MarkedAnswer> left = new LinkedHashMap<>(handIn.answers());
    List<MarkedAnswer> answers = new ArrayList<>();
    Map<Fault, List<String>> faulty = new LinkedHashMap<>();
    for (ListedTask task : tasks) {
      MarkedAnswer answer = left.getOrDefault(task.id(), MarkedAnswer.NONE).to(task.checksum());
      left.remove(task.id());
      answers.add(answer);
      if (answer.fault() != null) {
        faulty.computeIfAbsent(answer.fault(), fault -> new ArrayList<>()).add(task.id());
      }
    }
    List<String> problems = new ArrayList<>(handIn.problems());
    if (!handIn.hasWholeList()) {
      problems.add(MARKING.say("problem.list"));
    }
    faulty.forEach((fault, ids) -> problems.add(MARKING.say("problem." + fault.id(), ids)));
    if (!left.isEmpty()) {
      problems.add(MARKING.say("problem.unknown", List.copyOf(left.keySet())));
    }
    List<String> remarks = new ArrayList<>(version);
    namesakes.stream()
        .filter(other -> !other.source().equals(handIn.source()))
        .limit(MOST_NAMESAKES)
        .forEach(other -> remarks.add(namesake(handIn, other)));
    return new PupilRow(handIn.source(), name(handIn), handIn.origin(), answers, problems, remarks);
  }

  /** Nothing tells two pupils with one name from one pupil twice, so both rows stay. */
  private static String namesake(HandIn one, HandIn other) {
    boolean earlier = goesOnTo(one, other);
    boolean later = goesOnTo(other, one);
    String kind = earlier ? (later ? "same" : "earlier") : later ? "later" : "other";
    return MARKING.say("remark.namesake." + kind, other.origin());
  }

  private static boolean goesOnTo(HandIn one, HandIn other) {
    return one.answers().keySet().stream()
        .allMatch(id -> goesOnTo(requireNonNull(one.answers().get(id)), other.answers().get(id)));
  }

  private static boolean goesOnTo(MarkedAnswer given, @Nullable MarkedAnswer again) {
    return again != null
        && (given.result() == Result.WRONG || given.result() == again.result())
        && String.join(" ", again.tries()).contains(String.join(" ", given.tries()));
  }

  /** Returns what a task is called in a heading. */
  public String heading(int task) {
    return (tasks.get(task).id() + " " + tasks.get(task).label()).strip();
  }

  public long rightFirstTime(int task) {
    return results(task).filter(result -> result == Result.RIGHT).count();
  }

  long rightInTheEnd(int task) {
    return results(task).filter(Result::isRight).count();
  }

  /** Says how the class did on a task. */
  public String counts(int task) {
    return MARKING.say("class.counts", rightFirstTime(task), rightInTheEnd(task), pupils.size());
  }

  private Stream<Result> results(int task) {
    return pupils.stream().map(pupil -> pupil.answers().get(task).result());
  }
}
