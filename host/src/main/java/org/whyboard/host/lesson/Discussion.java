package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;

/**
 * An open question for the class, and the teacher's notes that answer it: those written after it.
 * Questions with no note between them share the notes that follow.
 */
public record Discussion(String topic, List<String> answers) {
  public static List<Discussion> at(Node node) {
    List<Notes.Command> commands =
        node.notes().commands().stream().filter(command -> !text(command).isEmpty()).toList();
    return IntStream.range(0, commands.size())
        .filter(at -> LessonCommand.DISCUSS.holds(commands.get(at)))
        .mapToObj(
            at -> new Discussion(ClassText.of(text(commands.get(at))), notesAfter(at, commands)))
        .toList();
  }

  private static List<String> notesAfter(int question, List<Notes.Command> commands) {
    return commands.stream()
        .skip(question)
        .dropWhile(command -> !LessonCommand.NOTE.holds(command))
        .takeWhile(command -> !LessonCommand.DISCUSS.holds(command))
        .filter(LessonCommand.NOTE::holds)
        .map(Discussion::text)
        .toList();
  }

  private static String text(Notes.Command command) {
    return TypedText.oneLine(command.value());
  }

  /** Returns the teacher's notes at a node that answer no question. */
  public static List<String> otherNotes(Node node) {
    List<String> notes = new ArrayList<>(LessonCommand.NOTE.at(node));
    at(node).forEach(discussion -> notes.removeAll(discussion.answers()));
    return notes;
  }
}
