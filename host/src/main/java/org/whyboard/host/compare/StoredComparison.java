package org.whyboard.host.compare;

import static org.whyboard.host.text.Messages.COMPARE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Comparison.Moment;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/**
 * The command {@code [%compare MOVE RULES vs RULES]}, as the rules judge it. It holds no words.
 *
 * @param difference what each side makes of the move, or null if a game cannot be had
 * @param obstacle why it cannot, which is no fault of the lesson
 */
public record StoredComparison(@Nullable Difference difference, @Nullable Text obstacle) {
  public static final String COMMAND = "compare";

  private static final String VERSUS = "vs";
  private static final Pattern MOVE = Pattern.compile("(?:[a-z]?\\d++[-x:]?)++");

  public static List<Notes.Command> commands(Node node) {
    return node.notes().called(COMMAND);
  }

  /** Returns the comparisons at a node without those that are at fault. It runs the rules. */
  public static List<StoredComparison> usable(Node node, @Nullable GameLookup games) {
    List<StoredComparison> usable = new ArrayList<>();
    for (Notes.Command command : commands(node)) {
      try {
        usable.add(read(node, command.value(), games));
      } catch (InputException e) {
        // LessonCheck reports it, and a class goes on without it.
      }
    }
    return usable;
  }

  /**
   * Reads one comparison of a move from the position at a node. It runs the rules.
   *
   * @param games where other games come from, or null if there are none
   * @throws InputException if it does not fit, or both sides treat the move alike
   */
  public static StoredComparison read(Node node, String written, @Nullable GameLookup games) {
    String tidy = written.toLowerCase(Locale.ROOT).replaceAll(" ?\\p{Pd} ?", "-").strip();
    List<String> words = new ArrayList<>(List.of(tidy.replaceAll(" ?= ?", "=").split("\\s+")));
    boolean named = MOVE.matcher(words.get(0)).matches();
    Referee own = node.record().referee();
    List<Cell> path =
        named ? own.board().path(words.remove(0)) : node.nextPath(COMPARE.text("line-ends"));
    for (Cell cell : path) {
      if (!cell.isPlayable()) {
        throw COMPARE.error("unplayable", cell);
      }
    }
    int versus = words.indexOf(VERSUS);
    RuleSet left = rules(words.subList(0, Math.max(0, versus)));
    RuleSet right = rules(words.subList(versus + 1, words.size()));
    if (left.equals(right)) {
      throw COMPARE.error("no-other");
    }
    Game one;
    Game other;
    try {
      one = game(left, own, games);
      other = game(right, own, games);
    } catch (InputException missing) {
      return new StoredComparison(null, missing.text());
    }
    if (games == null || (left.game() == null && right.game() == null)) {
      return compare(node, left.referee(one, own), right.referee(other, own), path);
    }
    try {
      return games.call(
          right.game() == null ? one : other,
          job -> compare(node, left.referee(one, own), right.referee(other, own), path));
    } catch (PluginFault fault) {
      return new StoredComparison(null, fault.text());
    }
  }

  private static StoredComparison compare(Node node, Referee left, Referee right, List<Cell> path) {
    Difference difference = Moment.at(node, left, right).attempt(path);
    if (difference == null || difference.isRefusedAlike()) {
      throw COMPARE.error("alike", MovePaths.write(path));
    }
    return new StoredComparison(difference, null);
  }

  private static RuleSet rules(List<String> words) {
    List<String> options = words.stream().filter(word -> word.contains("=")).toList();
    List<String> ids = words.stream().filter(word -> !word.matches("|.*=.*")).toList();
    if (ids.size() > 1) {
      throw COMPARE.error("two-games", ids.get(0), ids.get(1));
    }
    return new RuleSet(ids.isEmpty() ? null : ids.get(0), options);
  }

  private static Game game(RuleSet rules, Referee own, @Nullable GameLookup games) {
    String id = rules.game();
    if (id == null || id.equals(own.gameId())) {
      return own.game();
    } else if (games == null) {
      throw COMPARE.error("not-here", id);
    }
    return games.game(id);
  }

  /** Returns the stored form of a difference, for a record under some rules. It runs none. */
  public static String write(Difference difference, Referee own) {
    List<String> left = RuleSet.of(difference.left().referee(), own).words();
    List<String> right = RuleSet.of(difference.right().referee(), own).words();
    List<Cell> path = Transfer.cells(difference.left().path(), own.board());
    // Another game may have other names for the same cells.
    boolean sameNames = difference.move().replace('x', '-').equals(MovePaths.write(path));
    List<String> words = new ArrayList<>();
    words.add(sameNames ? difference.move() : MovePaths.write(path));
    words.addAll(left);
    words.addAll(left.isEmpty() ? List.of() : List.of(VERSUS));
    words.addAll(right);
    return String.join(" ", words);
  }

  /** Adds a comparison to those at a node, unless it is there. */
  public static void add(Node node, String written) {
    Stream<String> all = Stream.concat(node.notes().commands(COMMAND).stream(), Stream.of(written));
    node.setNotes(node.notes().withCommands(COMMAND, all.distinct().toList()));
  }
}
