package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.BorderLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.OptionsForm;
import org.whyboard.host.ui.shell.PositionPreview;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Referee;

/** Chooses a game and its options, beside a picture of how it would start. */
final class NewGameDialog {
  /** A game as it would start, and what else it recommends. */
  private record Checked(GameRecord record, List<Preset> presets) {}

  private final JList<ComboItem<InstalledGame>> list;
  private final PlainText heading = new PlainText("").styled(TextStyle.TITLE, Tone.TEXT);
  private final PlainText summary = new PlainText("");
  private final PlainText problem = new PlainText("").styled(TextStyle.BODY, Tone.DANGER);
  private final JPanel options = new JPanel(new BorderLayout());
  private final PresetBoxes presets = new PresetBoxes();
  private final PositionPreview preview =
      new PositionPreview("new.preview", UI_APP.say("new.preview"), 300);
  private final Map<String, String> optionsByGame = new HashMap<>();
  private final StandardDialog dialog;
  private final JButton start;
  private @Nullable OptionsForm form;
  private @Nullable Background checking;
  private @Nullable GameRecord ready;
  private boolean confirmed;

  /** Starts out at a game, with options such as those of the game being played. */
  NewGameDialog(
      JFrame frame,
      Runnable manageVariants,
      List<InstalledGame> games,
      String gameId,
      String inForce) {
    DefaultComboBoxModel<ComboItem<InstalledGame>> model = new DefaultComboBoxModel<>();
    games.forEach(game -> model.addElement(new ComboItem<>(game, Language.say(game.name()))));
    list = new JList<>(model);
    optionsByGame.put(gameId, inForce);
    dialog = new StandardDialog(frame, "new-game", UI_APP.text("new.title"), page(manageVariants));
    start = dialog.mainButton("start", UI_APP.text("new.start"), this::confirm);
    dialog.cancelButton();
    list.addListSelectionListener(event -> showGame());
    list.setSelectedIndex(
        Math.max(0, games.stream().map(InstalledGame::id).toList().indexOf(gameId)));
  }

  /** Returns the new game, or null on Cancel. */
  @Nullable GameRecord ask() {
    dialog.showModal();
    if (checking != null) {
      checking.cancel();
    }
    return confirmed ? ready : null;
  }

  private JComponent page(Runnable manageVariants) {
    list.setName("new.games");
    list.getAccessibleContext().setAccessibleName(UI_APP.say("new.games"));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    problem.setName("new.problem");
    Column details =
        new Column(new MigLayout("insets 0 0 0 4, wrap, gapy 8, hidemode 3", "[grow, fill]"));
    details.add(heading);
    details.add(summary, "gapbottom 8");
    details.add(presets.component(), "gapbottom 8");
    details.add(options);
    Runnable more =
        () -> {
          dialog.close();
          manageVariants.run();
        };
    JPanel page =
        new JPanel(
            new MigLayout(
                "insets 20 20 12 20, gap 20 8, fill",
                "[fill][grow, fill][fill]",
                "[grow, fill][]"));
    page.add(new JScrollPane(list), "w 100:170:, h 120:450:");
    page.add(details.scrolling(), "w 230:360:, h 120:450:");
    page.add(preview, "wrap, wmin 100");
    page.add(
        Buttons.flat(Act.of("new.variants", UI_APP.text("home.more"), more).icon(Glyph.ADD), true));
    page.add(problem, "span, aligny center");
    return page;
  }

  private void showGame() {
    ComboItem<InstalledGame> chosen = list.getSelectedValue();
    if (chosen != null && !list.getValueIsAdjusting()) {
      InstalledGame game = chosen.value();
      heading.setText(chosen.label());
      summary.setText(Language.say(game.summary()));
      form = null;
      options.removeAll();
      options.repaint();
      presets.component().setVisible(false);
      preview.display(null);
      check(game, optionsByGame.getOrDefault(game.id(), ""));
    }
  }

  private void check(InstalledGame game, String chosen) {
    if (checking != null) {
      checking.cancel();
    }
    ready = null;
    confirmed = false;
    start.setEnabled(true);
    checking =
        Background.run(
            game.game(),
            job ->
                new Checked(GameRecord.of(Referee.of(game.game(), chosen)), game.game().presets()),
            checked -> accept(game, checked),
            this::refuse);
  }

  private void accept(InstalledGame game, Checked checked) {
    GameRecord record = checked.record;
    ready = record;
    optionsByGame.put(game.id(), record.referee().settings().toString());
    problem.setText("");
    preview.display(record.start().position());
    if (form == null) {
      form = new OptionsForm(record.referee(), () -> recheck(game));
      options.removeAll();
      options.add(form.component());
      options.revalidate();
      options.repaint();
    }
    presets.show(
        record.referee(),
        checked.presets,
        preset -> {
          form = null;
          check(game, preset);
        });
    if (confirmed) {
      dialog.close();
    }
  }

  private void recheck(InstalledGame game) {
    if (form != null) {
      check(game, form.options());
    }
  }

  private void refuse(Throwable failure) {
    confirmed = false;
    start.setEnabled(false);
    problem.setText(Language.say(Dialogs.describe(failure)));
  }

  /** If the last keystroke is still being checked, the game starts as soon as it has passed. */
  private void confirm() {
    confirmed = true;
    if (ready != null) {
      dialog.close();
    }
  }
}
