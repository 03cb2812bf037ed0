package org.whyboard.host.ui.export;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.Moment;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Step;

/**
 * What was open when an export began. It holds copies, so other threads may work on it while the
 * game goes on.
 *
 * @param ply where a web page opens
 * @param move the name of the move whose steps these are
 */
record ExportInput(
    String title,
    @Nullable RecordFile source,
    List<GameRecord> records,
    int ply,
    Referee referee,
    Scene scene,
    String move,
    List<Step> steps) {

  boolean isFrom(Path file) {
    return source != null && source.isAt(file);
  }

  static ExportInput of(Snapshot now) {
    List<GameRecord> records = now.document().records();
    boolean inFirst = records.get(0).equals(now.record());
    Move last = now.state().lastMove();
    return new ExportInput(
        now.document().title(),
        now.document().source(),
        now.document().copies(),
        inFirst ? now.node().mainLineAncestor().ply() : 0,
        now.referee(),
        Scenes.of(now),
        now.preview() == null || last == null ? Moment.label(now.node()) : last.toString(),
        now.steps());
  }
}
