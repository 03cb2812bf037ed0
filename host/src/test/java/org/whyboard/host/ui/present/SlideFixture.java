package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.image.BufferedImage;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.FrameFixture;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.testing.Screenshots;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.rules.Cell;

/** The slides in the real window, worked with real keys and clicks. */
public final class SlideFixture {
  private final AppFixture app;
  private final Frame frame;

  private SlideFixture(AppFixture app, Frame frame) {
    this.app = app;
    this.frame = frame;
  }

  public static SlideFixture inWindow(AppFixture app) {
    return awaitSlides(app, app.frame());
  }

  /** Waits for the frame named "presentation" or "teacher". */
  public static SlideFixture in(AppFixture app, String name) {
    app.await(name, () -> showing(name) != null);
    return awaitSlides(app, requireNonNull(showing(name)));
  }

  private static SlideFixture awaitSlides(AppFixture app, Frame frame) {
    SlideFixture slides = new SlideFixture(app, frame);
    app.await("a slide", () -> !slides.text("slide.sentence").isEmpty());
    return slides;
  }

  public static @Nullable Frame showing(String name) {
    return Stream.of(Frame.getFrames())
        .filter(frame -> frame.isShowing() && name.equals(frame.getName()))
        .findFirst()
        .orElse(null);
  }

  public FrameFixture window() {
    return new FrameFixture(app.robot(), frame);
  }

  private Stream<Component> parts(Component parent) {
    Component[] children = parent instanceof Container box ? box.getComponents() : new Component[0];
    return Stream.concat(Stream.of(parent), Stream.of(children).flatMap(this::parts))
        .filter(Component::isShowing);
  }

  private static String textOf(Component part) {
    return part instanceof JLabel label
        ? String.valueOf(label.getText())
        : part instanceof JTextComponent area ? area.getText() : "";
  }

  /** Returns the words of the showing component with a name, or "". */
  public String text(String name) {
    return AppFixture.ask(
        () ->
            parts(frame)
                .filter(part -> name.equals(part.getName()))
                .map(SlideFixture::textOf)
                .collect(Collectors.joining()));
  }

  public String allText() {
    return AppFixture.ask(
        () -> parts(frame).map(SlideFixture::textOf).collect(Collectors.joining("\n")));
  }

  public SlideFixture says(String words) {
    return shows("slide.sentence", words);
  }

  public SlideFixture shows(String name, String words) {
    app.await(name + " to say: " + words, () -> text(name).contains(words));
    return this;
  }

  /** Presses keys wherever the program has put the focus. */
  public SlideFixture press(int... keys) {
    app.await(
        "the focus", () -> frame.getFocusOwner() != null && frame.getFocusOwner().isShowing());
    app.robot().pressAndReleaseKeys(keys);
    return this;
  }

  public BoardView board() {
    return app.robot().finder().findByName(frame, "slide.board", BoardView.class, true);
  }

  public Scene scene() {
    BoardView board = board();
    return AppFixture.ask(() -> requireNonNull(board.scene()));
  }

  public SlideFixture click(String... cells) {
    BoardView board = board();
    for (String name : cells) {
      Cell cell = scene().board().cell(name);
      app.robot().click(board, AppFixture.ask(() -> board.pointOf(cell)));
    }
    return this;
  }

  public SlideFixture choose(String id) {
    window().button("slide.choice." + id).click();
    return this;
  }

  public BufferedImage picture() {
    app.robot().waitForIdle();
    return AppFixture.ask(() -> Screenshots.of(frame));
  }

  public SlideFixture screenshot(String name) {
    Screenshots.save(name, picture());
    return this;
  }
}
