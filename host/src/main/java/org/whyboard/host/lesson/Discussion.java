package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;

/**
 * An open question for the class, and what is written after it. Questions with nothing between them
 * share what follows, which an empty answer prevents.
 *
 * @param shown the answers that the class gets when it has talked
 * @param notes the teacher's notes on it, which the class never sees
 */
public record Discussion(String topic, List<String> shown, List<String> notes) {
  public static List<Discussion> at(Node node) {
    List<Notes.Command> commands =
        node.notes().commands().stream()
            .filter(command -> !text(command).isEmpty() || LessonCommand.ANSWER.holds(command))
            .toList();
    return IntStream.range(0, commands.size())
        .filter(at -> LessonCommand.DISCUSS.holds(commands.get(at)))
        .mapToObj(at -> of(commands.subList(at, commands.size())))
        .toList();
  }

  /** Replaces the discussions at a node. Every note stays, and one that is theirs follows them. */
  public static void set(Node node, List<Discussion> discussions) {
    List<String> loose = new ArrayList<>(LessonCommand.NOTE.at(node));
    List<String> theirs = new ArrayList<>(loose);
    discussions.forEach(one -> loose.removeAll(one.notes));
    LessonCommand.DISCUSS.set(node, List.of());
    LessonCommand.ANSWER.set(node, List.of());
    LessonCommand.NOTE.set(node, loose);
    for (int i = 0; i < discussions.size(); i++) {
      Discussion one = discussions.get(i);
      List<String> shown = one.shown.stream().filter(answer -> !answer.isBlank()).toList();
      List<String> notes = new ArrayList<>(one.notes);
      notes.removeIf(note -> !theirs.remove(note));
      boolean bare = shown.isEmpty() && notes.isEmpty() && i + 1 < discussions.size();
      LessonCommand.DISCUSS.append(node, one.topic);
      (bare ? List.of("") : shown).forEach(answer -> LessonCommand.ANSWER.append(node, answer));
      notes.forEach(note -> LessonCommand.NOTE.append(node, note));
    }
  }

  private static Discussion of(List<Notes.Command> fromQuestion) {
    List<Notes.Command> replies =
        fromQuestion.stream()
            .dropWhile(one -> !LessonCommand.NOTE.holds(one) && !LessonCommand.ANSWER.holds(one))
            .takeWhile(one -> !LessonCommand.DISCUSS.holds(one))
            .toList();
    return new Discussion(
        ClassText.of(text(fromQuestion.get(0))),
        ClassText.of(texts(LessonCommand.ANSWER, replies)),
        texts(LessonCommand.NOTE, replies));
  }

  private static List<String> texts(LessonCommand kind, List<Notes.Command> commands) {
    return commands.stream().filter(kind::holds).map(Discussion::text).toList();
  }

  private static String text(Notes.Command command) {
    return TypedText.oneLine(command.value());
  }

  /** Returns the teacher's notes at a node that answer no question. */
  public static List<String> otherNotes(Node node) {
    List<String> notes = new ArrayList<>(LessonCommand.NOTE.at(node));
    at(node).forEach(discussion -> notes.removeAll(discussion.notes()));
    return notes;
  }
}
