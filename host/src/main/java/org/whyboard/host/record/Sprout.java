package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.Notes.Command;
import org.whyboard.host.record.Notes.Part;

/** A node whose children and notes are still being read, and the lines on which they stand. */
final class Sprout {
  final Node node;
  final List<Node> children = new ArrayList<>(1);
  final List<Integer> marks = new ArrayList<>(0);
  final List<UnreadLine> unread = new ArrayList<>(0);

  private final int line;
  private final List<Part> parts = new ArrayList<>(0);
  private final List<Integer> lines = new ArrayList<>(0);

  Sprout(Node node, int line) {
    this.node = node;
    this.line = line;
  }

  /** Returns how many moves and unread lines go on from here. */
  int branches() {
    return children.size() + unread.size();
  }

  void add(Part part, int onLine) {
    parts.add(part);
    lines.add(onLine);
  }

  int line() {
    return line;
  }

  /** Returns the line of a command, or failing that of the move. */
  int lineOf(Command command) {
    int index = parts.stream().map(Part::command).toList().indexOf(command);
    return index < 0 ? line : lines.get(index);
  }

  void finish() {
    node.setChildren(List.copyOf(children));
    if (!parts.isEmpty() || !marks.isEmpty() || !unread.isEmpty()) {
      node.setNotes(new Notes(parts, marks, unread));
    }
  }
}
