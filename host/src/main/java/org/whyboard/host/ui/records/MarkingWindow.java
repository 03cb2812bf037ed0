package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.awt.datatransfer.StringSelection;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.FileDrop;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.records.MarkingRow.Grade;
import org.whyboard.host.ui.shell.EncodingDialog;

/**
 * Marks a class's typed-in games. It keeps its list while the teacher looks at one on the board.
 */
final class MarkingWindow {
  private record Marked(
      List<MarkingRow> verdicts,
      boolean metUntagged,
      Map<Path, EncodingNote> notes,
      List<InstalledGame> games,
      @Nullable String as) {}

  private final Session session;
  private final Games games;

  private final MistakeOpener opener;
  private final Set<Path> files = new LinkedHashSet<>();
  private final Map<Path, Charset> encodings = new HashMap<>();
  private final MarkingTable table = new MarkingTable();
  private final PlainText summary = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final PlainText detail = new PlainText("");
  private final JCheckBox onlyFaulty = new JCheckBox(UI_RECORDS.say("mark.only-faulty"));
  private final JPanel gameRow = new JPanel(new MigLayout("insets 0"));
  private final PlainText encoding = Forms.hint("");
  private final JPanel encodingRow = new JPanel(new MigLayout("insets 0, fillx", "[grow, fill][]"));
  private final StandardDialog dialog;
  private final List<JButton> needFiles = new ArrayList<>();
  private final JButton open;
  private List<MarkingRow> verdicts = List.of();
  private Map<Path, EncodingNote> notes = Map.of();
  private @Nullable String gameId;
  private @Nullable Background checking;

  MarkingWindow(JFrame frame, Session session, Games games, MistakeOpener opener) {
    this.session = session;
    this.games = games;

    this.opener = opener;
    dialog = new StandardDialog(frame, "marking", UI_RECORDS.text("mark.title"), content());
    dialog.button("marking.add", UI_RECORDS.text("mark.add"), this::chooseFiles);
    needFiles.add(
        dialog.button("marking.clear", UI_RECORDS.text("mark.clear"), () -> mark(List.of())));
    needFiles.add(dialog.button("marking.again", UI_RECORDS.text("mark.again"), this::check));
    needFiles.add(dialog.button("marking.copy", UI_RECORDS.text("mark.copy"), this::copy));
    dialog.closeButton();
    open = dialog.mainButton("marking.open", UI_RECORDS.text("mark.open"), this::openSelected);
    dialog.window().setTransferHandler(new FileDrop(this::add));
    table.component().setTransferHandler(new FileDrop(this::add));
    listen(table.component());
    showVerdicts();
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
    files.clear();
    encodings.clear();
    add(chosen);
  }

  /** Starts a new list with the games of an open file, in the encoding that it was read in. */
  void mark(RecordFile file) {
    Path path = Objects.requireNonNull(file.path());
    EncodingNote note = file.encodingNote();
    files.clear();
    encodings.clear();
    if (note != null) {
      encodings.put(path, note.charset());
    }
    add(List.of(path));
  }

  void dispose() {
    if (checking != null) {
      checking.cancel();
    }
    dialog.close();
  }

  private JComponent content() {
    JPanel panel = new JPanel(new MigLayout("insets 16 20 8 20, fill, wrap, hidemode 3, gapy 8"));
    summary.setName("marking.summary");
    detail.setName("marking.detail");
    onlyFaulty.setName("marking.only-faulty");
    panel.add(summary, "growx");
    panel.add(gameRow);
    panel.add(onlyFaulty);
    panel.add(new JScrollPane(table.component()), "grow, push, w 200:820:, h 100:300:");
    panel.add(detail, "growx, hmin max(pref, 54)");
    encoding.setName("marking.encoding");
    encodingRow.add(encoding);
    encodingRow.add(
        Buttons.of(Act.of("marking.encoding", EncodingDialog.offer(), this::chooseEncoding)));
    panel.add(encodingRow, "growx, hidemode 2");
    return panel;
  }

  private void listen(JTable rows) {
    onlyFaulty.addActionListener(event -> showVerdicts());
    rows.getSelectionModel().addListSelectionListener(event -> showSelected());
    rows.registerKeyboardAction(
        event -> openSelected(), Act.stroke("ENTER"), JComponent.WHEN_FOCUSED);
    rows.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2 && rows.rowAtPoint(event.getPoint()) >= 0) {
              openSelected();
            }
          }
        });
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

  private void add(List<Path> chosen) {
    chosen.stream().map(Path::toAbsolutePath).sorted().forEach(files::add);
    show();
    check();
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
    Snapshot board = session.snapshot();
    checking =
        Background.withProgress(
            dialog.window(),
            UI_RECORDS.text("mark.progress"),
            progress -> {
              List<InstalledGame> installed = games.all();
              String as = chosen != null ? chosen : idOnBoard(installed, board);
              Marker marker = new Marker(games, as);
              List<MarkingRow> rows = marker.mark(all, charsets, progress);
              return new Marked(rows, marker.metUntagged(), marker.encodingNotes(), installed, as);
            },
            marked -> {
              arrive(marked);
              then.run();
            });
  }

  private static @Nullable String idOnBoard(List<InstalledGame> games, @Nullable Snapshot board) {
    return games.stream()
        .filter(game -> board == null || game.game().equals(board.referee().game()))
        .map(InstalledGame::id)
        .findFirst()
        .orElse(null);
  }

  private void arrive(Marked marked) {
    verdicts = marked.verdicts;
    notes = marked.notes;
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
    showVerdicts();
  }

  private void takeAs(InstalledGame game) {
    gameId = game.id();
    check();
  }

  private void showVerdicts() {
    summary.setText(
        verdicts.isEmpty() ? UI_RECORDS.say("mark.empty") : MarkingRow.summary(verdicts));
    gameRow.setVisible(gameRow.getComponentCount() > 0);
    gameRow.revalidate();
    onlyFaulty.setVisible(!verdicts.isEmpty());
    needFiles.forEach(button -> button.setEnabled(!verdicts.isEmpty()));
    table.show(verdicts, notes, onlyFaulty.isSelected());
    showSelected();
  }

  private void showSelected() {
    MarkingRow verdict = table.selected();
    detail.setText(verdict == null ? "" : verdict.detail());
    open.setEnabled(verdict != null && verdict.grade() != Grade.UNREADABLE);
    EncodingNote note = verdict == null ? null : notes.get(verdict.file());
    encoding.setText(
        verdict == null || note == null ? "" : Language.say(note.text(verdict.fileName())));
    encodingRow.setVisible(note != null);
  }

  private void chooseEncoding() {
    MarkingRow verdict = Objects.requireNonNull(table.selected());
    EncodingNote note = Objects.requireNonNull(notes.get(verdict.file()));
    Charset chosen = EncodingDialog.askToRead(dialog.window(), verdict.fileName(), note);
    if (chosen != null) {
      encodings.put(verdict.file(), chosen);
      check(() -> table.select(verdict.file()));
    }
  }

  private void copy() {
    StringSelection text = new StringSelection(table.asText());
    try {
      dialog.window().getToolkit().getSystemClipboard().setContents(text, text);
    } catch (IllegalStateException busy) {
      Dialogs.error(dialog.window(), UI_RECORDS.text("mark.copy"), UI_RECORDS.text("mark.busy"));
    }
  }

  /** On a projector the window would hide the board, so it steps aside. */
  private void openSelected() {
    MarkingRow verdict = table.selected();
    if (verdict != null && verdict.grade() != Grade.UNREADABLE) {
      dialog.window().setVisible(false);
      opener.open(verdict, gameId, encodings.get(verdict.file()), this::show);
    }
  }
}
