package org.whyboard.game44;

import static org.whyboard.rules.RuleCard.Source.HOUSE;
import static org.whyboard.rules.RuleCard.Source.PUBLISHED;
import static org.whyboard.rules.RuleCard.Source.READING;

import java.util.List;
import org.pf4j.Extension;
import org.whyboard.jumping.JumpingGame;
import org.whyboard.rules.Example;
import org.whyboard.rules.Option;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;

/** Game 44 (Brian White, 2001). A variant extends this class and {@link Game44Rules}. */
@Extension
public class Game44 extends JumpingGame {
  private static final String HEMMED_RED = "black e1:b b4:b c3:b b2:b c1:b a3:r c5:b";

  @Override
  public String id() {
    return "game44";
  }

  @Override
  public List<Option> options() {
    return List.of(
        Game44Setup.LAYOUT, Game44Setup.ZONES, Game44Setup.HEMMED, Game44Setup.MOVE_LIMIT);
  }

  @Override
  public List<Preset> presets() {
    Preset lesson = new Preset("lesson", "hemmed=pass move-limit=60");
    // A variant may have dropped the options, or wrapped the rules without passing the limit on.
    boolean works =
        options().containsAll(List.of(Game44Setup.HEMMED, Game44Setup.MOVE_LIMIT))
            && Referee.of(this, lesson.options()).moveLimit() > 0;
    return works ? List.of(lesson) : List.of();
  }

  @Override
  public Rules rules(Settings settings) {
    return new Game44Rules(settings);
  }

  @Override
  public RuleCard card() {
    return super.card()
        .with(PUBLISHED, Game44Rules.DEATH_LANDING, "black e3:Br h6:w", "e3-d4")
        .with(PUBLISHED, Game44Rules.DEATH_UNCOVERED, "black e3:b f4:rY h8:w", "e3xg5")
        .with(PUBLISHED, Game44Rules.SKIP, "black e1:b b8:y h6:w", "e1-d2")
        .with(PUBLISHED, Game44Rules.BACK_IN_PLAY, "black c1:b d2:ry a7:r", "c1xe3")
        .with(PUBLISHED, Game44Rules.HEMMED_IN, HEMMED_RED, "e1-f2")
        .with(READING, Game44Rules.EMPTY_BOARD, "black b2:B c3:R", "b2xd4")
        .with(HOUSE, Reason.NO_MOVE, Example.of(HEMMED_RED, "e1-f2").under("hemmed=pass"))
        .with(
            HOUSE,
            Game44Rules.MOST_PILES,
            Example.of("black c1:b g1:b d2:r a5:r h6:w", "c1xe3").under("move-limit=1"));
  }

  /** Black heads north here, and its opponent in the examples is Red. */
  @Override
  protected Example example(String piles, String moves) {
    String recoloured = piles.replace(":bw", ":rb").replace(":b", ":r").replace(":B", ":R");
    return Example.of("black " + recoloured.replace(":w", ":b").replace(":W", ":B"), moves);
  }

  @Override
  protected Example crowning() {
    return example("e7:w b4:b", "e7-d8");
  }
}
