package org.whyboard.host.ui.app;

import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;

/**
 * The pages that take the board's place: the games, a game's course and the guide. The open
 * document waits behind them as it was, and comes back when anything happens on its board.
 */
final class HomeScreen {
  private final App app;
  private final AppWindow window;
  private final HomeActions actions;
  private @Nullable HomePage page;

  /** The board as it was left. */
  private @Nullable Snapshot left;

  private boolean openingBehind;
  private Runnable releaseComputer = () -> {};
  private Runnable onReturn = () -> {};

  HomeScreen(App app, AppWindow window) {
    this.app = app;
    this.window = window;
    actions = new HomeActions(app, window);
    window.library.listen(this::refresh);
    window.onDispose(app.preferences.listen(Setting.RECENT, recent -> refresh()));
    window.onDispose(app.session.listen(this::follow));
    window.onDispose(() -> releaseComputer.run());
  }

  boolean isShown() {
    return page != null;
  }

  /** Returns whether there is a board to go back to, as there is not just after starting. */
  boolean hasWork() {
    return app.session.snapshot() != null && app.boardSeen;
  }

  void show() {
    turnTo(new GamesPage(app, window, actions));
  }

  /** Puts a game on the board that waits behind the page, without turning to it. */
  void openBehind(GameRecord record) {
    openingBehind = true;
    app.session.open(record);
    left = app.session.snapshot();
    openingBehind = false;
  }

  void showCourse(InstalledGame game) {
    turnTo(
        new CoursePage(
            app, window, actions, game, () -> backTo("button.home." + game.id() + ".teach")));
  }

  void showGuide() {
    if (!(page instanceof GuidePage)) {
      turnTo(new GuidePage(isShown() ? () -> backTo("home.guide") : this::leave));
    }
  }

  void returnToWork() {
    if (hasWork()) {
      leave();
    }
  }

  void leave() {
    if (isShown()) {
      boolean same = left != null && left.document().equals(app.session.document());
      Runnable waiting = same ? onReturn : () -> {};
      onReturn = () -> {};
      page = null;
      left = null;
      app.boardSeen = true;
      window.showPage(null);
      releaseComputer.run();
      waiting.run();
    }
  }

  /** Runs something now if the board is on show, or else when its document is back in view. */
  void whenBoardReturns(Runnable action) {
    if (isShown()) {
      onReturn = action;
    } else {
      action.run();
    }
  }

  void focus(String name) {
    if (page != null) {
      page.focus(name);
    }
  }

  private void backTo(String button) {
    show();
    focus(button);
  }

  private void turnTo(HomePage next) {
    if (!isShown()) {
      left = app.session.snapshot();
      releaseComputer = app.session.computer().hold(); // Nobody is to miss its move.
    }
    page = next;
    window.showPage(next);
    next.refresh();
    next.focus("");
  }

  private void refresh() {
    if (page != null) {
      page.refresh();
    }
  }

  private void follow(Snapshot now) {
    if (openingBehind) {
      return;
    }
    if (left == null
        || now.cause() == Cause.OPENED
        || !now.node().equals(left.node())
        || now.presentation() != left.presentation()
        || now.isFullScreen() != left.isFullScreen()) {
      leave();
    }
  }
}
