package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.record.Marks;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Board;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** An annotator's {@code $n} marks as people read them: by their signs, and in words. */
public final class MarkText {
  /** From here to {@link #LAST_PAIRED}, PGN has an even mark for White and an odd one for Black. */
  private static final int FIRST_PAIRED = 14;

  private static final int LAST_PAIRED = 139;
  private static final int LAST_KNOWN = 146;

  private MarkText() {}

  /** Returns what follows a move's cells, such as {@code "! +="}. */
  public static String signs(Node node) {
    List<String> signs = marks(node).map(Marks::shown).distinct().toList();
    String joined = String.join(" ", signs);
    return signs.isEmpty() || Marks.SIGNS.contains(signs.get(0)) ? joined : " " + joined;
  }

  /** Returns a move with its number and signs, such as "3... f4-f1! +=", or "" at the start. */
  public static String label(Node node) {
    return node.move() == null ? "" : node.numberText() + " " + node.move() + signs(node);
  }

  /** Returns what each mark means. */
  public static List<Text> meanings(Node node) {
    return marks(node).map(mark -> meaning(mark, node.record().referee())).toList();
  }

  /** Returns each mark's sign together with what it means. */
  public static List<Text> explained(Node node) {
    Referee referee = node.record().referee();
    return marks(node)
        .map(mark -> LESSON.text("mark", Marks.shown(mark), meaning(mark, referee)))
        .toList();
  }

  /** Mark 0 says nothing, and a verdict on the move stands closest to it. */
  private static Stream<Integer> marks(Node node) {
    return node.notes().marks().stream()
        .filter(mark -> mark != 0)
        .distinct()
        .sorted(Comparator.comparing(mark -> mark > Marks.SIGNS.size()));
  }

  private static Text meaning(int mark, Referee referee) {
    if (mark > LAST_KNOWN) {
      return LESSON.text("mark.unknown", mark);
    } else if (mark < FIRST_PAIRED || mark > LAST_PAIRED) {
      return LESSON.text("mark." + mark);
    }
    Seat seat = sides(referee.board()).get(mark % 2);
    return LESSON.text("mark." + alike(mark - mark % 2), referee.name(seat));
  }

  /** Returns the seats that PGN calls White and Black. */
  private static List<Seat> sides(Board board) {
    List<Seat> named =
        Stream.of("white", "black")
            .flatMap(id -> board.seats().stream().filter(seat -> seat.id().equals(id)))
            .toList();
    return named.size() == 2 ? named : board.seats();
  }

  /** Marks about the pieces and the wings of a chess board share words that suit any game. */
  private static int alike(int mark) {
    return switch (mark) {
      case 56, 58, 60, 62, 64 -> 54;
      case 80 -> 78;
      case 84 -> 82;
      case 86, 90, 94, 98 -> 74;
      case 88, 92, 96, 100 -> 76;
      default -> mark;
    };
  }
}
