package org.whyboard.host.ui.editor;

import static org.whyboard.host.text.Messages.UI_EDITOR;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.ui.editor.SavedSetups.Setup;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** Saves the draft under a name, and lists the game's saved set-ups to load or delete. */
final class SavedPane {
  private final JPanel panel =
      new JPanel(
          new MigLayout(
              "insets 12 0 0 0, gap 6, fill", "[grow, fill][fill]", "[][][][grow, fill][]"));
  private final JTextField name = new JTextField(10);
  private final DefaultListModel<ComboItem<Setup>> rows = new DefaultListModel<>();
  private final JList<ComboItem<Setup>> list = new JList<>(rows);
  private final SavedSetups setups;
  private final RecordReader reader;
  private final SetupModel draft;
  private final Consumer<GameRecord> loaded;
  private List<Setup> known = List.of();
  private String listed = "";

  SavedPane(Games games, DataFolder dataFolder, SetupModel draft, Consumer<GameRecord> loaded) {
    this.setups = new SavedSetups(dataFolder);
    this.reader = new RecordReader(games);
    this.draft = draft;
    this.loaded = loaded;
    name.setName("editor.name");
    name.addActionListener(event -> save());
    list.setName("editor.saved");
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    JButton save = button("save", this::save);
    JButton load = button("load", this::load);
    JButton delete = button("delete", this::delete);
    Forms.onChange(name, () -> save.setEnabled(!name.getText().isBlank()));
    list.addListSelectionListener(
        event ->
            List.of(load, delete).forEach(button -> button.setEnabled(!list.isSelectionEmpty())));
    panel.add(caption("saved.name", name), "span, wrap");
    panel.add(name);
    panel.add(save, "wrap");
    panel.add(caption("saved.list", list), "span, wrap, gaptop 8");
    panel.add(new JScrollPane(list), "span, wrap, h 60:60:, w 80:80:");
    panel.add(new FlowPanel(FlowPanel.Align.STRETCH, 6, load, delete), "span, growx");
    draft.listen(this::listForGame);
    listForGame();
  }

  JComponent component() {
    return panel;
  }

  private static JButton button(String id, Runnable effect) {
    JButton button = Buttons.of(Act.of("editor." + id, UI_EDITOR.text("saved." + id), effect));
    button.setEnabled(false);
    return button;
  }

  private static PlainLabel caption(String key, JComponent field) {
    PlainLabel caption = new PlainLabel(UI_EDITOR.say(key));
    caption.setLabelFor(field);
    return caption;
  }

  private void listForGame() {
    if (!listed.equals(draft.referee().gameId())) {
      listed = draft.referee().gameId();
      relistAfter(() -> {}, "");
    }
  }

  private void relistAfter(Runnable change, String select) {
    String gameId = listed;
    inBackground(
        () -> {
          change.run();
          return setups.list(gameId);
        },
        found -> {
          if (gameId.equals(listed)) {
            known = found;
            rows.clear();
            found.forEach(setup -> rows.addElement(new ComboItem<>(setup, setup.name())));
            list.setSelectedIndex(found.stream().map(Setup::name).toList().indexOf(select));
          }
        });
  }

  private void save() {
    String chosen = name.getText().strip();
    boolean taken = known.stream().anyMatch(setup -> setup.name().equalsIgnoreCase(chosen));
    if (!chosen.isEmpty() && (!taken || confirm("replace", chosen))) {
      Referee referee = draft.referee();
      Position position = draft.position();
      relistAfter(
          () ->
              setups.save(
                  chosen,
                  PluginExecutor.call(referee.game(), job -> GameRecord.of(referee, position))),
          chosen);
    }
  }

  private void load() {
    Setup setup = list.getSelectedValue().value();
    inBackground(
        () -> {
          RecordFile file = RecordFile.open(setup.file());
          if (file.size() == 0) {
            throw new InputException(UI_EDITOR.text("saved.empty", setup.file()));
          }
          return file.load(0, reader).require();
        },
        record -> {
          name.setText(setup.name());
          loaded.accept(record);
        });
  }

  private void delete() {
    Setup setup = list.getSelectedValue().value();
    if (confirm("delete", setup.name())) {
      relistAfter(() -> setups.delete(setup), "");
    }
  }

  private boolean confirm(String verb, String setupName) {
    return Dialogs.confirm(
        panel,
        UI_EDITOR.text("saved.list"),
        UI_EDITOR.text("saved." + verb + ".ask", setupName),
        UI_EDITOR.text("saved." + verb));
  }

  private <T> void inBackground(Callable<T> work, Consumer<T> done) {
    Background.run(work, done, failure -> Dialogs.error(panel, failure));
  }
}
