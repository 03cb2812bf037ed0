package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Alliances as a record holds them: a command on the move after which they change. */
public final class RecordedAlliances {
  private RecordedAlliances() {}

  /** Returns those in force after a move. A command that cannot be read changes nothing. */
  public static Alliances at(@Nullable Node node) {
    for (Node at = node; at != null; at = at.parent()) {
      String text = at.command(Alliances.COMMAND);
      if (text != null && problem(at).isEmpty()) {
        return Alliances.read(at.record().referee().board(), text);
      }
    }
    return Alliances.NONE;
  }

  public static void set(Node node, Alliances alliances) {
    boolean unchanged = alliances.equals(at(node.parent()));
    node.setCommand(Alliances.COMMAND, unchanged ? null : alliances.toString());
  }

  /** Returns a sentence for each alliance that is made, kept or broken at a move. */
  public static List<Text> describe(Node node) {
    Referee referee = node.record().referee();
    Alliances before = at(node.parent());
    Alliances now = at(node);
    List<Text> sentences = new ArrayList<>(problem(node).stream().toList());
    for (Alliances.Pair pair : before.pairs()) {
      if (!now.pairs().contains(pair)) {
        sentences.add(sentence("allies.broken", referee, pair));
      }
    }
    for (Alliances.Pair pair : now.pairs()) {
      sentences.add(
          sentence(before.pairs().contains(pair) ? "allies.kept" : "allies.made", referee, pair));
    }
    return sentences;
  }

  private static Optional<Text> problem(Node node) {
    String text = node.command(Alliances.COMMAND);
    try {
      Alliances.read(node.record().referee().board(), text == null ? "" : text);
      return Optional.empty();
    } catch (InputException e) {
      return Optional.of(COMPUTER.text("allies.unreadable", e.text()));
    }
  }

  private static Text sentence(String key, Referee referee, Alliances.Pair pair) {
    return COMPUTER.text(key, referee.name(pair.first()), referee.name(pair.second()));
  }
}
