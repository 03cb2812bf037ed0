package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.whyboard.host.play.Cause;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.app.LibraryTree.Row;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.Scrolling;

/** The library beside the board: each game's lessons, puzzles, samples and rules. */
final class LibraryPane {
  /** With more games than this, only the one on the board starts unfolded. */
  private static final int FEW_GAMES = 2;

  private final App app;
  private final AppWindow window;
  private final LibraryContents contents;
  private final LibraryTree tree = new LibraryTree(this::open);
  private final JComponent component = Scrolling.borderless(tree);

  LibraryPane(App app, AppWindow window) {
    this.app = app;
    this.window = window;
    contents = window.library;
    contents.listen(this::refresh);
    component.addHierarchyListener(
        change -> {
          if (component.isShowing()) {
            contents.start();
          }
        });
    window.onDispose(
        app.session.listen(
            now -> {
              if (now.cause() == Cause.OPENED) {
                SwingUtilities.invokeLater(this::follow); // By then its origin has been noted.
              }
            }));
  }

  private void open(Runnable row) {
    window.sideBar.settle();
    window.focusBoard(); // The arrow keys then step through what was opened.
    row.run();
    if (app.session.hasUnsavedWork()) {
      // The question about unsaved work may have been cancelled.
      tree.select(openRow());
    }
  }

  JComponent component() {
    return component;
  }

  void focus() {
    if (tree.isSelectionEmpty()) {
      tree.setSelectionRow(0);
    }
    tree.requestFocusInWindow();
  }

  private void refresh() {
    if (!contents.isListed()) {
      return;
    }
    List<Row> rows = new ArrayList<>();
    Set<String> unfolded = new HashSet<>();
    for (InstalledGame game : contents.games()) {
      Row row = gameRow(game);
      rows.add(row);
      unfolded.add(row.children().get(0).id()); // The lessons, if it has any.
      if (contents.games().size() <= FEW_GAMES) {
        unfolded.add(row.id());
      }
    }
    tree.setRows(rows, row -> unfolded.contains(row.id()));
    follow();
    if (tree.isFocusOwner()) {
      focus();
    }
  }

  /** Marks the open record's row. A game that has none brings its own sections into view. */
  private void follow() {
    String row = openRow();
    tree.select(row);
    if (row.isEmpty()) {
      contents.gameOf(app.session.snapshot()).ifPresent(game -> tree.reveal("game:" + game.id()));
    }
  }

  /** Returns the id of the open document's row, or nothing if it has none. */
  private String openRow() {
    return contents.itemOf(app.session.snapshot()).map(LibraryIndex.Item::id).orElse("");
  }

  private Row gameRow(InstalledGame game) {
    List<Row> rows = new ArrayList<>();
    addSection(rows, game, LibraryIndex.LESSONS, Glyph.LESSON);
    addSection(rows, game, LibraryIndex.PUZZLES, Glyph.PUZZLE);
    addSection(rows, game, LibraryIndex.SAMPLES, Glyph.PLAY);
    rows.add(
        Row.item(
            game.id() + "/rules",
            UI_APP.say("library.rules"),
            "",
            Glyph.BOOK,
            () -> window.rules.show(game)));
    rows.add(
        Row.item(
            game.id() + "/new",
            UI_APP.say("library.new"),
            "",
            Glyph.BOARD,
            () -> window.features().opener.startGame(game, () -> {})));
    return Row.folder("game:" + game.id(), Language.say(game.name()), "", null, rows);
  }

  private void addSection(List<Row> rows, InstalledGame game, String section, Glyph glyph) {
    List<Row> items =
        contents.items(game, section).stream()
            .map(
                item ->
                    Row.item(
                        item.id(),
                        item.title(),
                        item.title(),
                        null,
                        () -> window.features().opener.open(game, item, () -> {})))
            .toList();
    if (!items.isEmpty()) {
      rows.add(
          Row.folder(
              game.id() + "/" + section, UI_APP.say("library." + section), "", glyph, items));
    }
  }
}
