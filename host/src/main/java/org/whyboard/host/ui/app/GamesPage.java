package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;

/** The first screen: the installed games, with recent work beside them. */
final class GamesPage extends HomePage {
  private static final int TILE_IN_EMS = 22;
  private static final int MOST_RECENT = 6;

  private final App app;
  private final AppWindow window;
  private final HomeActions actions;
  private final TileGrid tiles = new TileGrid(TILE_IN_EMS, 14);
  private final PlainText none = new PlainText("");
  private final JPanel recent = column();
  private List<InstalledGame> shown = List.of();

  GamesPage(App app, AppWindow window, HomeActions actions) {
    super("home", UI_APP.say("home.title"), window.home::returnToWork);
    this.app = app;
    this.window = window;
    this.actions = actions;
    main.add(none);
    main.add(tiles);
    if (window.home.hasWork()) {
      side.add(
          new RowButton("home.board", Glyph.PREVIOUS, UI_APP.say("home.board"), window.home::leave)
              .under(window.documentTitle()));
    }
    side.add(row("guide", Glyph.QUESTION, "help.guide", window.home::showGuide));
    side.add(row("more", Glyph.ADD, "home.more", () -> window.features().plugins.manage()));
    side.add(row("open", Glyph.OPEN, "home.open", window::chooseFile));
    addHeading(side, UI_APP.say("home.recent"));
    side.add(recent);
  }

  private static RowButton row(String name, Glyph glyph, String key, Runnable effect) {
    return new RowButton("home." + name, glyph, UI_APP.say(key), effect);
  }

  @Override
  void fill() {
    List<InstalledGame> games = window.library.games();
    none.setText(UI_APP.say(window.library.knowsGames() ? "home.no-games" : "new.loading"));
    none.setVisible(games.isEmpty());
    if (!games.equals(shown)) {
      boolean first = shown.isEmpty();
      shown = games;
      tiles.removeAll();
      for (InstalledGame game : games) {
        tiles.add(new GameTile(game, actions, () -> window.home.showCourse(game)));
      }
      if (first) {
        focus("");
      }
    }
    recent.removeAll();
    List<RecentWork.Entry> entries = app.recent.all();
    // Rows that came one kind after the other would move under the pointer.
    if (window.library.isListed() || entries.isEmpty()) {
      entries.stream().flatMap(this::rowOf).limit(MOST_RECENT).forEach(recent::add);
      if (recent.getComponentCount() == 0) {
        recent.add(Forms.hint(UI_APP.say("home.recent.none")));
      }
    }
  }

  /** A lesson whose game has gone has no row. */
  private Stream<RowButton> rowOf(RecentWork.Entry entry) {
    Path file = entry.file();
    if (file != null) {
      String name = String.valueOf(file.getFileName());
      Path folder = file.resolveSibling("").getFileName();
      RowButton row =
          new RowButton("home.recent." + name, Glyph.FILE, name, () -> actions.open(file));
      row.setToolTipText(PlainLabel.literal(file.toString()));
      return Stream.of(row.under(folder == null ? "" : folder.toString()));
    }
    return shown.stream()
        .flatMap(
            game ->
                window.library.items(game).stream()
                    .filter(item -> item.id().equals(entry.lesson()))
                    .map(item -> rowOf(game, item)));
  }

  private RowButton rowOf(InstalledGame game, LibraryIndex.Item lesson) {
    String name = "home.recent." + lesson.id();
    return new RowButton(name, Glyph.LESSON, lesson.title(), () -> actions.open(game, lesson))
        .under(Language.say(game.name()));
  }
}
