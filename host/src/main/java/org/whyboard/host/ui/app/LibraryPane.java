package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.app.LibraryTree.Row;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.Scrolling;
import org.whyboard.host.ui.shell.Notice;

/** The library: each game with its rules, lessons, puzzles and samples, then the user's files. */
final class LibraryPane {
  private record Stock(InstalledGame game, List<LibraryIndex.Item> items) {}

  /** With more games than this, only the one on the board starts unfolded. */
  private static final int FEW_GAMES = 2;

  private final App app;
  private final AppWindow window;
  private final LibraryTree tree;
  private final JPanel panel = new JPanel(new BorderLayout());
  private List<Stock> stocks = List.of();
  private @Nullable Background reading;

  LibraryPane(App app, AppWindow window) {
    this.app = app;
    this.window = window;
    tree = new LibraryTree(this::open);
    JScrollPane scrolling = Scrolling.borderless(tree);
    Act variants =
        Act.of(
            "library.variants", UI_APP.text("library.variants"), window.features().plugins::manage);
    AbstractButton button = Buttons.flat(variants.icon(Glyph.ADD), true);
    button.setHorizontalAlignment(SwingConstants.LEADING);
    JPanel footer = new JPanel(new MigLayout("insets 4, fillx"));
    footer.add(button, "growx, wmin 0");
    panel.add(scrolling);
    panel.add(footer, BorderLayout.SOUTH);
  }

  private void open(Runnable row) {
    window.makeRoom();
    window.focusBoard(); // The arrow keys then step through what was opened.
    row.run();
    if (app.session.isDirty()) {
      // The question about unsaved work may have been cancelled.
      tree.select(openRow());
    }
  }

  JComponent component() {
    return panel;
  }

  void focus() {
    if (tree.isSelectionEmpty()) {
      tree.setSelectionRow(0);
    }
    tree.requestFocusInWindow();
  }

  /** Reads the library, and again whenever the games or the recent files change. */
  void start(Runnable filled) {
    window.onDispose(app.games.listen(() -> SwingUtilities.invokeLater(() -> read(() -> {}))));
    window.onDispose(app.preferences.listen(Setting.RECENT, files -> refresh()));
    window.onDispose(
        app.session.listen(
            now -> {
              if (now.cause() == Cause.OPENED) {
                follow();
              }
            }));
    read(filled);
  }

  /** Returns what opens the first sample of the game on the board, if it has one. */
  Optional<Runnable> firstSample() {
    return stocks.stream()
        .filter(this::isOnTheBoard)
        .flatMap(stock -> items(stock, LibraryIndex.SAMPLES).stream())
        .findFirst()
        .map(Row::open);
  }

  private void read(Runnable then) {
    if (reading != null) {
      reading.cancel();
    }
    reading =
        Background.run(
            () -> app.games.all().stream().map(LibraryPane::stock).toList(),
            found -> {
              stocks = found;
              refresh();
              follow();
              then.run();
            },
            failure ->
                window.notices.show(
                    Notice.warning(UI_APP.text("library.failed", Dialogs.describe(failure)))));
  }

  private static Stock stock(InstalledGame game) {
    try {
      return new Stock(game, LibraryIndex.list(game));
    } catch (PluginFault fault) {
      return new Stock(game, List.of()); // The plugin manager has heard of it, and names it.
    }
  }

  private void refresh() {
    List<Row> rows = new ArrayList<>();
    Set<String> unfolded = new HashSet<>(Set.of("files"));
    for (Stock stock : stocks) {
      rows.add(gameRow(stock));
      if (stocks.size() <= FEW_GAMES || isOnTheBoard(stock)) {
        unfolded.add("game:" + stock.game.id());
        unfolded.add(stock.game.id() + "/" + LibraryIndex.SAMPLES);
      }
    }
    rows.add(filesRow());
    tree.setRows(rows, row -> unfolded.contains(row.id()));
    tree.select(openRow());
  }

  /** Marks the open record's row. A game that has none brings its own sections into view. */
  private void follow() {
    String row = openRow();
    tree.select(row);
    if (row.isEmpty()) {
      stocks.stream()
          .filter(this::isOnTheBoard)
          .forEach(stock -> tree.reveal("game:" + stock.game.id()));
    }
  }

  /** Returns the id of the open document's row, or nothing if it has none. */
  private String openRow() {
    RecordFile source = app.session.snapshot() == null ? null : app.session.document().source();
    Path file = source == null ? null : source.path();
    if (source == null || file != null) {
      return file == null ? "" : rowOf(file);
    }
    return stocks.stream()
        .filter(this::isOnTheBoard)
        .flatMap(stock -> stock.items.stream())
        .filter(item -> item.isIn(source) && item.index() == app.session.document().index())
        .map(LibraryIndex.Item::id)
        .findFirst()
        .orElse("");
  }

  private static String rowOf(Path file) {
    return "file:" + file.toAbsolutePath().normalize();
  }

  private boolean isOnTheBoard(Stock stock) {
    Snapshot now = app.session.snapshot();
    return now != null && now.referee().game() == stock.game.game();
  }

  private Row gameRow(Stock stock) {
    InstalledGame game = stock.game;
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.item(
            game.id() + "/new",
            UI_APP.say("library.new"),
            "",
            Glyph.BOARD,
            () -> window.features().opener.startGame(game)));
    rows.add(
        Row.item(
            game.id() + "/rules",
            UI_APP.say("library.rules"),
            "",
            Glyph.BOOK,
            () -> showRules(stock)));
    addSection(rows, stock, LibraryIndex.LESSONS, Glyph.LESSON);
    addSection(rows, stock, LibraryIndex.PUZZLES, Glyph.PUZZLE);
    addSection(rows, stock, LibraryIndex.SAMPLES, Glyph.PLAY);
    return Row.folder("game:" + game.id(), Language.say(game.name()), "", null, rows);
  }

  private void addSection(List<Row> rows, Stock stock, String section, Glyph glyph) {
    List<Row> items = items(stock, section);
    if (!items.isEmpty()) {
      rows.add(
          Row.folder(
              stock.game.id() + "/" + section, UI_APP.say("library." + section), "", glyph, items));
    }
  }

  private List<Row> items(Stock stock, String section) {
    return stock.items.stream()
        .filter(item -> item.section().equals(section))
        .map(
            item ->
                Row.item(
                    item.id(),
                    item.title(),
                    item.title(),
                    null,
                    () -> window.features().opener.open(stock.game, item)))
        .toList();
  }

  private Row filesRow() {
    List<Row> rows = new ArrayList<>();
    for (Path file : app.recent.list()) {
      rows.add(
          Row.item(
              rowOf(file),
              String.valueOf(file.getFileName()),
              file.toString(),
              Glyph.FILE,
              () -> window.features().open(List.of(file))));
    }
    rows.add(Row.item("open", UI_APP.say("file.open"), "", Glyph.OPEN, window::chooseFile));
    return Row.folder("files", UI_APP.say("library.files"), "", null, rows);
  }

  private void showRules(Stock stock) {
    Background.run(
        () -> FirstGame.start(stock.game, "").referee(),
        referee -> window.rules.show(referee, null),
        failure -> Dialogs.error(window.frame, failure));
  }
}
