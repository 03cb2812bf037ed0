package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** A record's node with its move played and explained, so that an export need run no rules. */
public record Moment(Node node, State state, List<Step> steps, List<Score> scores) {

  /** Runs the rules for one node. */
  public static Moment of(Node node) {
    return PluginExecutor.call(node.record().referee().game(), job -> play(node));
  }

  /** Runs the rules for a whole tree. The moments are in the order of {@link GameRecord#nodes}. */
  static Map<Node, Moment> all(GameRecord record) {
    return PluginExecutor.call(
        record.referee().game(),
        job -> {
          Map<Node, Moment> moments = new LinkedHashMap<>();
          for (Node node : record.nodes()) {
            job.check();
            moments.put(node, play(node));
          }
          return moments;
        });
  }

  static Moment play(Node node) {
    State state = node.replay();
    return new Moment(node, state, state.steps(), state.referee().scores(state.position()));
  }

  /** Returns the board after the move, with its path and the annotator's arrows. */
  public Scene scene() {
    return Scene.ofMove(state.position(), steps).annotated(node.shapes());
  }

  /** Returns the move with its number and sign, such as "3... f4-f1!". */
  public String label() {
    return label(node);
  }

  public static String label(Node node) {
    return node.move() == null ? EXPORT.say("start") : MarkText.label(node);
  }

  /** Returns successive moves as a book prints them, with a number for each round. */
  static String line(List<Node> nodes) {
    StringJoiner line = new StringJoiner(" ");
    for (Node node : nodes) {
      line.add(
          line.length() == 0 || node.startsRound()
              ? label(node)
              : node.move() + MarkText.signs(node));
    }
    return line.toString();
  }

  /** Returns the label with the mover's name. */
  String heading() {
    Seat seat = node.seat();
    return seat == null
        ? label()
        : EXPORT.say(
            "move.by",
            node.numberText(),
            String.valueOf(node.move()),
            MarkText.signs(node),
            state.referee().name(seat));
  }

  /** Returns as much of the explanation as is to be said, which may be nothing. */
  String told(Narration narration) {
    return narration.told(node, state).stream()
        .map(group -> Language.say(group.text()))
        .collect(Collectors.joining(" "));
  }

  /** Returns whose turn it is, or how the game ended. */
  String status() {
    return status(state);
  }

  static String status(State state) {
    Outcome outcome = state.outcome();
    return outcome == null
        ? EXPORT.say("to-move", state.referee().name(state.position().toMove()))
        : Language.say(outcome.text());
  }
}
