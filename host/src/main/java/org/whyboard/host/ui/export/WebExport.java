package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.export.Drawing;
import org.whyboard.host.export.WebPage;
import org.whyboard.host.page.PupilPage;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.export.ExportResult.Drawn;
import org.whyboard.host.ui.export.ExportResult.Note;
import org.whyboard.host.ui.export.ExportResult.Written;
import org.whyboard.host.ui.kit.Tone;

/** Makes a web page, and tells the teacher what pupils can do with it. */
final class WebExport {
  private WebExport() {}

  static ExportResult of(ExportOrder order, ExportInput from, Games games) throws IOException {
    if (order.positionOnly()) {
      WebPage page = WebPage.toPlay(from.referee(), from.position(), games);
      Drawn cover = new Drawn(Drawing.diagram(Scene.of(from.position()), Palette.LIGHT));
      return result(order, page, cover, "play");
    }
    List<GameRecord> records = order.records();
    GameRecord first = records.get(0);
    boolean lesson = PupilPage.isLesson(records);
    // A teacher who has looked through a lesson does not mean the pupils to skip its beginning.
    int ply = !lesson && first.equals(from.records().get(0)) ? from.ply() : 0;
    String use = lesson ? "lesson" : PupilPage.isOnlyABoard(records) ? "play" : "game";
    return result(order, WebPage.of(records, ply, games), ExportResult.cover(records, ply), use);
  }

  private static ExportResult result(ExportOrder order, WebPage page, Drawn cover, String use)
      throws IOException {
    List<Note> notes = new ArrayList<>();
    page.remarks().forEach(remark -> notes.add(new Note(remark, Tone.WARNING)));
    if (page.isPlayable()) {
      notes.add(note("web.can." + use));
      notes.add(note(order.scorm() ? "web.hand-in.zip" : "web.hand-in.html"));
    }
    notes.add(note(order.scorm() ? "web.give.zip" : "web.give.html"));
    return new Written(order.scorm() ? page.scorm() : page.html(), cover, notes);
  }

  private static Note note(String key) {
    return new Note(UI_EXPORT.text(key), Tone.TEXT);
  }
}
