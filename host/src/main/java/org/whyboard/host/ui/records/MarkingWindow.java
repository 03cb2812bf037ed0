package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.BrokenRule;
import org.whyboard.host.marking.ClassReview;
import org.whyboard.host.marking.LikeliestGame;
import org.whyboard.host.marking.Marker;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.MarkingRow;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.review.Review;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.Spreadsheet;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.FileDrop;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.EncodingDialog;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/**
 * Marks a class's hand-ins and games. It keeps its list while the teacher looks at one on the
 * board.
 */
final class MarkingWindow {
  private record Marked(
      Marking marking, boolean metUntagged, List<InstalledGame> games, @Nullable String as) {}

  private final Session session;
  private final Games games;
  private final MistakeOpener opener;
  private final Set<Path> files = new LinkedHashSet<>();
  private final Map<Path, Charset> encodings = new HashMap<>();
  private final ClassReview reviews;
  private final MarkingTabs lists;
  private final ClassReviewBar reviewBar;
  private final PlainText summary = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final JPanel gameRow = new JPanel(new MigLayout("insets 0"));
  private final PlainText encoding = Forms.hint("");
  private final JPanel encodingRow = new JPanel(new MigLayout("insets 0, fillx", "[grow, fill][]"));
  private final StandardDialog dialog;
  private final List<JButton> needFiles = new ArrayList<>();
  private final JButton open;
  private Marking marking = Marking.NONE;
  private @Nullable String gameId;
  private @Nullable String chosenByHand;
  private @Nullable Background checking;

  MarkingWindow(
      JFrame frame,
      Session session,
      Games games,
      MistakeOpener opener,
      BiConsumer<Referee, Reason> showRule,
      Consumer<List<Review>> printPages) {
    this.session = session;
    this.games = games;
    this.opener = opener;
    reviews = new ClassReview(games);
    lists = new MarkingTabs(reviews, showRule, this::showSelected, this::openSelected);
    reviewBar = new ClassReviewBar(reviews, printPages, lists::showReviews, this::tell);
    dialog = new StandardDialog(frame, "marking", UI_RECORDS.text("mark.title"), content());
    dialog.button("marking.add", UI_RECORDS.text("mark.add"), this::chooseFiles);
    needFiles.add(
        dialog.button("marking.clear", UI_RECORDS.text("mark.clear"), () -> mark(List.of())));
    needFiles.add(dialog.button("marking.again", UI_RECORDS.text("mark.again"), this::check));
    needFiles.add(dialog.button("marking.copy", UI_RECORDS.text("mark.copy"), this::copy));
    needFiles.add(dialog.button("marking.save", UI_RECORDS.text("mark.save"), this::save));
    dialog.closeButton();
    open = dialog.mainButton("marking.open", UI_RECORDS.text("mark.open"), this::openSelected);
    dialog.onClosed(reviewBar::stop);
    dialog.window().setTransferHandler(new FileDrop(this::add));
    lists.acceptDrops(new FileDrop(this::add));
    showMarking();
  }

  /** Shows the window with the list as it was left. */
  void show() {
    if (dialog.window().isDisplayable()) {
      dialog.window().setVisible(true);
      dialog.window().toFront();
    } else {
      dialog.show();
    }
  }

  /** Starts a new list. */
  void mark(List<Path> chosen) {
    clear();
    add(chosen);
  }

  /** Starts a new list with the games of an open file, in the encoding that it was read in. */
  void mark(RecordFile file) {
    Path path = Objects.requireNonNull(file.path());
    EncodingNote note = file.encodingNote();
    clear();
    if (note != null) {
      encodings.put(path, note.charset());
    }
    add(List.of(path));
  }

  private void clear() {
    reviewBar.stop();
    files.clear();
    encodings.clear();
  }

  void dispose() {
    reviewBar.stop();
    if (checking != null) {
      checking.cancel();
    }
    dialog.close();
  }

  private JComponent content() {
    JPanel panel = new JPanel(new MigLayout("insets 16 20 8 20, fill, wrap, hidemode 3, gapy 8"));
    summary.setName("marking.summary");
    panel.add(summary, "growx");
    panel.add(gameRow);
    panel.add(reviewBar.component(), "growx, wmin 0");
    panel.add(lists.component(), "grow, push, wmin 0");
    encoding.setName("marking.encoding");
    encodingRow.add(encoding);
    encodingRow.add(
        Buttons.of(Act.of("marking.encoding", EncodingDialog.offer(), this::chooseEncoding)));
    panel.add(encodingRow, "growx, hidemode 2");
    return panel;
  }

  private void chooseFiles() {
    List<Path> chosen =
        FileDialogs.openMany(
            dialog.window(),
            UI_RECORDS.text("mark.choose"),
            UI_RECORDS.text("mark.kind"),
            RecordFile.extensions());
    if (!chosen.isEmpty()) {
      add(chosen);
    }
  }

  /** Adds files to the list. */
  void add(List<Path> chosen) {
    List<Path> added = chosen.stream().map(Path::toAbsolutePath).sorted().toList();
    boolean late = added.size() == 1 && !marking.lessons().isEmpty();
    files.addAll(added);
    show();
    check(late ? () -> lists.select(added.get(0)) : () -> {});
  }

  private void check() {
    check(() -> {});
  }

  private void check(Runnable then) {
    if (checking != null) {
      checking.cancel();
    }
    List<Path> all = List.copyOf(files);
    Map<Path, Charset> charsets = Map.copyOf(encodings);
    String chosen = gameId;
    boolean told = chosen != null && chosen.equals(chosenByHand);
    Snapshot board = session.snapshot();
    String expected = chosen != null || board == null ? chosen : board.referee().gameId();
    checking =
        Background.withProgress(
            dialog.window(),
            UI_RECORDS.text("mark.progress"),
            progress -> {
              String as = told ? chosen : LikeliestGame.of(List.of(), games, expected);
              Marker marker = new Marker(games, as);
              Marking marked = marker.mark(all, charsets, progress);
              String likeliest = told ? as : LikeliestGame.of(marker.untold(), games, as);
              if (!Objects.equals(likeliest, as)) {
                marked = new Marker(games, likeliest).mark(all, charsets, progress);
              }
              return new Marked(marked, marker.metUntagged(), games.all(), likeliest);
            },
            marked -> {
              arrive(marked);
              then.run();
            });
  }

  private void arrive(Marked marked) {
    boolean firstAnswers = marking.lessons().isEmpty() && !marked.marking.lessons().isEmpty();
    marking = marked.marking;
    gameId = marked.metUntagged ? marked.as : null;
    gameRow.removeAll();
    for (InstalledGame game : marked.games) {
      if (game.id().equals(gameId)) {
        Forms.row(
            gameRow,
            UI_RECORDS.say("mark.untagged"),
            ComboItem.box(
                "marking.game", marked.games, g -> Language.say(g.name()), game, this::takeAs));
      }
    }
    showMarking();
    if (firstAnswers) {
      dialog.fit();
    }
  }

  private void takeAs(InstalledGame game) {
    gameId = game.id();
    chosenByHand = gameId;
    check();
  }

  private void showMarking() {
    boolean empty = marking.isEmpty();
    summary.setText(empty ? UI_RECORDS.say("mark.empty") : marking.summary());
    gameRow.setVisible(gameRow.getComponentCount() > 0);
    gameRow.revalidate();
    needFiles.forEach(button -> button.setEnabled(!empty));
    reviewBar.show(marking);
    lists.show(marking);
  }

  private void showSelected() {
    MarkingRow row = lists.game();
    boolean game = row != null && row.grade() != Grade.UNREADABLE;
    open.setEnabled(game || lists.rule() != null || lists.answer() != null);
    Path file = lists.file();
    EncodingNote note = file == null ? null : marking.note(file);
    encoding.setText(file == null || note == null ? "" : Language.say(note.text(nameOf(file))));
    encodingRow.setVisible(note != null);
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void chooseEncoding() {
    Path file = Objects.requireNonNull(lists.file());
    EncodingNote note = Objects.requireNonNull(marking.note(file));
    Charset chosen = EncodingDialog.askToRead(dialog.window(), nameOf(file), note);
    if (chosen != null) {
      encodings.put(file, chosen);
      check(() -> lists.select(file));
    }
  }

  private void copy() {
    Clipboards.copy(dialog.window(), lists.sheet().tabbed());
  }

  private void save() {
    Text title = UI_RECORDS.text("mark.save.title");
    Text kind = UI_RECORDS.text("mark.save.kind");
    String name = UI_RECORDS.say("mark.save.name");
    // Pupils hand in spreadsheets too.
    Path file = FileDialogs.save(dialog.window(), title, kind, name, "csv", marking::isFrom);
    if (file != null) {
      Spreadsheet sheet = lists.sheet();
      Background.withProgress(
          dialog.window(),
          title,
          job -> {
            sheet.save(file);
            return UI_RECORDS.say("mark.saved", file.getFileName());
          },
          this::tell);
    }
  }

  private void tell(String news) {
    summary.setText(marking.summary() + " " + news);
  }

  /** On a projector the window would hide the board, so it steps aside. A review goes on. */
  private void openSelected() {
    MarkingRow row = lists.game();
    BrokenRule rule = lists.rule();
    Source answer = lists.answer();
    if (answer != null) {
      dialog.window().setVisible(false);
      opener.open(marking, answer, null, this::show);
    } else if (rule != null) {
      dialog.window().setVisible(false);
      opener.openExample(marking, rule, this::show);
    } else if (row != null && row.grade() != Grade.UNREADABLE) {
      dialog.window().setVisible(false);
      opener.open(marking, row.source(), reviews.reviewOf(row), this::show);
    }
  }
}
