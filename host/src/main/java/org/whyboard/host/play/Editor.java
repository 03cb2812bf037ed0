package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Edit;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Changes a session's record, each change undoable. Most act on the move that is shown. */
public final class Editor {
  private final Stage stage;
  private final Navigation navigation;

  /** The edit that more typing in the same comment joins. */
  private UndoHistory.@Nullable Entry typing;

  Editor(Stage stage, Navigation navigation) {
    this.stage = stage;
    this.navigation = navigation;
  }

  /** Runs any changes to the record's tags and notes, at once, as one undoable edit. */
  public void change(Text name, Runnable changes) {
    Node node = stage.place().spot().node();
    if (record(name, node, node, changes)) {
      stage.announce(Cause.EDITED);
    }
  }

  private boolean record(Text name, Node before, Node after, Runnable changes) {
    Edit edit = before.record().edit(changes);
    if (!edit.isEmpty()) {
      stage.history.add(new UndoHistory.Entry(name, edit::undo, edit::redo, before, after, false));
    }
    return !edit.isEmpty();
  }

  /** Sets a comment at once. A run of changes to the same comment is undone together. */
  public void setComment(Node node, String comment) {
    Edit edit = node.record().edit(() -> node.setComment(comment));
    if (edit.isEmpty()) {
      return;
    }
    UndoHistory.Entry run = typing;
    boolean joins =
        run != null
            && run.equals(stage.history.latest())
            && run.after().equals(node)
            && stage.history.isDirty();
    Runnable undo = run != null && joins ? run.undo() : edit::undo;
    typing =
        new UndoHistory.Entry(Messages.text("edit.comment"), undo, edit::redo, node, node, false);
    if (joins) {
      stage.history.amend(typing);
    } else {
      stage.history.add(typing);
    }
    stage.announce(Cause.EDITED);
  }

  /** Gives the move a sign such as "!", or takes it away if the move has that one. */
  public void toggleSign(String sign) {
    onMove("edit.sign", node -> node.setSign(node.sign().equals(sign) ? "" : sign));
  }

  /** Draws an arrow or marks a cell. The same again rubs it out, and another colour repaints it. */
  public void toggleShape(Shape shape) {
    stage.then(
        place -> {
          Node node = place.spot().node();
          if (place.spot().preview() == null) {
            change(
                Messages.text("edit.drawing"), () -> node.setShapes(toggled(node.shapes(), shape)));
          } else {
            stage.overlay = toggled(stage.overlay, shape);
            stage.announce(Cause.ADJUSTED);
          }
        });
  }

  private static List<Shape> toggled(List<Shape> shapes, Shape shape) {
    List<Shape> changed = new ArrayList<>(shapes);
    changed.removeIf(old -> old.from() == shape.from() && old.to() == shape.to());
    if (!shapes.contains(shape)) {
      changed.add(shape);
    }
    return List.copyOf(changed);
  }

  public void clearShapes() {
    stage.then(
        place -> {
          stage.overlay = List.of();
          Node node = place.spot().node();
          if (place.spot().preview() == null) {
            record(Messages.text("edit.drawing"), node, node, () -> node.setShapes(List.of()));
          }
          stage.announce(Cause.EDITED);
        });
  }

  /** Moves the variation that is shown up by one level. */
  public void promote() {
    onMove("edit.promote", Node::promote);
  }

  public void makeMainLine() {
    onMove("edit.promote", Node::makeMainLine);
  }

  /** Deletes the move that is shown and all that follow it. */
  public void deleteMove() {
    stage.then(place -> delete(place, place.spot().node()));
  }

  /** Deletes the whole of the innermost variation that is shown. */
  public void deleteVariation() {
    stage.then(
        place -> {
          Node first = place.spot().node();
          for (Node up = first.parent(); up != null && first.equals(up.next()); up = up.parent()) {
            first = up;
          }
          delete(place, first);
        });
  }

  private void delete(Place place, Node node) {
    Node parent = node.parent();
    if (parent != null && place.spot().preview() == null) {
      stage.others.pause();
      record(Messages.text("edit.delete"), place.spot().node(), parent, node::delete);
      navigation.visit(new Spot(parent), found -> found, /* onwards= */ false);
    }
  }

  /**
   * Sets tags at once, and removes those whose value is blank.
   *
   * @throws InputException if a name cannot be a tag's; nothing then changes
   */
  public void setTags(Map<String, String> tags) {
    GameRecord record = stage.place().spot().node().record();
    change(
        Messages.text("edit.tags"),
        () -> tags.forEach((name, value) -> record.setTag(name, value.isBlank() ? null : value)));
  }

  /** Enters the preview's moves in the record, and stays on the one that is shown. */
  public void keepPreview() {
    stage.then(
        place -> {
          Preview preview = place.spot().preview();
          if (preview != null) {
            stage.ask(() -> place.spot().end().state(), end -> keep(place, preview, end));
          }
        });
  }

  private void keep(Place place, Preview preview, State end) {
    Node from = place.spot().node();
    List<State> states = new ArrayList<>();
    for (State at = end; at.ply() > from.ply(); at = Objects.requireNonNull(at.previous())) {
      states.add(0, at);
    }
    List<Node> nodes = new ArrayList<>(List.of(from));
    try {
      Edit edit =
          from.record()
              .edit(() -> states.forEach(at -> nodes.add(nodes.get(nodes.size() - 1).add(at))));
      Node shown = nodes.get(preview.shown());
      if (!edit.isEmpty()) {
        Text name = Messages.text("edit.line");
        stage.history.add(new UndoHistory.Entry(name, edit::undo, edit::redo, from, shown, false));
      }
      navigation.visit(new Spot(shown), found -> found, /* onwards= */ false);
    } catch (InputException pastTheLimits) {
      stage.answer(Hand.remarking(null, pastTheLimits.text()));
    }
  }

  private void onMove(String name, Consumer<Node> change) {
    stage.then(
        place -> {
          Node node = place.spot().node();
          if (node.parent() != null && place.spot().preview() == null) {
            change(Messages.text(name), () -> change.accept(node));
          }
        });
  }

  /** Undoes or redoes, and leaves the computer waiting so that it does not play the move again. */
  void travel(boolean back) {
    stage.others.pause();
    stage.then(
        place -> {
          stage.others.pause();
          int people = place.state().referee().board().seats().size() - stage.others.seats().size();
          boolean replies = people > 0 && !stage.others.seats().isEmpty();
          Node node = back ? stage.history.undo(replies) : stage.history.redo(replies);
          typing = null;
          if (node == null) {
            stage.announce(Cause.ADJUSTED);
          } else {
            navigation.visit(new Spot(node), found -> found, /* onwards= */ false);
          }
        });
  }
}
