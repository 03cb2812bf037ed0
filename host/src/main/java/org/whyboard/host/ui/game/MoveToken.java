package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;

/**
 * One word of the move list: the start, a move, or text that cannot be played from a node.
 *
 * @param depth how many variations it lies inside
 * @param opensRow whether it begins a variation, or takes a line up again after one
 */
record MoveToken(Node node, String text, Kind kind, int depth, boolean opensRow) {
  private static final int LONGEST_EXCERPT = 24;

  enum Kind {
    START,
    MOVE,
    UNREADABLE
  }

  /** Lists a record in reading order: each move, then its alternatives, then what follows it. */
  static List<MoveToken> of(GameRecord record) {
    List<MoveToken> tokens = new ArrayList<>();
    tokens.add(
        new MoveToken(
            record.root(),
            UI_GAME.say("moves.start") + MarkText.signs(record.root()),
            Kind.START,
            0,
            true));
    addLine(tokens, record.root(), 0);
    return tokens;
  }

  /** Recursion goes only as deep as variations nest, which records limit. */
  private static void addLine(List<MoveToken> tokens, Node start, int depth) {
    boolean interrupted = false;
    for (Node node = start; node != null; node = node.next()) {
      List<Node> moves = node.children();
      for (int i = 0; i < moves.size(); i++) {
        tokens.add(move(moves.get(i), i == 0 ? depth : depth + 1, i > 0 || interrupted));
        if (i > 0) {
          addLine(tokens, moves.get(i), depth + 1);
        }
      }
      for (String line : ClassText.unplayed(node)) {
        int level = moves.isEmpty() ? depth : depth + 1;
        tokens.add(new MoveToken(node, excerpt(line), Kind.UNREADABLE, level, true));
      }
      interrupted = moves.size() > 1 || !node.notes().unreadable().isEmpty();
    }
  }

  private static MoveToken move(Node node, int depth, boolean opensRow) {
    String text = node.move() + MarkText.signs(node);
    return new MoveToken(node, text, Kind.MOVE, depth, opensRow);
  }

  private static String excerpt(String text) {
    String line = text.substring(0, Math.min(text.length(), 200)).strip().replaceAll("\\s+", " ");
    return line.length() > LONGEST_EXCERPT ? line.substring(0, LONGEST_EXCERPT) + "…" : line;
  }

  boolean isCommented() {
    return kind != Kind.UNREADABLE && !node.comment().isEmpty();
  }

  /** Returns what the move's marks mean, or "". */
  String meanings() {
    return kind == Kind.UNREADABLE ? "" : Language.join(" ", MarkText.meanings(node));
  }

  /** Returns what a screen reader says. */
  String describe() {
    return switch (kind) {
      case START -> (text + " " + meanings()).strip();
      case MOVE ->
          UI_GAME.say(
              depth == 0 ? "moves.move" : "moves.variation",
              node.numberText(),
              (text + " " + meanings()).strip());
      case UNREADABLE -> UI_GAME.say("moves.unreadable", text);
    };
  }
}
