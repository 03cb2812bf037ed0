package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.Session;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

/** Edits a record's title, players and other tags. Those that decide the game are left alone. */
final class TagsDialog {
  private final Session session;
  private final GameRecord record;
  private final Set<String> fixed = new HashSet<>();
  private final Map<String, JTextField> fields = new LinkedHashMap<>();
  private final Column form =
      new Column(new MigLayout("insets 20 20 8 20, gap 12 8, wrap 2", "[][grow, fill]"));
  private final JTextField newName = field("tags.new-name", UI_GAME.say("tags.name"), "");
  private final JTextField newValue = field("tags.new-value", UI_GAME.say("tags.value"), "");
  private final PlainText error = new PlainText("").styled(TextStyle.BODY, Tone.DANGER);

  /** Creates the dialog. {@code naming} holds the tags by which a plugin names its game. */
  TagsDialog(Session session, GameRecord record, Set<String> naming) {
    this.session = session;
    this.record = record;
    Stream.concat(naming.stream(), Stream.of(Tags.VARIANT, Tags.OPTIONS, Tags.FEN, "SetUp"))
        .forEach(name -> fixed.add(lower(name)));
    add(Tags.EVENT, UI_GAME.say("tags.event"));
    add(Tags.DATE, UI_GAME.say("tags.date"));
    Referee referee = record.referee();
    referee
        .board()
        .seats()
        .forEach(seat -> add(Tags.player(seat), Language.say(referee.name(seat))));
    add("Annotator", UI_GAME.say("tags.annotator"));
    add(Tags.RESULT, UI_GAME.say("tags.result"));
    record.tags().keySet().forEach(name -> add(name, name));
    newName.setColumns(10);
    newName.putClientProperty("JTextField.placeholderText", UI_GAME.say("tags.other"));
    error.setName("tags.error");
    form.add(newName, "growx, gaptop 8");
    form.add(newValue);
    form.add(error, "span, growx");
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private void add(String name, String label) {
    if (fixed.contains(lower(name)) || fields.keySet().stream().anyMatch(name::equalsIgnoreCase)) {
      return;
    }
    JTextField field =
        field("tag." + name, label, Objects.requireNonNullElse(record.tag(name), ""));
    PlainLabel caption = new PlainLabel(label);
    caption.setLabelFor(field);
    fields.put(name, field);
    form.add(caption, "wmax 200");
    form.add(field);
  }

  private static JTextField field(String name, String label, String value) {
    JTextField field = new JTextField(value, 28);
    field.setName(name);
    field.setCaretPosition(0);
    field.putClientProperty("shown", field.getText());
    field.getAccessibleContext().setAccessibleName(label);
    return field;
  }

  void show(Component parent) {
    StandardDialog dialog =
        new StandardDialog(parent, "tags", UI_GAME.text("tags.title"), form.scrolling());
    dialog.mainButton(
        "ok",
        UI_GAME.text("tags.save"),
        () -> {
          try {
            session.editor().setTags(changes());
            dialog.close();
          } catch (InputException refused) {
            error.setText(Language.say(refused.text()));
            form.scrollRectToVisible(error.getBounds());
          }
        });
    dialog.cancelButton();
    dialog.showModal();
  }

  /** Only what was typed in changes: a field cannot hold every character that a tag can. */
  private Map<String, String> changes() {
    Map<String, String> changes = new LinkedHashMap<>();
    fields.forEach(
        (name, field) -> {
          if (!field.getText().equals(field.getClientProperty("shown"))) {
            changes.put(name, field.getText().strip());
          }
        });
    String name = newName.getText().strip();
    if (fixed.contains(lower(name))) {
      throw new InputException(UI_GAME.text("tags.fixed", name));
    }
    if (!name.isEmpty() || !newValue.getText().isBlank()) {
      changes.put(name, newValue.getText().strip());
    }
    return changes;
  }
}
