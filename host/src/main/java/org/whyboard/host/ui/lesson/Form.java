package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.text.ParseException;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PagedTextArea;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Text;

/** A dialog of labelled fields, one under another. */
final class Form {
  private final Column body;

  Form() {
    this(20);
  }

  private Form(int insets) {
    String layout = "insets " + insets + ", gap 12 8, hidemode 3";
    body = new Column(new MigLayout(layout, "[][260, grow, fill]"));
  }

  /** Makes a form that goes inside another. */
  static Form part() {
    return new Form(0);
  }

  JComponent component() {
    return body;
  }

  <T extends JComponent> T row(String id, T field) {
    field.setName(id);
    Forms.row(body, UI_LESSON.say(id), field);
    return field;
  }

  JTextField line(String id, String text) {
    return row(id, new JTextField(text, 24));
  }

  JSpinner number(String id, int value, int least, int most) {
    int start = Math.max(least, Math.min(most, value));
    return row(id, new JSpinner(new SpinnerNumberModel(start, least, most, 1)));
  }

  /** Adds a box for several lines, with its label and help above it. Tab leaves it. */
  PagedTextArea area(String id, String text, int rows) {
    PagedTextArea area = new PagedTextArea();
    area.setRows(rows);
    area.setColumns(36);
    area.setWhole(text);

    area.setName(id);
    caption(id, area);
    body.add(area.pager(), "span 2, growx, wrap 4");
    body.add(new JScrollPane(area), "span 2, grow, hmin pref, wrap");
    return area;
  }

  /** Adds the label and the help for a field that goes under them. */
  void caption(String id, JComponent field) {
    field.getAccessibleContext().setAccessibleDescription(UI_LESSON.say(id + ".help"));
    PlainLabel label = new PlainLabel(UI_LESSON.say(id));
    label.setLabelFor(field);
    body.add(label, "span 2, gaptop 4, wrap 0");
    body.add(Forms.hint(UI_LESSON.say(id + ".help")), "span 2, growx, wrap 4");
  }

  /** Adds a box to tick, with its help under it. */
  JCheckBox tick(String id, boolean ticked) {
    JCheckBox box = new JCheckBox(UI_LESSON.say(id), ticked);
    box.setName(id);
    box.getAccessibleContext().setAccessibleDescription(UI_LESSON.say(id + ".help"));
    body.add(box, "span 2, wrap 0");
    body.add(Forms.hint(UI_LESSON.say(id + ".help")), "span 2, growx, gapleft 22, wrap");
    return box;
  }

  PagedTextArea lines(String id, List<String> texts, int rows) {
    return area(id, String.join("\n", texts), rows);
  }

  static List<String> linesOf(PagedTextArea area) {
    return area.whole().lines().toList();
  }

  /** Returns a spinner's number, with what has been typed into it but not yet entered. */
  static int valueOf(JSpinner spinner) {
    try {
      spinner.commitEdit();
    } catch (ParseException e) {
      // It keeps its last good number.
    }
    return (Integer) spinner.getValue();
  }

  void wide(JComponent part) {
    body.add(part, "span 2, growx, wrap");
  }

  JComponent page() {
    return body.scrolling();
  }

  StandardDialog dialog(JFrame frame, String name, Text title) {
    return new StandardDialog(frame, name, title, page());
  }

  /** Shows the form with Cancel and a main button that closes it and then acts. */
  void show(JFrame frame, String name, Text title, Runnable accept) {
    show(dialog(frame, name, title), accept);
  }

  static void show(StandardDialog dialog, Runnable accept) {
    dialog.mainButton(
        "ok",
        UI_LESSON.text("ok"),
        () -> {
          dialog.close();
          accept.run();
        });
    dialog.cancelButton();
    dialog.showModal();
  }
}
