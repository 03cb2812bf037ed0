package org.whyboard.host.ui.app;

import java.nio.file.Path;
import java.util.List;
import javax.swing.JFrame;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.ui.compare.CompareFeature;
import org.whyboard.host.ui.computer.ComputerFeature;
import org.whyboard.host.ui.editor.EditorFeature;
import org.whyboard.host.ui.export.ExportFeature;
import org.whyboard.host.ui.lesson.LessonFeature;
import org.whyboard.host.ui.plugins.PluginsFeature;
import org.whyboard.host.ui.present.PresentFeature;
import org.whyboard.host.ui.records.RecordsFeature;
import org.whyboard.host.ui.review.ReviewFeature;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.host.ui.shell.SidePanes;

/** Makes every feature and joins them: the one place that knows them all. */
final class Features {
  final Opener opener;
  final PluginsFeature plugins;
  final ReviewFeature review;
  private final RecordsFeature records;
  private final EncodingNotice encoding;

  /** In the order of their entries in the menus. */
  private final List<Feature> all;

  Features(App app, AppWindow window) {
    JFrame frame = window.frame;
    Session session = app.session;
    Games games = app.games;
    Preferences preferences = app.preferences;
    Notices notices = window.notices;
    SidePanes panes = window.sideBar;
    opener = new Opener(app, window, this::browse, this::installFromCatalogue);
    encoding = new EncodingNotice(window, opener);
    plugins = new PluginsFeature(frame, session, games, opener, notices);
    ExportFeature export = new ExportFeature(frame, session, games, preferences, notices);
    ComputerFeature computer =
        new ComputerFeature(frame, session, games, panes, notices, preferences, app.opponent);
    review =
        new ReviewFeature(
            frame,
            session,
            app.review,
            opener,
            panes,
            notices,
            export::printReviews,
            window.saver::save);
    window.centre.setStrips(computer.strip(), review.strip());
    records =
        new RecordsFeature(
            frame,
            session,
            games,
            opener,
            panes,
            notices,
            window.rules::show,
            review::show,
            export::printReviews);
    EditorFeature editor = new EditorFeature(frame, session, games, app.dataFolder, opener);
    all =
        List.of(
            export,
            editor,
            new CompareFeature(frame, session, games, notices, plugins::manage),
            plugins,
            computer,
            review,
            new PresentFeature(
                frame, session, preferences, notices, window::cover, () -> app.displays.get()),
            new LessonFeature(
                frame, session, games, opener, panes, notices, neighbours(window, export, editor)),
            records);
  }

  private static LessonFeature.Neighbours neighbours(
      AppWindow window, ExportFeature export, EditorFeature editor) {
    return new LessonFeature.Neighbours(
        referee -> window.rules.show(referee, null),
        export::print,
        export::printPlan,
        export::setHomework,
        editor::changeChapter,
        window.saver::saveAs);
  }

  private void browse(RecordFile file) {
    records.browse(file);
  }

  private void installFromCatalogue(String id, Runnable then) {
    plugins.installFromCatalogue(id, then);
  }

  /** Takes files that were chosen or dropped: plugins are installed, and several records marked. */
  void open(List<Path> files) {
    files.stream().filter(PluginArchive::hasPluginSuffix).forEach(plugins::install);
    List<Path> others =
        files.stream().filter(file -> !PluginArchive.hasPluginSuffix(file)).toList();
    if (others.size() == 1) {
      opener.open(others.get(0));
    } else if (!others.isEmpty()) {
      records.mark(others);
    }
  }

  void addActions(ActionRegistry actions) {
    all.forEach(feature -> feature.addActions(actions));
  }

  void follow(Snapshot now) {
    opener.follow(now);
    encoding.follow(now);
    all.forEach(feature -> feature.follow(now));
  }

  void dispose() {
    opener.cancel();
    all.forEach(Feature::dispose);
  }
}
