package org.whyboard.host.ui.shell;

import static org.whyboard.host.text.Messages.UI_SHELL;

import java.awt.Component;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Text;

/** Asks which encoding a file is in, and shows some of its lines in the one that is chosen. */
public final class EncodingDialog {
  /** Each encoding on offer, after the key of its script. */
  private static final List<String> OFFERS =
      List.of(
          "western windows-1252",
          "western x-MacRoman",
          "western IBM850",
          "central windows-1250",
          "central ISO-8859-2",
          "cyrillic windows-1251",
          "cyrillic KOI8-R",
          "cyrillic IBM866",
          "baltic windows-1257",
          "greek windows-1253",
          "turkish windows-1254",
          "hebrew windows-1255",
          "arabic windows-1256",
          "chinese GB18030",
          "chinese Big5",
          "japanese Shift_JIS",
          "korean EUC-KR",
          "unicode UTF-8");

  private EncodingDialog() {}

  /** Returns the words of a button that leads to {@link #askToRead}. */
  public static Text offer() {
    return UI_SHELL.text("encoding.offer");
  }

  /** Returns the encoding in which to read a file again, or null on Cancel. */
  public static @Nullable Charset askToRead(Component parent, String file, EncodingNote note) {
    Text question = UI_SHELL.text("encoding.read.text", file);
    return ask(parent, question, UI_SHELL.text("encoding.read"), note, labels(note));
  }

  /** Returns the true encoding of a file that is about to become UTF-8, or null on Cancel. */
  public static @Nullable Charset askToConvert(Component parent, String file, EncodingNote note) {
    Map<Charset, String> labels = labels(note);
    labels.keySet().removeIf(Encoding::isUnicode);
    Text question = UI_SHELL.text("encoding.convert.text", file, note.charset().name());
    return ask(parent, question, UI_SHELL.text("encoding.convert"), note, labels);
  }

  private static Map<Charset, String> labels(EncodingNote note) {
    Map<Charset, String> labels = new LinkedHashMap<>();
    for (String offer : OFFERS) {
      String[] words = offer.split(" ", -1);
      if (Charset.isSupported(words[1])) {
        labels.put(Charset.forName(words[1]), UI_SHELL.say("script." + words[0], words[1]));
      }
    }
    labels.putIfAbsent(note.charset(), note.charset().name());
    return labels;
  }

  private static @Nullable Charset ask(
      Component parent, Text question, Text verb, EncodingNote note, Map<Charset, String> labels) {
    JTextArea sample = new JTextArea(note.sampleIn(note.charset()), 4, 0);
    sample.setName("encoding.sample");
    sample.setEditable(false);
    sample.getAccessibleContext().setAccessibleName(UI_SHELL.say("encoding.sample"));
    List<Charset> charsets = List.copyOf(labels.keySet());
    JComboBox<ComboItem<Charset>> box =
        ComboItem.box(
            "encoding.choice",
            charsets,
            charset -> labels.getOrDefault(charset, ""),
            note.charset(),
            charset -> {
              sample.setText(note.sampleIn(charset));
              sample.setCaretPosition(0);
            });
    JPanel page = new JPanel(new MigLayout("insets 20, gap 12", "[][grow, fill]"));
    page.add(new PlainText(Language.say(question)).wrappedAt(34), "span, growx");
    Forms.row(page, UI_SHELL.say("encoding.title"), box);
    page.add(new JScrollPane(sample), "span, growx, w 0:0:");
    StandardDialog dialog =
        new StandardDialog(parent, "encoding", UI_SHELL.text("encoding.title"), page);
    AtomicReference<@Nullable Charset> answer = new AtomicReference<>();
    dialog.mainButton(
        "ok",
        verb,
        () -> {
          answer.set(charsets.get(box.getSelectedIndex()));
          dialog.close();
        });
    dialog.cancelButton();
    dialog.showModal();
    return answer.get();
  }
}
