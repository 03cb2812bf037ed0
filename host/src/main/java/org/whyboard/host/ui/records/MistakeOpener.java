package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.Action;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.BrokenRule;
import org.whyboard.host.marking.Marker;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.MarkingRow.Source;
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
import org.whyboard.host.review.Review;
import org.whyboard.host.task.Job;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Text;

/**
 * Puts a marked game on the board: with its review, or else at a move that breaks a rule, which it
 * tries to show why not.
 */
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
      String attempt,
      @Nullable Review review) {}

  private final JFrame frame;
  private final Session session;
  private final Games games;
  private final Documents documents;
  private final Notices notices;
  private final Consumer<Review> showReview;

  private @Nullable Target awaited;
  private Runnable back = () -> {};
  private Runnable withdrawNotice = () -> {};

  MistakeOpener(
      JFrame frame,
      Session session,
      Games games,
      Documents documents,
      Notices notices,
      Consumer<Review> showReview) {
    this.frame = frame;
    this.session = session;
    this.games = games;
    this.documents = documents;
    this.notices = notices;
    this.showReview = showReview;
  }

  /** Opens a game or an answer, and offers a way back to the list. */
  void open(Marking marking, Source source, @Nullable Review review, Runnable backToList) {
    open(job -> find(marking, source, Reading::worstProblem, review), backToList);
  }

  void openExample(Marking marking, BrokenRule rule, Runnable backToList) {
    open(job -> find(marking, rule.games().get(0).source(), rule.example()::in, null), backToList);
  }

  private void open(Job.Work<Target> finding, Runnable backToList) {
    back = backToList;
    Background.withProgress(
        frame,
        UI_RECORDS.text("mark.progress"),
        finding,
        target -> {
          awaited = target;
          if (target.untagged != null) {
            documents.open(target.untagged);
          } else {
            documents.open(target.file, target.index);
          }
        },
        failure -> {
          Dialogs.error(frame, failure);
          backToList.run();
        });
  }

  /** Reads the file again, since a pupil may have mended it. */
  private Target find(
      Marking marking,
      Source source,
      Function<Reading, @Nullable RecordProblem> which,
      @Nullable Review review) {
    RecordFile file = marking.reopen(source);
    Marker marker = marking.marker(games);
    Reading reading = marker.read(file.text(source.index()));
    GameRecord record = reading.require();
    RecordProblem problem = which.apply(reading);
    BadMove bad = problem == null ? null : problem.move();
    Node at = bad == null ? record.root().end() : bad.after();
    List<Integer> turns = at.path().stream().map(MistakeOpener::placeAmongSiblings).toList();
    String attempt = bad == null || bad.refusal() == null ? "" : bad.written();
    GameRecord untagged = marker.metUntagged() ? record : null;
    Review current = source.isOf(reading.text()) ? review : null;
    return new Target(file, source.index(), untagged, turns, attempt, current);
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
    List<Action> offers = new ArrayList<>();
    Runnable showMove = () -> showMove(target, record);
    if (target.review == null) {
      showMove.run();
    } else {
      showReview.accept(target.review);
      if (!target.attempt.isEmpty()) {
        offers.add(Act.of("marking.illegal", UI_RECORDS.text("mark.illegal"), showMove));
      }
    }
    offers.add(Act.of("marking.back", UI_RECORDS.text("mark.back"), back));
    Text showing = UI_RECORDS.text("mark.showing", target.file.name());
    withdrawNotice = notices.show(Notice.info(showing, offers.toArray(Action[]::new)));
  }

  private void showMove(Target target, GameRecord record) {
    Node node = record.root();
    for (int turn : target.turns) {
      if (turn >= node.children().size()) {
        return;
      }
      node = node.children().get(turn);
    }
    session.navigator().goTo(node);
    if (!target.attempt.isEmpty()) {
      session.input().attempt(record.referee().board().path(target.attempt));
    }
  }

  private boolean isOnBoard(Target target, GameRecord record) {
    RecordFile source = session.document().source();
    if (target.untagged != null || source == null) {
      return record.equals(target.untagged);
    }
    return session.document().index() == target.index && target.file.name().equals(source.name());
  }
}
