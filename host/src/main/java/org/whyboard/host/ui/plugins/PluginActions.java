package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.awt.Window;
import java.util.List;
import java.util.concurrent.Callable;
import javax.swing.Action;
import javax.swing.JFrame;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.install.PluginAdmin;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** The changes that take one click. Each is made off the event thread, and then confirmed. */
final class PluginActions {
  private final JFrame frame;
  private final Documents documents;
  private final Notices notices;

  private final Games games;
  private final PluginAdmin admin;

  PluginActions(JFrame frame, Games games, Documents documents, Notices notices) {
    this.frame = frame;
    this.games = games;
    this.documents = documents;
    this.notices = notices;

    this.admin = new PluginAdmin(games);
  }

  /** Returns what a dialog must sit over: the manager while it is open, or else the window. */
  Window front() {
    for (Window owned : frame.getOwnedWindows()) {
      if (owned.isShowing() && VariantsDialog.NAME.equals(owned.getName())) {
        return owned;
      }
    }
    return frame;
  }

  void installOffer(String id, Runnable then) {
    change(
        () -> {
          for (CatalogueEntry offer : games.catalogue()) {
            if (offer.id().equals(id)) {
              return confirmation(games.install(offer), "installed", offer.name());
            }
          }
          return confirmation(admin.switchOn(id), "switched-on", name(id));
        },
        then);
  }

  void switchOn(String id) {
    change(() -> confirmation(admin.switchOn(id), "switched-on", name(id)), () -> {});
  }

  void switchOff(String id) {
    change(
        () -> {
          List<String> resting =
              admin.dependants(id).stream().map(plugin -> plugin.descriptor().name()).toList();
          boolean saved = admin.switchOff(id);
          return saved && !resting.isEmpty()
              ? Notice.info(UI_PLUGINS.text("switched-off.with", name(id), resting, resting.size()))
              : confirmation(saved, "switched-off", name(id));
        },
        () -> {});
  }

  /** Asks first only where a file would be lost: the catalogue's variants are a click away. */
  void remove(InstalledPlugin plugin) {
    String name = plugin.descriptor().name();
    if (plugin.file() == null || confirmRemoval(name)) {
      change(() -> confirmation(admin.remove(plugin.id()), "removed", name), () -> {});
    }
  }

  void discard(UnusedFile unusedFile) {
    String name = unusedFile.name();
    if (confirmRemoval(name)) {
      change(
          () -> {
            admin.discard(unusedFile);
            return confirmation(true, "removed", name);
          },
          () -> {});
    }
  }

  void play(InstalledGame game) {
    Background.run(
        game.game(),
        job -> GameRecord.of(Referee.of(game.game())),
        documents::open,
        failure -> Dialogs.error(front(), failure));
  }

  Action playAction(InstalledGame game) {
    return Act.of("plugins.play", UI_PLUGINS.text("play.named", game.name()), () -> play(game));
  }

  private boolean confirmRemoval(String name) {
    Text title = UI_PLUGINS.text("remove.title", name);
    return Dialogs.confirm(
        front(), title, UI_PLUGINS.text("remove.text"), UI_PLUGINS.text("remove"));
  }

  private String name(String id) {
    InstalledPlugin plugin = games.repository().available(id);
    return plugin == null ? id : plugin.descriptor().name();
  }

  private static Notice confirmation(boolean saved, String key, Object name) {
    Text done = UI_PLUGINS.text(key, name);
    return saved ? Notice.done(done) : Notice.info(UI_PLUGINS.text("unsaved", done));
  }

  private void change(Callable<Notice> work, Runnable then) {
    Background.run(
        work,
        notice -> {
          notices.show(notice);
          then.run();
        },
        failure -> Dialogs.error(front(), UI_PLUGINS.text("unchanged"), Dialogs.describe(failure)));
  }
}
