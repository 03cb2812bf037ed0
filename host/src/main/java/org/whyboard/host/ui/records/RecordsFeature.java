package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.HandInFormat;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.review.Review;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.host.ui.shell.SidePanes;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/** The list of a file's games, and marking a class's games. */
public final class RecordsFeature implements Feature {
  private final MistakeOpener opener;
  private final CollectionBrowser browser;
  private final Supplier<MarkingWindow> newMarking;

  /** Most lessons mark nothing, so it is built when it is first needed. */
  private @Nullable MarkingWindow marking;

  public RecordsFeature(
      JFrame frame,
      Session session,
      Games games,
      Documents documents,
      SidePanes panes,
      Notices notices,
      BiConsumer<Referee, Reason> showRule,
      Consumer<Review> showReview,
      Consumer<List<Review>> printPages) {
    opener = new MistakeOpener(frame, session, games, documents, notices, showReview);
    browser = new CollectionBrowser(frame, session, documents, panes, file -> marking().mark(file));
    newMarking = () -> new MarkingWindow(frame, session, games, opener, showRule, printPages);
  }

  @Override
  public void addActions(ActionRegistry actions) {
    actions.add(Menu.FILE, browser.action());
    actions.add(
        Menu.TEACH,
        Act.of("teach.mark", UI_RECORDS.text("mark.action"), () -> marking().show())
            .key("menu shift M"));
    browser.showOpen();
  }

  /** Lists a file of many games. A pupil's hand-in also joins those that are being marked. */
  public void browse(RecordFile file) {
    browser.browse(file);
    Path path = file.path();
    if (path != null && HandInFormat.isCover(file.tags(0))) {
      marking().add(List.of(path));
    }
  }

  public void mark(List<Path> files) {
    marking().mark(files);
  }

  private MarkingWindow marking() {
    if (marking == null) {
      marking = newMarking.get();
    }
    return marking;
  }

  @Override
  public void follow(Snapshot now) {
    browser.follow(now);
    opener.follow(now);
  }

  @Override
  public void dispose() {
    browser.cancel();
    if (marking != null) {
      marking.dispose();
    }
  }
}
