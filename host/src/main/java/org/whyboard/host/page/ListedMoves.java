package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.play.Navigator;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

/** The moves that are listed beside a board, and the actions that go from one to another. */
final class ListedMoves {
  /** A move, and how many variations deep it is. */
  private record Entry(Node node, int depth) {}

  private final List<Entry> entries = new ArrayList<>();

  /** Lists a record as it is now, in a book's order: a move, its variations, the next move. */
  ListedMoves(GameRecord record) {
    list(record.root(), 0);
  }

  void act(Navigator navigator, String verb, String argument) {
    int number = Tab.number(argument);
    switch (verb) {
      case "first" -> navigator.toStart();
      case "back-move" -> navigator.previousMove();
      case "back" -> navigator.previousStep();
      case "forward" -> navigator.nextStep();
      case "forward-move" -> navigator.nextMove();
      case "last" -> navigator.toEnd();
      case "step" -> navigator.showStep(number);
      case "move" -> {
        if (number >= 0 && number < entries.size()) {
          navigator.goTo(entries.get(number).node);
        }
      }
      default -> {}
    }
  }

  private void list(Node first, int depth) {
    entries.add(new Entry(first, depth));
    for (Node next = first.next(); next != null; next = next.next()) {
      entries.add(new Entry(next, depth));
      next.alternatives().forEach(other -> list(other, depth + 1));
    }
  }

  List<JsonBuilder> describe(Snapshot now) {
    List<JsonBuilder> moves = new ArrayList<>();
    Node before = null;
    for (Entry entry : entries) {
      Node node = entry.node;
      boolean runsOn = before != null && before.move() != null && before.equals(node.parent());
      String label =
          node.move() == null
              ? PAGE.say("start")
              : runsOn && !node.startsRound()
                  ? node.move() + MarkText.signs(node)
                  : MarkText.label(node);
      moves.add(
          new JsonBuilder()
              .text("label", label)
              .text("action", "move " + moves.size())
              .number("depth", entry.depth)
              .flag("noted", !node.comment().isBlank())
              .flag("current", node.equals(now.node())));
      before = node;
    }
    return moves;
  }
}
