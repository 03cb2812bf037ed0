package org.whyboard.host.compare;

import static org.whyboard.host.text.Messages.COMPARE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Game;
import org.whyboard.rules.Option;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/**
 * A set of rules, told by how it differs from a record's.
 *
 * @param game another game's id, or null for the record's
 * @param options the {@code name=value} pairs that differ
 */
public record RuleSet(@Nullable String game, List<String> options) {
  /** Returns what makes the rules of one referee out of those of another. */
  static RuleSet of(Referee wanted, Referee base) {
    List<String> options = new ArrayList<>();
    for (Option option : wanted.settings().options()) {
      String value = wanted.settings().value(option);
      if (!value.equals(inherited(option, base))) {
        options.add(option.id() + "=" + value);
      }
    }
    return new RuleSet(wanted.gameId().equals(base.gameId()) ? null : wanted.gameId(), options);
  }

  /** A variant keeps the options that the record has set, as far as it has them too. */
  private static String inherited(Option option, Referee base) {
    for (Option own : base.settings().options()) {
      String value = base.settings().value(own);
      if (own.id().equals(option.id()) && !value.equals(own.defaultValue())) {
        return value;
      }
    }
    return option.defaultValue();
  }

  /** Runs the game's code, and throws an InputException if it rejects the options. */
  Referee referee(Game rules, Referee base) {
    List<String> all = new ArrayList<>();
    for (Option option : Referee.of(rules).settings().options()) {
      all.add(option.id() + "=" + inherited(option, base));
    }
    all.addAll(options);
    return Referee.of(rules, String.join(" ", all));
  }

  List<String> words() {
    List<String> words = new ArrayList<>(game == null ? List.of() : List.of(game));
    words.addAll(options);
    return words;
  }

  /** Returns the options that are not the usual ones, each in the game's own words. */
  public static List<Text> unusual(Referee referee) {
    return referee.settings().options().stream()
        .filter(option -> !referee.settings().value(option).equals(option.defaultValue()))
        .map(option -> setting(referee, option))
        .toList();
  }

  /** Names a referee's rules by what tells them from another's: the game, options, or both. */
  public static Text name(Referee referee, Referee other) {
    boolean sameGame = referee.gameId().equals(other.gameId());
    List<Text> parts = new ArrayList<>(sameGame ? List.of() : List.of(referee.name()));
    for (Option option : referee.settings().options()) {
      String value = referee.settings().value(option);
      if (!value.equals(inherited(option, other))
          && (sameGame || !value.equals(option.defaultValue()))) {
        parts.add(setting(referee, option));
      }
    }
    return parts.stream()
        .reduce((one, next) -> COMPARE.text("both", one, next))
        .orElse(referee.name());
  }

  private static Text setting(Referee referee, Option option) {
    Texts texts = referee.texts();
    String key = "option." + option.id();
    String value = referee.settings().value(option);
    boolean usualCells = option.kind() == Option.Kind.CELLS && value.equals(option.defaultValue());
    Text shown = usualCells ? COMPARE.text("usual-cells") : Text.verbatim(value.replace(",", ", "));
    return COMPARE.text(
        "option",
        texts.has(key) ? texts.text(key) : option.id(),
        texts.has(key + "." + value) ? texts.text(key + "." + value) : shown);
  }
}
