package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.util.List;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** What there is to teach a game with: its lessons in order, its puzzles and its samples. */
final class CoursePage extends HomePage {
  private static final int COLUMN_IN_EMS = 22;

  private final App app;
  private final AppWindow window;
  private final HomeActions actions;
  private final InstalledGame game;
  private boolean listed;

  CoursePage(App app, AppWindow window, HomeActions actions, InstalledGame game, Runnable back) {
    super("course", Language.say(game.name()), back);
    this.app = app;
    this.window = window;
    this.actions = actions;
    this.game = game;
    addBackButton("home.games", back);
    main.add(new PlainText(UI_APP.say("course.loading")));
    side.add(GameTile.picture(game), "hmin pref");
    side.add(
        new PlainText(Language.say(game.summary())).styled(TextStyle.BODY, Tone.MUTED),
        "gapbottom 6");
    side.add(row("rules", Glyph.BOOK, () -> window.rules.show(game)));
    side.add(row("present", Glyph.PRESENT, () -> actions.startAndRun(game, "teach.present")));
    side.add(row("practise", Glyph.QUESTION, () -> actions.startAndRun(game, "teach.practise")));
  }

  private static RowButton row(String what, Glyph glyph, Runnable effect) {
    return new RowButton("course." + what, glyph, UI_APP.say("course." + what), effect);
  }

  @Override
  void fill() {
    if (!window.library.games().contains(game)) {
      window.home.show(); // It has been removed, switched off or reloaded.
    } else if (!listed && window.library.isListed()) {
      listed = true;
      main.removeAll();
      addLessons(window.library.items(game, LibraryIndex.LESSONS));
      addSection(LibraryIndex.PUZZLES, Glyph.PUZZLE);
      addSection(LibraryIndex.SAMPLES, Glyph.PLAY);
      focus("");
    }
  }

  private void addLessons(List<LibraryIndex.Item> lessons) {
    addHeading(main, UI_APP.say("library.lessons"));
    if (lessons.isEmpty()) {
      main.add(new PlainText(UI_APP.say("course.none", game.name())));
      main.add(row("write", Glyph.EDIT, () -> actions.startAndRun(game, "lesson.new")));
    }
    String last =
        app.recent.all().stream()
            .map(RecentWork.Entry::lesson)
            .filter(id -> lessons.stream().anyMatch(lesson -> lesson.id().equals(id)))
            .findFirst()
            .orElse("");
    for (LibraryIndex.Item lesson : lessons) {
      main.add(
          row(lesson, Glyph.LESSON)
              .beside(lesson.minutes() == 0 ? "" : UI_APP.say("course.minutes", lesson.minutes()))
              .under(lesson.id().equals(last) ? UI_APP.say("course.last") : ""));
    }
  }

  private void addSection(String section, Glyph glyph) {
    TileGrid grid = new TileGrid(COLUMN_IN_EMS, 6);
    for (LibraryIndex.Item item : window.library.items(game, section)) {
      String grade = item.grade() == 0 ? "" : UI_APP.say("course.grade", item.grade());
      grid.add(row(item, glyph).beside(grade));
    }
    if (grid.getComponentCount() > 0) {
      addHeading(main, UI_APP.say("library." + section));
      main.add(grid);
    }
  }

  private RowButton row(LibraryIndex.Item item, Glyph glyph) {
    return new RowButton(
        "course." + item.id(), glyph, item.title(), () -> actions.open(game, item));
  }
}
