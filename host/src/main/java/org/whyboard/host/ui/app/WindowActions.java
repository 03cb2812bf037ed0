package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;
import static org.whyboard.host.ui.app.DocumentActions.act;

import java.awt.Desktop;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.store.Platform;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.ui.game.GameActions;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.shell.Menu;

/** Lays out the window's own actions in the menus and the toolbar, around those of the features. */
final class WindowActions {
  private final App app;
  private final AppWindow window;
  private final Menus menus;
  private final DocumentActions document;
  private final GameActions game;
  private final LibraryPane libraryPane;
  private final Act home;
  private final Act library;

  WindowActions(App app, AppWindow window, LibraryPane libraryPane) {
    this.libraryPane = libraryPane;
    this.app = app;
    this.window = window;
    menus = window.menus;
    document = new DocumentActions(app, window);
    game = window.gamePanel.actions();
    home = act("view.home", window.home::show).icon(Glyph.HOME).key("alt HOME");
    library =
        act("view.library", this::switchLibrary)
            .icon(Glyph.SIDEBAR)
            .key("menu L")
            .selected(window.sideBar.isShown());
    window.sideBar.onChange(this::followSideBar);
  }

  void addBeforeFeatures() {
    menus.addItems(
        Menu.FILE,
        List.of(Menus.item(document.newGame), Menus.item(document.open), document.recentMenu()));
    menus.addItems(
        Menu.FILE,
        List.of(Menus.item(document.save), Menus.item(document.saveAs), menus.get(Menu.EXPORT)));
    menus.add(Menu.EDIT, List.of(game.get("edit.undo"), game.get("edit.redo")));
    menus.add(Menu.EDIT, List.of(document.copyRecord, document.copyPosition, document.paste));
    menus.add(Menu.EDIT, game.annotating());
    menus.addSubmenu(Menu.EDIT, "edit.marks", game.marks());
    menus.addSubmenu(Menu.EDIT, "edit.drawing", game.drawing());
    menus.add(Menu.EDIT, game.variations());
    menus.add(Menu.GAME, List.of(document.rules, document.restart));
    menus.add(Menu.GAME, game.moving());
    menus.add(Menu.GO, game.stepping());
    menus.add(Menu.GO, game.lines());
    addView();
    menus.add(
        Menu.HELP,
        List.of(
            act("help.guide", window.home::showGuide).icon(Glyph.QUESTION).key("shift F1"),
            act("help.shortcuts", () -> ShortcutsDialog.show(window.frame, menus.shortcuts()))
                .key("F1")));
    menus.addShortcuts(UI_APP.text("shortcuts.board"), game.boardKeys());
    window.toolbar.addPermanent(home, true);
    window.toolbar.addLeft(library, false);
    window.toolbar.addPermanent(document.newGame, true);
    window.toolbar.addLeft(document.open, false);
    window.toolbar.addLeft(document.save, false);
    game.tools().forEach(tool -> window.toolbar.addLeft(tool, false));
    window.toolbar.addRight(document.rules, true);
  }

  void addAfterFeatures() {
    Act settings =
        act(
                "file.settings",
                () -> new SettingsDialog(window.frame, app.preferences, app.dataFolder).show())
            .icon(Glyph.SETTINGS)
            .key("menu COMMA");
    Act about = act("help.about", () -> AboutDialog.show(window.frame));
    if (Platform.current().isMac() && Desktop.isDesktopSupported()) {
      new MacApplication(app, about, settings).connect(Desktop.getDesktop());
    } else {
      menus.add(Menu.FILE, List.of(settings, act("file.quit", app::quit).key("menu Q")));
      menus.add(Menu.HELP, List.of(about));
    }
    menus.addItems(Menu.GAME, List.of(menus.get(Menu.AUTHORS)));
  }

  private void addView() {
    Preferences preferences = app.preferences;
    menus.add(Menu.VIEW, List.of(home, library, game.get("view.turn")));
    List<Act> themes = new ArrayList<>();
    for (Theme theme : Theme.values()) {
      themes.add(act(Setting.key(theme), () -> choose(theme, themes)));
    }
    tick(preferences.get(Setting.THEME), themes);
    window.onDispose(preferences.listen(Setting.THEME, theme -> tick(theme, themes)));
    menus.add(Menu.VIEW, themes);
    menus.add(
        Menu.VIEW,
        List.of(
            act("view.larger", () -> Setting.stepTextSize(preferences, 1)).key("menu PLUS"),
            act("view.smaller", () -> Setting.stepTextSize(preferences, -1)).key("menu MINUS"),
            act("view.usual-size", () -> preferences.set(Setting.TEXT_SIZE, 100)).key("menu 0")));
    menus.add(
        Menu.VIEW,
        List.of(
            act("view.focus-library", this::focusLibrary).key("F2"),
            act("view.focus-board", this::focusBoard).key("shift F2"),
            act("view.focus-notice", window.notices::focusNewest).key("menu F2")));
  }

  private void choose(Theme theme, List<Act> themes) {
    app.preferences.set(Setting.THEME, theme);
    tick(theme, themes); // Choosing the theme in force has just taken its tick away.
  }

  private static void tick(Theme chosen, List<Act> themes) {
    themes.forEach(act -> act.selected(act.id().equals(Setting.key(chosen))));
  }

  private void switchLibrary() {
    boolean shown = window.home.isShown() || !window.sideBar.isShown();
    window.home.leave();
    window.sideBar.choose(shown);
    library.selected(shown);
  }

  private void followSideBar(boolean shown) {
    library.selected(shown);
    if (!shown && !window.home.isShown()) {
      window.focusBoard();
    }
  }

  private void focusBoard() {
    window.home.leave();
    window.focusBoard();
  }

  private void focusLibrary() {
    window.home.leave();
    window.sideBar.showLibrary();
    libraryPane.focus();
  }
}
