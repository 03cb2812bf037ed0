package org.whyboard.host.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.Moment;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.review.Review;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * What was open when an export began. It holds copies, so other threads may work on it while the
 * game goes on.
 *
 * @param open the index of the record that is on the board
 * @param ply where the web page of a game opens
 * @param move the name of the move whose steps these are
 * @param reviews if there are any, they are all that can be exported
 */
record ExportInput(
    String title,
    @Nullable RecordFile source,
    List<GameRecord> records,
    int open,
    int ply,
    Referee referee,
    Position position,
    Scene scene,
    String move,
    List<Step> steps,
    List<Review> reviews) {

  List<ExportKind> kinds() {
    return Stream.of(ExportKind.values())
        .filter(kind -> (kind == ExportKind.REVIEW) != reviews.isEmpty())
        .toList();
  }

  boolean isFrom(Path file) {
    return source != null && source.original().isAt(file);
  }

  static ExportInput of(Snapshot now) {
    List<GameRecord> records = now.document().records();
    boolean inFirst = records.get(0).equals(now.record());
    Move last = now.state().lastMove();
    return new ExportInput(
        now.document().title(),
        now.document().source(),
        now.document().copies(),
        Math.max(0, records.indexOf(now.record())),
        inFirst ? now.node().mainLineAncestor().ply() : 0,
        now.referee(),
        now.state().position(),
        Scenes.of(now),
        now.preview() == null || last == null ? Moment.label(now.node()) : last.toString(),
        now.steps(),
        List.of());
  }

  static ExportInput of(String title, List<Review> reviews) {
    State start = reviews.get(0).record().start();
    return new ExportInput(
        title,
        null,
        List.of(),
        0,
        0,
        start.referee(),
        start.position(),
        Scene.of(start.position()),
        "",
        List.of(),
        reviews);
  }
}
