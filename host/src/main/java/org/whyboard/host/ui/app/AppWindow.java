package org.whyboard.host.ui.app;

import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.demo.DemoPanel;
import org.whyboard.host.ui.kit.FileDrop;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Hooks;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/**
 * The window. It first shows only the board; menus, library and features follow in {@link #equip}.
 */
final class AppWindow implements Workbench {
  final Opener opener;
  final Saver saver;
  final Menus menus = new Menus();
  final Toolbar toolbar = new Toolbar();
  final NoticeBar notices = new NoticeBar();
  final DemoPanel demonstration;
  final SideBar sideBar;
  final Stage stage;

  private final App app;
  private final JFrame frame = new JFrame("Whyboard");
  private final Hooks hooks = new Hooks();
  private final List<Runnable> cleanUps = new ArrayList<>();
  private final RulesWindow rules = new RulesWindow(frame);

  AppWindow(App app) {
    this.app = app;
    opener = new Opener(app, this);
    saver = new Saver(app, this);
    demonstration =
        new DemoPanel(app.session, EnumSet.complementOf(EnumSet.of(DemoPanel.Part.TOOLS)));
    stage = new Stage(notices.component(), demonstration);
    sideBar = new SideBar(stage.component());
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
    cleanUps.add(app.session.listen(opener::follow));
  }

  /** Shows the window, and runs something once its board has been painted. */
  void show(Runnable painted) {
    showTitle();
    stage.afterPainting(() -> app.session.isIdle(), painted);
    frame.setVisible(true);
    focusBoard();
  }

  void equip() {
    frame.setIconImages(AppIcon.windowIcons());
    frame.setTransferHandler(new FileDrop(opener::openDropped));
    demonstration.onRule(rule -> showRules(app.session.now().referee(), rule));
    LibraryPane library = new LibraryPane(app, this);
    sideBar.setLibrary(library.component());
    WindowActions actions = new WindowActions(app, this, library);
    actions.addBeforeFeatures();
    for (Supplier<Feature> feature : Features.all(app, this)) {
      try {
        feature.get().install(this);
      } catch (RuntimeException | LinkageError failure) {
        // The window reports it like any other mishap, and the remaining features still work.
        Thread.currentThread()
            .getUncaughtExceptionHandler()
            .uncaughtException(Thread.currentThread(), failure);
      }
    }
    actions.addAfterFeatures();
    Welcome welcome = new Welcome(app, this, library);
    library.start(welcome::show);
  }

  void dispose() {
    opener.cancel();
    cleanUps.forEach(Runnable::run);
    cleanUps.clear();
    demonstration.dispose();
    frame.dispose();
  }

  /** Puts the side bar away if large text leaves no room for both it and the explanations. */
  void makeRoom() {
    if (SideBar.crowds(frame)) {
      app.preferences.set(Setting.LIBRARY, false);
    }
  }

  void focusBoard() {
    if (stage.isCovered()) {
      stage.top().transferFocus();
    } else {
      demonstration.focusBoard();
    }
  }

  private void showTitle() {
    String title = app.session.snapshot() == null ? "Whyboard" : app.session.document().title();
    toolbar.setTitle(title);
    frame.setTitle(
        Messages.say(app.session.isDirty() ? "window.title.unsaved" : "window.title", title));
    frame.getRootPane().putClientProperty("Window.documentModified", app.session.isDirty());
  }

  @Override
  public JFrame frame() {
    return frame;
  }

  @Override
  public Session session() {
    return app.session;
  }

  @Override
  public Games games() {
    return app.games;
  }

  @Override
  public Preferences preferences() {
    return app.preferences;
  }

  @Override
  public DataFolder dataFolder() {
    return app.dataFolder;
  }

  @Override
  public void addActions(Menu menu, Action... group) {
    menus.add(menu, List.of(group));
  }

  @Override
  public void addTool(Action action, boolean labelled) {
    toolbar.addRight(action, labelled);
  }

  @Override
  public void addShortcuts(Text heading, List<Action> actions) {
    menus.addElsewhere(Language.say(heading), actions);
  }

  @Override
  public void showPane(String id, Text title, JComponent pane) {
    app.preferences.set(Setting.LIBRARY, true);
    sideBar.showPane(id, Language.say(title), pane);
  }

  @Override
  public void removePane(String id) {
    sideBar.removePane(id);
  }

  @Override
  public void addStrip(JComponent strip) {
    stage.addStrip(strip);
  }

  @Override
  public Runnable cover(JComponent cover) {
    makeRoom();
    stage.cover(cover);
    demonstration.actions().setAvailable(false);
    return () -> {
      stage.uncover(cover);
      demonstration.actions().setAvailable(!stage.isCovered());
      focusBoard();
    };
  }

  @Override
  public Runnable notify(Notice notice) {
    return notices.show(notice);
  }

  @Override
  public void open(Path file) {
    opener.open(file);
  }

  @Override
  public void open(RecordFile file, int index) {
    opener.open(file, index);
  }

  @Override
  public void open(GameRecord record) {
    opener.open(record);
  }

  @Override
  public void afterSaving(Runnable action) {
    saver.afterSaving(action);
  }

  @Override
  public void showRules(Referee referee, @Nullable Reason rule) {
    rules.show(referee, rule);
  }

  @Override
  public Hooks hooks() {
    return hooks;
  }

  @Override
  public void onDispose(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }
}
