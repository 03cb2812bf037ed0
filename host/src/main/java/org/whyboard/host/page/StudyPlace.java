package org.whyboard.host.page;

import java.util.List;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

/**
 * Where a pupil is in a lesson or a game, in a form that outlasts the page.
 *
 * @param ply the move of the chapter's main line
 * @param asked whether a question was waiting there
 */
record StudyPlace(int chapter, int ply, boolean asked) {
  static StudyPlace of(List<GameRecord> records, Node node, boolean asked) {
    return new StudyPlace(records.indexOf(node.record()), node.mainLineAncestor().ply(), asked);
  }

  /** Returns its node, or the nearest that the records have. */
  Node in(List<GameRecord> records) {
    GameRecord record = records.get(Math.max(0, Math.min(chapter, records.size() - 1)));
    return record.at(Math.max(0, Math.min(ply, record.mainLine().size())));
  }

  /** Returns how much of the records lies before it, from 0 to 100. */
  int percent(List<GameRecord> records) {
    int plies = records.get(chapter).root().end().ply();
    return (100 * chapter + (plies == 0 ? 0 : 100 * Math.min(ply, plies) / plies)) / records.size();
  }
}
