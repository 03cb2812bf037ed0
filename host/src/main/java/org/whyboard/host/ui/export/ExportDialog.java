package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.awt.BorderLayout;
import java.awt.print.PrinterJob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.Paper;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** The export dialog. It stays open after saving, since a worksheet is followed by its key. */
final class ExportDialog {
  private record Ready(ExportResult result, ExportResult.Page page, List<Text> problems) {}

  private final Games games;
  private final ExportInput material;
  private final ExportForm form;
  private final PageView view = new PageView();
  private final JPanel notes =
      new JPanel(new MigLayout("insets 10 0 0 0, wrap, gapy 6", "[0:0,grow,fill]"));
  private final PlainLabel pageNumber = new PlainLabel("");
  private final PlainText status = new PlainText("").styled(TextStyle.BODY, Tone.SUCCESS);
  private final PlainText warning = new PlainText("").styled(TextStyle.BODY, Tone.DANGER);
  private final AbstractButton previous = pager("page.previous", Glyph.PREVIOUS, -1);
  private final AbstractButton next = pager("page.next", Glyph.NEXT, 1);
  private final StandardDialog dialog;
  private final JButton copy;
  private final JButton print;
  private final JButton save;
  private @Nullable Background work;
  private @Nullable Ready ready;

  ExportDialog(
      JFrame frame,
      Preferences preferences,
      Games games,
      ExportInput material,
      ExportKind product) {
    this.games = games;
    this.material = material;
    form = new ExportForm(preferences, material, product, this::refresh);
    String side =
        String.format(Locale.ROOT, "%dpx:%dpx:%2$dpx", 20 * TextStyle.em(), 23 * TextStyle.em());
    JPanel body =
        new JPanel(
            new MigLayout(
                "insets 16 20 8 20, gapx 20, fill", "[" + side + ",fill][grow]", "[grow][]"));
    body.add(form.component(), "growy");
    JPanel preview = new JPanel(new BorderLayout());
    preview.add(view);
    preview.add(notes, BorderLayout.SOUTH);
    notes.setName("export.notes");
    body.add(preview, "grow, hmin 0, wmin 0, wrap");
    body.add(status, "wmin 0");
    body.add(previous, "split 3, alignx center");
    body.add(pageNumber);
    body.add(next, "wrap");
    body.add(warning, "span, growx, wmin 0, hidemode 3");
    warning.setName("export.problems");
    warning.setVisible(false);
    pageNumber.setName("export.page");
    dialog = new StandardDialog(frame, "export", UI_EXPORT.text("title"), body);
    copy = dialog.button("export.copy", UI_EXPORT.text("copy"), () -> whenReady(this::copy));
    print = dialog.button("export.print", UI_EXPORT.text("print"), () -> whenReady(this::print));
    save = dialog.mainButton("export.save", UI_EXPORT.text("save"), () -> whenReady(this::save));
    dialog.button("close", UI_EXPORT.text("close"), dialog::close);
    dialog.onClosed(this::cancel);
  }

  void show() {
    refresh();
    dialog.showModal();
  }

  private AbstractButton pager(String id, Glyph glyph, int by) {
    Runnable turn =
        () ->
            whenReady(
                now ->
                    load(
                        () ->
                            new Ready(
                                now.result, now.result.page(now.page.index() + by), now.problems)));
    return Buttons.flat(Act.of(id, UI_EXPORT.text(id), turn).icon(glyph), false);
  }

  private void refresh() {
    ExportOrder order = form.order();
    present(null);
    view.showMessage(UI_EXPORT.text("working"));
    status.setText("");
    load(
        () -> {
          List<Text> problems = new ArrayList<>();
          ExportResult result = ExportResult.of(order, material, games, problems::add);
          return new Ready(result, result.page(0), problems);
        });
  }

  private void load(Callable<Ready> making) {
    cancel();
    work =
        Background.run(
            making, this::present, failure -> view.showMessage(Dialogs.describe(failure)));
  }

  private void cancel() {
    if (work != null) {
      work.cancel();
    }
  }

  private void present(@Nullable Ready now) {
    ready = now;
    ExportKind product = form.product();
    warning.setVisible(now != null && !now.problems.isEmpty());
    save.setEnabled(now != null);
    copy.setEnabled(now != null && product.isPicture());
    print.setEnabled(now != null && (product.isPicture() || product.isPdf()));
    previous.setEnabled(now != null && now.page.index() > 0);
    next.setEnabled(now != null && now.page.index() + 1 < now.page.count());
    showNotes(now == null ? List.of() : now.result.notes());
    Stream.of(previous, pageNumber, next)
        .forEach(part -> part.setVisible(product != ExportKind.WEB));
    if (now == null) {
      pageNumber.setText("");
    } else {
      pageNumber.setText(UI_EXPORT.say("page", now.page.index() + 1, now.page.count()));
      view.showPage(now.page.image());
      if (!now.problems.isEmpty()) {
        warning.setText(UI_EXPORT.say("problems", now.problems.size() - 1, now.problems.get(0)));
      }
    }
  }

  private void showNotes(List<ExportResult.Note> paragraphs) {
    notes.removeAll();
    for (ExportResult.Note note : paragraphs) {
      notes.add(new PlainText(Language.say(note.words())).styled(TextStyle.BODY, note.tone()));
    }
    notes.setVisible(!paragraphs.isEmpty());
    notes.revalidate();
  }

  private void whenReady(Consumer<Ready> action) {
    if (ready != null) {
      action.accept(ready);
    }
  }

  private void copy(Ready now) {
    boolean copied = Clipboards.copy(dialog.window(), now.page.image());
    status.setText(copied ? UI_EXPORT.say("copied") : "");
  }

  private void save(Ready now) {
    String ending = form.ending();
    Text kind = UI_EXPORT.text("file-kind", ending.toUpperCase(Locale.ROOT));
    String name = UI_EXPORT.say("file-name", material.title(), form.product().label());
    Path file =
        FileDialogs.save(
            dialog.window(), form.product().label(), kind, name, ending, material::isFrom);
    if (file == null) {
      return;
    }
    Background.withProgress(
        dialog.window(),
        UI_EXPORT.text("saving"),
        progress -> {
          try {
            AtomicFile.write(file, now.result.bytes(ending));
          } catch (IOException e) {
            throw FileErrors.writing(file, e);
          }
          return String.valueOf(file.getFileName());
        },
        saved -> status.setText(UI_EXPORT.say("saved", saved)));
  }

  /** Looking for printers can take seconds on a network, so that too is done in the background. */
  private void print(Ready now) {
    Paper paper = form.order().options().paper();
    Background.withProgress(
        dialog.window(),
        UI_EXPORT.text("printing"),
        progress -> {
          PrinterJob job = PrinterJob.getPrinterJob();
          if (job.getPrintService() == null && PrinterJob.lookupPrintServices().length == 0) {
            throw new InputException(UI_EXPORT.text("no-printer"));
          }
          return new Printing(job, material.title(), now.result, now.page.count(), paper);
        },
        printing -> {
          if (printing.ask()) {
            send(printing);
          }
        });
  }

  private void send(Printing printing) {
    Background.withProgress(
        dialog.window(),
        UI_EXPORT.text("printing"),
        progress -> {
          printing.send();
          return UI_EXPORT.text("printed");
        },
        sent -> status.setText(Language.say(sent)));
  }
}
