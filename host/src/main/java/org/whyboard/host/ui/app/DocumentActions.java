package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.SwingUtilities;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Position;
import org.whyboard.rules.Text;

/** The actions that make, open, save and copy records. */
final class DocumentActions {
  private final App app;
  private final AppWindow window;
  private final List<Act> needingRecord = new ArrayList<>();

  final Act newGame;
  final Act open;
  final Act save;
  final Act saveAs;
  final Act copyRecord;
  final Act copyPosition;
  final Act paste;
  final Act rules;
  final Act restart;

  DocumentActions(App app, AppWindow window) {
    this.app = app;
    this.window = window;
    newGame = act("file.new", this::askForNewGame).icon(Glyph.BOARD).key("menu N");
    open = act("file.open", window::chooseFile).icon(Glyph.OPEN).key("menu O");
    save = onRecord("file.save", now -> window.saver.save()).icon(Glyph.SAVE).key("menu S");
    saveAs = onRecord("file.save-as", now -> window.saver.saveAs()).key("menu shift S");
    copyRecord = onRecord("edit.copy-record", this::copyRecord).key("menu C");
    copyPosition = onRecord("edit.copy-position", this::copyPosition).key("menu shift C");
    paste = act("edit.paste", window.features().opener::paste).key("menu V");
    rules =
        onRecord("game.rules", now -> window.rules.show(now.referee(), null))
            .icon(Glyph.BOOK)
            .key("menu R");
    restart = onRecord("game.restart", this::restart).key("menu shift N");
    window.onDispose(app.session.listen(now -> enable()));
    enable();
  }

  static Act act(String id, Runnable effect) {
    return Act.of(id, UI_APP.text(id), effect);
  }

  /** Returns the submenu of recent files, which is filled as it opens. */
  JMenu recentMenu() {
    JMenu menu = new JMenu(UI_APP.say("file.recent"));
    menu.setName("file.recent");
    menu.getModel()
        .addItemListener(
            event -> {
              if (menu.isSelected()) {
                fillRecent(menu);
              }
            });
    return menu;
  }

  private void fillRecent(JMenu menu) {
    menu.removeAll();
    List<Path> files = app.recent.files();
    for (Path file : files) {
      Text name = Text.verbatim(String.valueOf(file.getFileName()));
      menu.add(Act.of("file.recent.item", name, () -> window.features().open(List.of(file))))
          .setToolTipText(PlainLabel.literal(file.toString()));
    }
    boolean none = app.recent.all().isEmpty();
    if (!files.isEmpty()) {
      menu.addSeparator();
    }
    menu.add(Menus.item(act(none ? "file.recent.none" : "file.recent.clear", app.recent::clear)))
        .setEnabled(!none);
  }

  private Act onRecord(String id, Consumer<Snapshot> effect) {
    Act action = act(id, () -> effect.accept(app.session.now()));
    needingRecord.add(action);
    return action;
  }

  private void enable() {
    needingRecord.forEach(action -> action.setEnabled(app.session.snapshot() != null));
  }

  private void askForNewGame() {
    Background.withProgress(
        window.frame, UI_APP.text("new.loading"), progress -> app.games.all(), this::askForNewGame);
  }

  private void askForNewGame(List<InstalledGame> games) {
    if (games.isEmpty()) {
      window.notices.show(Notice.warning(UI_APP.text("no-games")));
      return;
    }
    Snapshot now = app.session.snapshot();
    String id =
        games.stream()
            .filter(game -> now != null && game.game() == now.referee().game())
            .map(InstalledGame::id)
            .findFirst()
            .orElse("");
    GameRecord chosen =
        new NewGameDialog(
                window.frame,
                window.features().plugins::manage,
                games,
                id,
                now == null ? "" : now.referee().settings().toString())
            .ask();
    if (chosen != null) {
      window.features().opener.open(chosen);
    }
  }

  private void restart(Snapshot now) {
    app.session.ask(
        job -> GameRecord.of(now.referee(), now.record().start().position()),
        record -> SwingUtilities.invokeLater(() -> window.features().opener.open(record)));
  }

  private void copyRecord(Snapshot now) {
    GameRecord copy = now.record().copy();
    app.session.ask(job -> RecordWriter.write(copy), text -> copy(text, "copied.record"));
  }

  private void copyPosition(Snapshot now) {
    Position position = now.state().position();
    app.session.ask(
        job -> {
          Dialect dialect = now.referee().game().dialect();
          return dialect == null ? position.toString() : dialect.writeSetup(position);
        },
        text -> copy(text, "copied.position"));
  }

  private void copy(String text, String confirmation) {
    if (Clipboards.copy(window.frame, text)) {
      window.notices.show(Notice.done(UI_APP.text(confirmation)));
    }
  }
}
