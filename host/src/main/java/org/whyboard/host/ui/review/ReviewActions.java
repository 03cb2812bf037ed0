package org.whyboard.host.ui.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.review.MistakePuzzles;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.ReviewNotes;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.rules.Game;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** What can be made of a review: puzzles, an annotated copy and a page. The game never changes. */
final class ReviewActions {
  final Act learn = act("learn", review -> learn(review, null)).icon(Glyph.PUZZLE);
  final Act copy = act("copy", this::copy).icon(Glyph.EDIT);
  final Act print;
  final Act back =
      Act.of("review.back", UI_REVIEW.text("action.back"), this::goBack).icon(Glyph.UNDO);

  private final JFrame frame;
  private final Session session;
  private final ReviewModel model;
  private final Documents documents;
  private @Nullable Background making;

  ReviewActions(
      JFrame frame,
      Session session,
      ReviewModel model,
      Documents documents,
      Consumer<List<Review>> printer) {
    this.frame = frame;
    this.session = session;
    this.model = model;
    this.documents = documents;
    print = act("print", review -> printer.accept(List.of(review))).icon(Glyph.PRINT);
  }

  void enable(Snapshot now) {
    Review review = now.presentation() == null ? model.usable() : null;
    learn.setEnabled(review != null && !MistakePuzzles.seats(review).isEmpty());
    copy.setEnabled(review != null && !review.verdicts().isEmpty());
    print.setEnabled(review != null);
    back.setEnabled(model.wayBack().origin() != null);
    if (review == null) {
      cancel();
    }
  }

  /** Returns the action that makes puzzles of one seat's mistakes. */
  Act learnFor(Seat seat, Text name) {
    return Act.of("review.learn." + seat.id(), name, () -> with(review -> learn(review, seat)));
  }

  private void learn(Review review, @Nullable Seat seat) {
    Text title = UI_REVIEW.text("action.learn");
    make(
        title,
        job -> {
          List<GameRecord> puzzles = MistakePuzzles.of(review, seat, job);
          return puzzles.isEmpty()
              ? Optional.<RecordFile>empty()
              : Optional.of(RecordFile.ofText(Language.say(title), RecordWriter.write(puzzles)));
        },
        made ->
            made.ifPresentOrElse(
                this::openPuzzles,
                () -> Dialogs.inform(frame, title, UI_REVIEW.text("learn.none"))));
  }

  private void openPuzzles(RecordFile puzzles) {
    model
        .wayBack()
        .plan(WayBack.Kind.PUZZLES, session.now(), open -> puzzles.equals(open.source()));
    documents.open(puzzles, 0);
  }

  private void copy(Review review) {
    make(
        UI_REVIEW.text("action.copy"),
        job -> ReviewNotes.copy(review),
        made -> openCopy(review, made));
  }

  /** It has a title of its own, so that saving it never suggests the name of the game's file. */
  private void openCopy(Review review, GameRecord record) {
    Document document =
        Document.named(UI_REVIEW.say("copy.title", session.document().title()), record);
    Verdict shown = requireNonNullElse(review.turningPoint(), review.verdicts().get(0));
    model.wayBack().plan(WayBack.Kind.COPY, session.now(), document::equals);
    documents.afterSaving(() -> session.open(document, twinIn(record, review.nodeOf(shown))));
  }

  private static Node twinIn(GameRecord copy, Node original) {
    Node twin = copy.root();
    for (Node played : original.path()) {
      twin = requireNonNullElse(twin.child(requireNonNull(played.move())), twin);
    }
    return twin;
  }

  private void goBack() {
    WayBack.Origin origin = model.wayBack().origin();
    if (origin != null) {
      documents.afterSaving(() -> session.open(origin.document(), origin.node().lastInTree()));
    }
  }

  private <T> void make(Text title, Job.Work<T> work, Consumer<T> done) {
    cancel();
    Game game = session.now().referee().game();
    making =
        Background.withProgress(frame, title, progress -> PluginExecutor.call(game, work), done);
  }

  void cancel() {
    if (making != null) {
      making.cancel();
      making = null;
    }
  }

  private Act act(String name, Consumer<Review> effect) {
    return Act.of("review." + name, UI_REVIEW.text("action." + name), () -> with(effect));
  }

  private void with(Consumer<Review> effect) {
    Optional.ofNullable(model.usable()).ifPresent(effect);
  }
}
