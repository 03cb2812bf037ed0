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
 * The window. It first shows only the board; menus, library and features follow in {@link #equip}.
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

  private final App app;
  private final List<Runnable> cleanUps = new ArrayList<>();
  private @Nullable Features features;

  AppWindow(App app) {
    this.app = app;
    saver = new Saver(app, this);
    gamePanel = new GamePanel(app.session, EnumSet.complementOf(EnumSet.of(GamePanel.Part.TOOLS)));
    centre = new CentrePane(notices.component(), gamePanel);
    sideBar = new SideBar(centre.component(), app.preferences);
    frame.setName("whyboard");
    frame.setJMenuBar(menus.bar());
    frame.add(toolbar.component(), BorderLayout.NORTH);
    frame.add(sideBar.component());
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            app.quit();
          }
        });
    WindowPlace.restore(frame, app.preferences);
    makeRoom();
    sideBar.setShown(app.preferences.get(Setting.LIBRARY));
    cleanUps.add(app.session.listen(now -> showTitle()));
  }

  /** Shows the window, and runs something once its board has been painted. */
  void show(Runnable painted) {
    showTitle();
    centre.afterPainting(() -> app.session.isIdle(), painted);
    frame.setVisible(true);
    focusBoard();
  }

  void equip() {
    frame.setIconImages(AppIcon.windowIcons());
    Features made = new Features(app, this);
    features = made;
    cleanUps.add(made::dispose);
    frame.setTransferHandler(new FileDrop(made::open));
    gamePanel.onRule(rule -> rules.show(app.session.now().referee(), rule));
    LibraryPane library = new LibraryPane(app, this);
    sideBar.setLibrary(library.component());
    WindowActions actions = new WindowActions(app, this, library);
    actions.addBeforeFeatures();
    made.addActions(menus);
    actions.addAfterFeatures();
    cleanUps.add(app.session.listen(made::follow));
    Optional.ofNullable(app.session.snapshot()).ifPresent(made::follow);
    Welcome welcome = new Welcome(app, this, library);
    library.start(welcome::show);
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

  /** Puts the side bar away if large text leaves no room for both it and the explanations. */
  void makeRoom() {
    if (SideBar.crowds(frame)) {
      app.preferences.set(Setting.LIBRARY, false);
    }
  }

  void chooseFile() {
    Path file =
        FileDialogs.open(
            frame, UI_APP.text("open.title"), UI_APP.text("open.kind"), RecordFile.extensions());
    if (file != null) {
      features().open(List.of(file));
    }
  }

  void focusBoard() {
    if (centre.isCovered()) {
      centre.top().transferFocus();
    } else {
      gamePanel.focusBoard();
    }
  }

  private void showTitle() {
    String title = app.session.snapshot() == null ? "Whyboard" : app.session.document().title();
    toolbar.setTitle(title);
    frame.setTitle(
        UI_APP.say(app.session.isDirty() ? "window.title.unsaved" : "window.title", title));
    frame.getRootPane().putClientProperty("Window.documentModified", app.session.isDirty());
  }

  /** Shows a component in place of the game, until the result is run. */
  Runnable cover(JComponent cover) {
    makeRoom();
    centre.cover(cover);
    gamePanel.actions().setAvailable(false);
    return () -> {
      centre.uncover(cover);
      gamePanel.actions().setAvailable(!centre.isCovered());
      focusBoard();
    };
  }

  /** Runs something when this window goes, for good or to be rebuilt. */
  void onDispose(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }
}
