package org.whyboard.host.ui.app;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.ui.game.GamePanel;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.FileDrop;

/**
 * The window. It first shows only the board or the home screen; cards, menus, library and features
 * follow in {@link #equip}.
 */
final class AppWindow {
  final JFrame frame = new JFrame("Whyboard");
  final Saver saver;
  final Toolbar toolbar = new Toolbar();
  final Menus menus = new Menus(toolbar);
  final NoticeBar notices = new NoticeBar();
  final RulesWindow rules = new RulesWindow(frame);
  final GamePanel gamePanel;
  final SideBar sideBar;
  final CentrePane centre;
  final LibraryContents library;
  final HomeScreen home;

  private final WindowBody body;
  private final App app;
  private final List<Runnable> cleanUps = new ArrayList<>();
  private @Nullable Features features;

  AppWindow(App app) {
    this.app = app;
    WindowPlace.restore(frame, app.preferences);
    // Asked early, the window manager names its borders before the board is painted to fit them.
    frame.addNotify();
    saver = new Saver(app, this);
    gamePanel = new GamePanel(app.session, EnumSet.complementOf(EnumSet.of(GamePanel.Part.TOOLS)));
    centre = new CentrePane(gamePanel);
    library = new LibraryContents(app.games, notices);
    cleanUps.add(library::stop);
    home = new HomeScreen(app, this);
    sideBar = new SideBar(frame, centre.component(), app.preferences, home::leave);
    body = new WindowBody(notices, sideBar.component(), gamePanel::endCardsAbove);
    frame.setName("whyboard");
    frame.setJMenuBar(menus.bar());
    frame.add(toolbar.component(), BorderLayout.NORTH);
    frame.add(body);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            app.quit();
          }
        });
    cleanUps.add(app.session.listen(now -> showTitle()));
  }

  /** Shows the window, and runs something once it has been painted. */
  void show(Runnable painted) {
    showTitle();
    body.afterPainting(painted);
    frame.setVisible(true);
    focusBoard();
  }

  void equip() {
    gamePanel.complete();
    frame.setIconImages(AppIcon.windowIcons());
    Features made = new Features(app, this);
    features = made;
    cleanUps.add(made::dispose);
    frame.setTransferHandler(new FileDrop(made::open));
    gamePanel.onRule(rule -> rules.show(app.session.now().referee(), rule));
    LibraryPane libraryPane = new LibraryPane(app, this);
    sideBar.setLibrary(libraryPane.component());
    WindowActions actions = new WindowActions(app, this, libraryPane);
    actions.addBeforeFeatures();
    made.addActions(menus);
    actions.addAfterFeatures();
    cleanUps.add(app.session.listen(made::follow));
    Optional.ofNullable(app.session.snapshot()).ifPresent(made::follow);
    followCovers();
  }

  Features features() {
    return requireNonNull(features);
  }

  void dispose() {
    cleanUps.forEach(Runnable::run);
    cleanUps.clear();
    gamePanel.dispose();
    frame.dispose();
  }

  void chooseFile() {
    Path file =
        FileDialogs.open(
            frame, UI_APP.text("open.title"), UI_APP.text("open.kind"), RecordFile.extensions());
    if (file != null) {
      features().open(List.of(file));
    }
  }

  /** Gives the keyboard to the board, or to what is in its place. */
  void focusBoard() {
    if (home.isShown()) {
      home.focus("");
    } else if (centre.isCovered()) {
      centre.top().transferFocus();
    } else {
      gamePanel.focusBoard();
    }
  }

  /** Shows a page of the home screen, or with null the board again. */
  void showPage(@Nullable JComponent page) {
    body.setHome(page);
    toolbar.showBoardTools(page == null);
    followCovers();
    showTitle();
    if (page == null) {
      focusBoard();
    }
  }

  String documentTitle() {
    return app.session.document().title();
  }

  private void showTitle() {
    boolean unsaved = app.session.hasUnsavedWork();
    boolean named = app.session.snapshot() != null && (unsaved || !home.isShown());
    toolbar.setTitle(named && !home.isShown() ? documentTitle() : "");
    frame.setTitle(
        named
            ? UI_APP.say(unsaved ? "window.title.unsaved" : "window.title", documentTitle())
            : "Whyboard");
    frame.getRootPane().putClientProperty("Window.documentModified", unsaved);
  }

  /** Shows a component in place of the game, until the result is run. */
  Runnable cover(JComponent cover) {
    sideBar.hideIfCrowding();
    centre.cover(cover);
    followCovers();
    return () -> {
      centre.uncover(cover);
      followCovers();
      focusBoard();
    };
  }

  private void followCovers() {
    if (features != null) {
      gamePanel.actions().setAvailable(!centre.isCovered() && !home.isShown());
      if (home.isShown()) {
        library.start();
      }
    }
    body.raiseNotices(centre.isCovered());
  }

  /** Runs something when this window goes, for good or to be rebuilt. */
  void onDispose(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }
}
