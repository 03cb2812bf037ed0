package org.whyboard.host.ui.review;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.SwingUtilities;
import org.whyboard.host.play.Session;
import org.whyboard.host.testing.ReviewedGames;
import org.whyboard.host.ui.app.AppFixture;

/** The review pane of a window, as a teacher uses it. */
record ReviewFixture(AppFixture app, Path folder) {
  Path open(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    app.open(file);
    return file;
  }

  /** Opens the lost race and reviews it, which ends with the losing move on the board. */
  Path reviewLostGame() throws IOException {
    Path file = open("lost.pdn", ReviewedGames.LOST);
    app.menu("review.start");
    awaitTurningPoint();
    return file;
  }

  void awaitTurningPoint() {
    await("button.verdict.better");
    awaitMove("c7-c10");
  }

  /** Starts a review that takes far longer than any test, and waits for its first findings. */
  void reviewLongGame() throws IOException {
    open("long.pdn", ReviewedGames.random("outwit", 500));
    app.menu("review.start");
    await("review.graph");
  }

  Component await(String name) {
    app.await(name, () -> app.showing(name) != null);
    return requireNonNull(app.showing(name));
  }

  void awaitGone(String name) {
    app.await(name + " to go", () -> app.showing(name) == null);
  }

  void awaitWords(String words) {
    app.await(words, () -> app.isShowing(words));
  }

  void awaitMove(String move) {
    app.await(move, () -> move.equals(String.valueOf(app.session().now().state().lastMove())));
  }

  void press(String action) {
    AbstractButton button = (AbstractButton) await("button." + action);
    SwingUtilities.invokeLater(() -> button.doClick(0));
    app.robot().waitForIdle();
    app.settle();
  }

  void session(Consumer<Session> command) {
    run(() -> command.accept(app.session()));
    app.settle();
  }
}
