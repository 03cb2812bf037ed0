package org.whyboard.host.lesson;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;

/** The commands in which a lesson keeps its author's words. Each may be repeated. */
public enum LessonCommand {
  AIM,
  /** A teacher's note, which the class never sees. */
  NOTE,
  DISCUSS,
  /** What the class is shown after the discussion question before it. */
  ANSWER,
  /** A line of the lesson's last slide. */
  RECAP,
  HINT;

  /** Returns the texts at a node, each as one line. */
  public List<String> at(Node node) {
    return tidy(node.notes().commands(command()).stream());
  }

  /** Replaces the texts at a node, leaving out blank ones. */
  public void set(Node node, List<String> texts) {
    node.setNotes(node.notes().withCommands(command(), tidy(texts.stream())));
  }

  /** Adds a text after all the commands at a node. */
  void append(Node node, String text) {
    node.setNotes(node.notes().plusCommand(new Notes.Command(command(), TypedText.oneLine(text))));
  }

  boolean holds(Notes.Command command) {
    return command.isCalled(command());
  }

  private String command() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static List<String> tidy(Stream<String> texts) {
    return texts.map(TypedText::oneLine).filter(text -> !text.isEmpty()).toList();
  }
}
