package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.SidePanes;

/** Keeps a list in the side bar for as long as the open game comes from a file of many. */
final class CollectionBrowser {
  private static final String PANE = "collection";

  private final JFrame frame;
  private final Session session;
  private final Documents documents;
  private final SidePanes panes;

  private final Consumer<RecordFile> mark;
  private final Act show =
      Act.of("file.list-games", UI_RECORDS.text("list.action"), this::showOpen);
  private List<@Nullable Object> followed = List.of();
  private @Nullable RecordFile listed;
  private @Nullable CollectionPane pane;
  private @Nullable Background listing;

  CollectionBrowser(
      JFrame frame,
      Session session,
      Documents documents,
      SidePanes panes,
      Consumer<RecordFile> mark) {
    this.frame = frame;
    this.session = session;
    this.documents = documents;
    this.panes = panes;

    this.mark = mark;
    show.key("menu shift L").setEnabled(false);
  }

  Action action() {
    return show;
  }

  /** Lists the open game's file, if it has other games. */
  void showOpen() {
    RecordFile file = collection();
    show.setEnabled(file != null);
    if (file != null) {
      list(file, games -> showPane(file, games).focusSearch());
    }
  }

  void browse(RecordFile file) {
    list(file, games -> showPane(file, games));
  }

  private void list(RecordFile file, Consumer<List<Listing>> then) {
    cancel();
    listed = file;
    listing =
        Background.withProgress(
            frame,
            UI_RECORDS.text("list.progress", file.name()),
            progress -> Listing.all(file, progress),
            then);
  }

  private CollectionPane showPane(RecordFile file, List<Listing> games) {
    Act markAll = Act.of("collection.mark", UI_RECORDS.text("list.check"), this::markAll);
    markAll.icon(Glyph.CHECK).setEnabled(file.path() != null);
    Act close = Act.of("collection.close", UI_RECORDS.text("list.close"), this::close);
    CollectionPane made =
        new CollectionPane(file.name(), games, this::open, markAll, close.icon(Glyph.CLOSE));
    pane = made;
    panes.show(PANE, UI_RECORDS.text("list.title"), made.component());
    made.setCurrent(isListed(collection()) ? session.document().index() : -1);
    return made;
  }

  private void markAll() {
    if (listed != null) {
      mark.accept(listed);
    }
  }

  private void open(int index) {
    if (listed != null) {
      documents.open(listed, index);
    }
  }

  /** Follows the session to another record, and to the file that it has been saved in. */
  void follow(Snapshot now) {
    RecordFile file = collection();
    List<@Nullable Object> latest = Arrays.asList(now.document(), file);
    if (latest.equals(followed)) {
      return;
    }
    boolean saved = followed.contains(now.document());
    followed = latest;
    CollectionPane current = pane;
    show.setEnabled(file != null);
    if (file == null || !(saved || isListed(file))) {
      close();
    } else if (current != null) {
      current.setCurrent(now.document().index());
      if (!isListed(file)) {
        browse(file); // It has been saved under another name.
      } else if (!file.equals(listed)) {
        list(file, current::replace);
      }
    }
  }

  /** A save gives a new version of the same file. */
  private boolean isListed(@Nullable RecordFile file) {
    if (file == null || listed == null) {
      return false;
    }
    Path path = file.path();
    return file.equals(listed) || (path != null && path.equals(listed.path()));
  }

  /** Returns the open game's file if that has other games, or else null. */
  private @Nullable RecordFile collection() {
    Snapshot now = session.snapshot();
    return now == null || now.document().isWhole() ? null : now.document().source();
  }

  private void close() {
    cancel();
    if (pane != null) {
      panes.remove(PANE);
    }
    listed = null;
    pane = null;
  }

  void cancel() {
    if (listing != null) {
      listing.cancel();
    }
  }
}
