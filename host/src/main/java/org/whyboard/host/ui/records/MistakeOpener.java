package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.charset.Charset;
import java.util.List;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordProblem.BadMove;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;

/** Puts a marked game on the board at its first mistake, and tries that move to show why not. */
final class MistakeOpener {
  /**
   * A game that is on its way to the board.
   *
   * @param turns which child to take at each move from the start, to reach the mistake
   * @param attempt the refused move as it was typed, or "" if no rule refused one
   */
  private record Target(
      RecordFile file,
      int index,
      @Nullable GameRecord untagged,
      List<Integer> turns,
      String attempt) {}

  private final JFrame frame;
  private final Session session;
  private final Games games;
  private final Documents documents;
  private final Notices notices;

  private @Nullable Target awaited;
  private Runnable back = () -> {};
  private Runnable withdrawNotice = () -> {};

  MistakeOpener(JFrame frame, Session session, Games games, Documents documents, Notices notices) {
    this.frame = frame;
    this.session = session;
    this.games = games;
    this.documents = documents;
    this.notices = notices;
  }

  /** Opens a game, and offers a way back to the list. */
  void open(
      MarkingRow verdict,
      @Nullable String gameId,
      @Nullable Charset encoding,
      Runnable backToList) {
    back = backToList;
    Background.withProgress(
        frame,
        UI_RECORDS.text("mark.progress"),
        progress -> find(verdict, gameId, encoding),
        target -> {
          awaited = target;
          if (target.untagged != null) {
            documents.open(target.untagged);
          } else {
            documents.open(target.file, target.index);
          }
        });
  }

  /** Reads the file again, since a pupil may have mended it. */
  private Target find(MarkingRow verdict, @Nullable String gameId, @Nullable Charset encoding) {
    RecordFile file = RecordFile.open(verdict.file(), encoding, done -> {});
    Marker marker = new Marker(games, gameId);
    Reading reading = marker.read(file.text(verdict.index()));
    GameRecord record = reading.require();
    RecordProblem problem = reading.worstProblem();
    BadMove bad = problem == null ? null : problem.move();
    Node at = bad == null ? record.root().end() : bad.after();
    List<Integer> turns = at.path().stream().map(MistakeOpener::placeAmongSiblings).toList();
    String attempt = bad == null || bad.refusal() == null ? "" : bad.written();
    return new Target(file, verdict.index(), marker.metUntagged() ? record : null, turns, attempt);
  }

  private static int placeAmongSiblings(Node node) {
    Node parent = node.parent();
    return parent == null ? 0 : parent.children().indexOf(node);
  }

  void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED) {
      opened(now.record());
    }
  }

  private void opened(GameRecord record) {
    Target target = awaited;
    awaited = null;
    withdrawNotice.run();
    if (target == null || !isOnBoard(target, record)) {
      return;
    }
    Node node = record.root();
    for (int turn : target.turns) {
      if (turn >= node.children().size()) {
        return;
      }
      node = node.children().get(turn);
    }
    session.navigator().goTo(node);
    Board board = record.referee().board();
    if (!target.attempt.isEmpty()) {
      List<Cell> path = board.path(target.attempt);
      session.input().attempt(path);
    }
    Act list = Act.of("marking.back", UI_RECORDS.text("mark.back"), back);
    withdrawNotice =
        notices.show(Notice.info(UI_RECORDS.text("mark.showing", target.file.name()), list));
  }

  private boolean isOnBoard(Target target, GameRecord record) {
    RecordFile source = session.document().source();
    if (target.untagged != null || source == null) {
      return record.equals(target.untagged);
    }
    return session.document().index() == target.index && target.file.name().equals(source.name());
  }
}
