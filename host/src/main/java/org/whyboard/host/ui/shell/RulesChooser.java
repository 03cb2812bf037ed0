package org.whyboard.host.ui.shell;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** A choice of game and a form of its options, which together give a referee or a complaint. */
public final class RulesChooser {
  private final JComboBox<ComboItem<InstalledGame>> games;
  private final List<InstalledGame> choices = new ArrayList<>();
  private final JPanel options = new JPanel(new BorderLayout());
  private final Consumer<Referee> chosen;
  private final Consumer<Text> refused;
  private Referee referee;
  private @Nullable OptionsForm form;
  private @Nullable Background checking;

  public RulesChooser(
      String name,
      List<InstalledGame> offered,
      Referee initial,
      Consumer<Referee> chosen,
      Consumer<Text> refused) {
    this.chosen = chosen;
    this.refused = refused;
    this.referee = initial;
    String id = initial.gameId();
    // The open game outlives its plugin, which may have been switched off or removed.
    if (offered.stream().noneMatch(game -> game.id().equals(id))) {
      choices.add(new InstalledGame(initial.game(), id, "", ""));
    }
    choices.addAll(offered);
    games =
        ComboItem.box(
            name, choices, game -> Language.say(game.name()), listed(initial), this::switchTo);
    options.setOpaque(false);
    showOptions();
  }

  public JComponent gameBox() {
    return games;
  }

  public JComponent optionsForm() {
    return options;
  }

  /** Changes the options as if they had been typed. */
  public void choose(String newOptions) {
    check(referee.game(), newOptions, true);
  }

  /** Shows another referee, without reporting it. */
  public void show(Referee other) {
    cancel();
    referee = other;
    games.setSelectedIndex(choices.indexOf(listed(other)));
    showOptions();
  }

  public void cancel() {
    if (checking != null) {
      checking.cancel();
    }
  }

  private InstalledGame listed(Referee rules) {
    return choices.stream()
        .filter(game -> game.id().equals(rules.gameId()))
        .findFirst()
        .orElseThrow();
  }

  private void switchTo(InstalledGame game) {
    if (!game.id().equals(referee.gameId())) {
      check(game.game(), "", true);
    }
  }

  private void showOptions() {
    form =
        new OptionsForm(
            referee, () -> check(referee.game(), Objects.requireNonNull(form).options(), false));
    options.removeAll();
    options.add(form.component());
    options.revalidate();
    options.repaint();
  }

  private void check(Game game, String typed, boolean newForm) {
    cancel();
    checking =
        Background.run(
            game,
            job -> Referee.of(game, typed),
            made -> {
              referee = made;
              if (newForm) {
                showOptions();
              }
              chosen.accept(made);
            },
            failure -> refused.accept(Dialogs.describe(failure)));
  }
}
