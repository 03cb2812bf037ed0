package org.whyboard.rules.kit;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Option;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Referee;

/** Checks that a game's options and presets have their words, and that its presets can start. */
final class OptionCheck {
  private final Game game;
  private final WordCheck words;
  private final Findings findings;
  private final Set<String> toPlay = new LinkedHashSet<>(List.of(""));

  OptionCheck(Game game, WordCheck words, Findings findings) {
    this.game = game;
    this.words = words;
    this.findings = findings;
  }

  /** Returns the sets of options under which to play. */
  List<String> run() {
    for (Option option : Referee.of(game).settings().options()) {
      words.require("option." + option.id(), true);
      words.require("option." + option.id() + ".help", true);
      for (String choice : option.choices()) {
        words.require("option." + option.id() + "." + choice, true);
        if (!choice.equals(option.defaultValue())) {
          toPlay.add(option.id() + "=" + choice);
        }
      }
    }
    findings.guard(this::checkPresets);
    return List.copyOf(toPlay);
  }

  private void checkPresets() {
    boolean own = Authorship.wrote(game, game, "presets");
    Set<String> ids = new HashSet<>();
    for (Preset preset : game.presets()) {
      if (!ids.add(preset.id())) {
        findings.add(Fault.of("preset-twice", preset.id(), ""));
      }
      words.require("preset." + preset.id(), own);
      words.require("preset." + preset.id() + ".help", own);
      try {
        Referee referee = Referee.of(game, preset.options());
        if (own) {
          referee.start();
          toPlay.add(referee.settings().toString());
        }
      } catch (InputException refused) {
        findings.add(Fault.of("preset", preset.id(), refused.text()).failing(own));
      }
    }
  }
}
