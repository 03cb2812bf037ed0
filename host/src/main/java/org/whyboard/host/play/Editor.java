package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonSettings;
import org.whyboard.host.play.UndoHistory.Kind;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Edit;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Changes a session's document, each change undoable. Most act on the move that is shown. */
public final class Editor {
  private final Session session;

  /** The edit that more typing in the same comment joins. */
  private UndoHistory.@Nullable Entry typing;

  Editor(Session session) {
    this.session = session;
  }

  private UndoHistory history() {
    return session.document().history();
  }

  /** Runs any changes to the records' tags and notes, at once, as one undoable edit. */
  public void change(Text name, Runnable changes) {
    Node node = session.now().node();
    int revision = history().revision();
    record(
        name,
        () -> {
          changes.run();
          return node;
        },
        Kind.OTHER);
    if (revision != history().revision()) {
      session.announce(Cause.EDITED);
    }
  }

  /**
   * Runs changes to any of the records or to the list of them.
   *
   * @param changes gives the node to which the edit leads, which is returned
   */
  private Node record(Text name, Supplier<Node> changes, Kind kind) {
    Document document = session.document();
    List<GameRecord> before = document.records();
    List<Node> reached = new ArrayList<>();
    Edit edit = GameRecord.edit(before, () -> reached.add(changes.get()));
    List<GameRecord> after = document.records();
    if (!edit.isEmpty() || !before.equals(after)) {
      edit.add(before, after, document::setRecords);
      history()
          .add(
              new UndoHistory.Entry(
                  name, edit::undo, edit::redo, session.now().node(), reached.get(0), kind));
    }
    return reached.get(0);
  }

  /** Makes an edit from within a command, and takes the board to the node that it gives. */
  private void recordAndGo(Text name, Supplier<Node> changes) {
    session
        .navigator()
        .visit(new RecordCursor(record(name, changes, Kind.OTHER)), Slide.WHOLE_MOVE, false);
  }

  Node addMove(Node parent, State after, boolean byComputer) {
    return record(
        PLAY.text("edit.move", requireNonNull(after.lastMove())),
        () -> parent.add(after),
        byComputer ? Kind.COMPUTER_MOVE : Kind.MOVE);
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
            && run.equals(history().latest())
            && run.after().equals(node)
            && history().isDirty();
    Runnable undo = run != null && joins ? run.undo() : edit::undo;
    typing =
        new UndoHistory.Entry(PLAY.text("edit.comment"), undo, edit::redo, node, node, Kind.OTHER);
    if (joins) {
      history().amend(typing);
    } else {
      history().add(typing);
    }
    session.announce(Cause.EDITED);
  }

  /** Gives the move a sign such as "!", or takes it away if the move has that one. */
  public void toggleSign(String sign) {
    onMove("edit.sign", node -> node.setSign(node.sign().equals(sign) ? "" : sign));
  }

  /**
   * Draws an arrow or marks a cell. The same again rubs it out, and another colour repaints it. On
   * a slide or outside the record, a drawing lasts only until the board goes on.
   */
  public void toggleShape(Shape shape) {
    session.then(
        board -> {
          Node node = board.node();
          if (!keepsDrawings(board)) {
            session.setOverlay(toggled(session.now().overlay(), shape));
          } else if (shape.from().isPlayable() && shape.to().isPlayable()) {
            change(PLAY.text("edit.drawing"), () -> node.setShapes(toggled(node.shapes(), shape)));
          }
        });
  }

  private static boolean keepsDrawings(BoardState board) {
    return board.cursor().preview() == null && board.presentation() == null;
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
    session.then(
        board -> {
          session.setOverlay(List.of());
          if (keepsDrawings(board)) {
            change(PLAY.text("edit.drawing"), () -> board.node().setShapes(List.of()));
          }
        });
  }

  /** Moves the variation that is shown up by one level. */
  public void promote() {
    onMove("edit.promote", Node::promote);
  }

  public void makeMainLine() {
    onMove("edit.promote", Node::makeMainLine);
  }

  private void onMove(String name, Consumer<Node> change) {
    session.then(
        board -> {
          if (board.node().parent() != null && board.cursor().preview() == null) {
            change(PLAY.text(name), () -> change.accept(board.node()));
          }
        });
  }

  /** Deletes the move that is shown and all that follow it. */
  public void deleteMove() {
    session.then(board -> delete(board, board.node()));
  }

  /** Deletes the whole of the innermost variation that is shown. */
  public void deleteVariation() {
    session.then(board -> delete(board, board.node().variationStart()));
  }

  private void delete(BoardState board, @Nullable Node node) {
    Node parent = node == null ? null : node.parent();
    if (node != null && parent != null && board.cursor().preview() == null) {
      session.computer().stop();
      recordAndGo(
          PLAY.text("edit.delete"),
          () -> {
            node.delete();
            return parent;
          });
    }
  }

  /**
   * Sets tags at once, and removes those whose value is blank.
   *
   * @throws InputException if a name cannot be a tag's; nothing then changes
   */
  public void setTags(Map<String, String> tags) {
    GameRecord record = session.now().record();
    change(
        PLAY.text("edit.tags"),
        () -> tags.forEach((name, value) -> record.setTag(name, value.isBlank() ? null : value)));
  }

  /** Enters the preview's moves in the record, and stays on the one that is shown. */
  public void keepPreview() {
    session.then(
        board -> {
          if (board.cursor().preview() != null) {
            keep(board.cursor());
          }
        });
  }

  /** Enters a preview in the record, or makes a variation its main line. */
  void keep(RecordCursor cursor) {
    Node from = cursor.node();
    Preview preview = cursor.preview();
    try {
      if (preview == null) {
        recordAndGo(
            PLAY.text("edit.promote"),
            () -> {
              from.makeMainLine();
              return from;
            });
      } else if (preview.keepable()) {
        recordAndGo(
            PLAY.text("edit.line"),
            () -> {
              List<Node> nodes = new ArrayList<>(List.of(from));
              preview.states().stream()
                  .skip(1)
                  .forEach(after -> nodes.add(nodes.get(nodes.size() - 1).add(after)));
              return nodes.get(preview.shown());
            });
      }
    } catch (InputException pastTheLimits) {
      session.answer(Hand.remarking(null, pastTheLimits.text()));
    }
  }

  /**
   * Puts a chapter into the lesson at a place counted from 0, unless it is there, and goes to it.
   */
  public void addChapter(int index, GameRecord chapter) {
    changeChapters(
        chapters -> {
          if (!chapters.contains(chapter)) {
            chapters.add(Math.min(index, chapters.size()), chapter);
          }
          return chapter.root();
        });
  }

  /** Puts a chapter in the place of another, and goes to it. */
  public void replaceChapter(GameRecord old, GameRecord chapter) {
    changeChapters(
        chapters -> {
          boolean replaced = Collections.replaceAll(chapters, old, chapter);
          return replaced ? chapter.root() : session.now().node();
        });
  }

  /** Moves the chapter that is shown up or down the list. */
  public void moveChapter(int offset) {
    changeChapters(
        chapters -> {
          int from = chapters.indexOf(session.now().record());
          Collections.swap(
              chapters, from, Math.max(0, Math.min(from + offset, chapters.size() - 1)));
          return session.now().node();
        });
  }

  /** Takes out the chapter that is shown, unless it is the only one. */
  public void deleteChapter() {
    changeChapters(
        chapters -> {
          int index = chapters.indexOf(session.now().record());
          if (chapters.size() > 1) {
            chapters.remove(index);
          }
          return chapters.get(Math.min(index, chapters.size() - 1)).root();
        });
  }

  private void changeChapters(Function<List<GameRecord>, Node> change) {
    session.presenter().close();
    session.then(
        board ->
            recordAndGo(
                PLAY.text("edit.chapters"),
                () -> {
                  List<GameRecord> chapters = new ArrayList<>(session.document().records());
                  LessonSettings settings = LessonSettings.of(Lesson.of(chapters));
                  Node shown = change.apply(chapters);
                  settings.applyTo(Lesson.of(chapters));
                  session.document().setRecords(chapters);
                  return shown;
                }));
  }

  /**
   * Undoes an edit or a move, in whichever chapter, with the computer's replies. The computer then
   * waits.
   */
  public void undo() {
    travel(true);
  }

  public void redo() {
    travel(false);
  }

  private void travel(boolean back) {
    session.computer().stop();
    session.then(
        board -> {
          session.computer().stop();
          int computer = session.computer().seats().size();
          boolean replies =
              computer > 0 && computer < board.state().referee().board().seats().size();
          Node node = back ? history().undo(replies) : history().redo(replies);
          typing = null;
          if (node == null) {
            session.announce(Cause.ADJUSTED);
          } else {
            session.navigator().visit(new RecordCursor(node), Slide.WHOLE_MOVE, false);
          }
        });
  }

  /** Returns what {@link #undo} would undo, or null if nothing. */
  public @Nullable Text undoName() {
    UndoHistory.Entry entry = session.snapshot() == null ? null : history().latest();
    return entry == null ? null : entry.name();
  }

  public @Nullable Text redoName() {
    UndoHistory.Entry entry = session.snapshot() == null ? null : history().latestUndone();
    return entry == null ? null : entry.name();
  }
}
