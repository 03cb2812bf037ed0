package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.util.List;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;

/**
 * Carries the open game over to its plugin's new version. Until then it goes on under the rules
 * that it started with.
 */
record RulesUpdater(Session session, Games games, Notices notices, String pluginName) {

  /** An author who reloads wants the new rules at once. A teacher who updates gets the choice. */
  void offer(boolean atOnce) {
    if (atOnce) {
      replay(false);
    } else {
      Act use = Act.of("plugins.replay", UI_PLUGINS.text("replay"), () -> replay(false));
      notices.show(Notice.info(UI_PLUGINS.text("replay.offer", pluginName), use));
    }
  }

  private void replay(boolean evenIfShortened) {
    Snapshot before = session.snapshot();
    if (before == null) {
      return;
    }
    List<GameRecord> copies = before.document().copies();
    Background.run(
        () -> reread(copies),
        readings -> adopt(before, readings, evenIfShortened),
        failure ->
            notices.show(
                Notice.warning(
                    UI_PLUGINS.text("replay.failed", pluginName, Dialogs.describe(failure)))));
  }

  private List<Reading> reread(List<GameRecord> records) {
    RecordReader reader = new RecordReader(games);
    List<Reading> readings =
        records.stream().map(record -> reader.read(RecordWriter.write(record)).get(0)).toList();
    readings.forEach(Reading::require);
    return readings;
  }

  private void adopt(Snapshot before, List<Reading> readings, boolean evenIfShortened) {
    Snapshot now = session.snapshot();
    if (now == null || !now.document().equals(before.document())) {
      return;
    }
    List<RecordProblem> problems =
        readings.stream().flatMap(reading -> reading.problems().stream()).toList();
    if (now.revision() != before.revision()) {
      replay(evenIfShortened); // A move was made meanwhile.
    } else if (evenIfShortened || problems.isEmpty()) {
      session.replace(readings.stream().map(Reading::require).toList());
      notices.show(Notice.done(UI_PLUGINS.text("replay.done", pluginName)));
    } else {
      Act anyway = Act.of("plugins.replay", UI_PLUGINS.text("replay.anyway"), () -> replay(true));
      notices.show(
          Notice.warning(
              UI_PLUGINS.text("replay.differs", pluginName, problems.get(0).text()), anyway));
    }
  }
}
