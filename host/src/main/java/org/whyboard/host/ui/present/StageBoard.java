package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.awt.Rectangle;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.board.BoardListener;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.demo.StepAnimation;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;

/** The stage's board: it plays each slide's steps, and turns clicks into answers or drawings. */
final class StageBoard implements BoardListener {
  private final Director director;
  private final BoardView view = new BoardView();
  private final StepAnimation animation = new StepAnimation(this::paint, this::rest);
  private @Nullable Cue cue;

  StageBoard(Director director) {
    this.director = director;
    view.setName("stage.board");
    view.setPen(Chalk.PEN);
    view.setListener(this);
  }

  JComponent component() {
    return view;
  }

  void startKeyboard() {
    view.startKeyboard();
  }

  /** Returns how wide the picture is when it has a height. */
  int widthAt(int height) {
    if (cue == null) {
      return height;
    }
    Rectangle roomy = new Rectangle(height * Board.MAX_SIDE, height);
    return (int)
        Math.ceil(Geometry.of(director.chalk.over(cue.scene()), roomy).bounds().getWidth());
  }

  void show(Cue next) {
    Cue old = cue;
    cue = next;
    Slide.Play motion = next.slide().motion();
    if (next.show().held() != null || old == null || !old.isSameSlide(next)) {
      animation.stop();
      if (motion != null && old != null && next.show().held() == null) {
        animation.start(motion.steps(), motion.first(), motion.last() + 1);
      }
    }
    if (!animation.isRunning()) {
      rest();
    }
  }

  private void rest() {
    paint(requireNonNull(cue).scene());
  }

  private void paint(Scene scene) {
    view.show(director.chalk.over(scene), requireNonNull(cue).slide().state().referee());
  }

  void dispose() {
    animation.stop();
  }

  /** Drops a click on a chapter that has gone by the time that the click takes effect. */
  private void command(Cell cell, UnaryOperator<Show> command) {
    director.command(show -> show.isOn(cell) ? command.apply(show) : show);
  }

  @Override
  public void chose(Cell cell) {
    if (director.chalk.isDrawing()) {
      director.chalk.touch(cell);
    } else {
      command(cell, show -> show.touch(cell));
    }
  }

  @Override
  public boolean canDrag(Cell cell) {
    return !director.chalk.isDrawing();
  }

  @Override
  public void lifted(Cell cell) {
    if (director.chalk.isDrawing()) {
      director.chalk.anchor(cell);
    } else {
      command(cell, show -> show.lift(cell));
    }
  }

  @Override
  public void dropped(Cell from, Cell to) {
    if (director.chalk.isDrawing()) {
      drew(from, to);
    } else {
      command(to, show -> show.drop(to));
    }
  }

  @Override
  public void droppedOutside(Cell from) {
    cancelled();
  }

  @Override
  public void drew(Cell from, Cell to) {
    director.chalk.draw(from, to);
  }

  @Override
  public boolean cancelled() {
    boolean holding = cue != null && cue.show().held() != null;
    if (holding) {
      director.command(Show::escape);
    }
    return holding;
  }
}
