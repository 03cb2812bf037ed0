package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Region;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** A game's rule card with its examples played, ready for a screen or a page. */
public record RuleSummary(Referee referee, List<Section> sections) {
  /** The rules that come from one source. A reading of the whole game is its introduction. */
  public record Section(RuleCard.Source source, @Nullable Text introduction, List<Rule> rules) {
    public Text heading() {
      return EXPORT.text("card." + source.name().toLowerCase(Locale.ROOT));
    }

    /** Returns how much authority these rules have. */
    public Text standing() {
      return EXPORT.text("card." + source.name().toLowerCase(Locale.ROOT) + ".standing");
    }
  }

  /**
   * One rule.
   *
   * @param reading how the plugin reads what the rule leaves open
   * @param caption what the rules say about the diagram
   */
  public record Rule(
      Reason reason,
      Text title,
      Text text,
      @Nullable Text reading,
      @Nullable Scene diagram,
      @Nullable Text caption) {}

  /** A sign on the board and what it means. */
  public record Sign(Figure figure, Text meaning) {}

  private static final List<RuleCard.Source> ORDER =
      List.of(
          RuleCard.Source.VARIANT,
          RuleCard.Source.PUBLISHED,
          RuleCard.Source.READING,
          RuleCard.Source.HOUSE,
          RuleCard.Source.COMMON);

  /** Plays every example, so keep it off the event thread. What a variant changes comes first. */
  public static RuleSummary of(Referee referee) {
    return PluginExecutor.call(referee.game(), job -> new RuleSummary(referee, sections(referee)));
  }

  private static List<Section> sections(Referee referee) {
    List<RuleCard.Entry> entries = referee.card().entries();
    List<Section> sections = new ArrayList<>();
    for (RuleCard.Source source : ORDER) {
      List<Rule> rules =
          entries.stream()
              .filter(entry -> entry.source() == source)
              .map(entry -> rule(referee, entry))
              .toList();
      Text introduction =
          source == RuleCard.Source.READING ? optional(referee, "game.reading") : null;
      if (!rules.isEmpty() || introduction != null) {
        sections.add(new Section(source, introduction, rules));
      }
    }
    return sections;
  }

  private static Rule rule(Referee referee, RuleCard.Entry entry) {
    String id = entry.reason().id();
    Demonstration example = entry.demonstrate(referee);
    return new Rule(
        entry.reason(),
        referee.name(entry.reason()),
        referee.describe(entry.reason()),
        optional(referee, id + ".reading"),
        example == null ? null : Scene.of(example),
        example == null ? null : caption(example));
  }

  private static Text caption(Demonstration example) {
    Refusal refusal = example.refusal();
    return refusal == null
        ? EXPORT.text("card.example", Objects.requireNonNull(example.step()).text())
        : EXPORT.text("card.refused", refusal.text());
  }

  private static @Nullable Text optional(Referee referee, String key) {
    return referee.texts().has(key) ? referee.texts().text(key) : null;
  }

  public Text name() {
    return referee.name();
  }

  public Text summary() {
    return referee.texts().gameSummary();
  }

  public @Nullable Text credit() {
    return optional(referee, "game.credit");
  }

  /** Returns every piece and named region of a game. It runs no rules. */
  public static List<Sign> legend(Referee referee, Palette palette) {
    Figures figures = new Figures(referee.board(), null, palette);
    List<Sign> signs = new ArrayList<>();
    for (Seat seat : referee.board().seats()) {
      signs.add(new Sign(figures.piece(seat.plain()), referee.name(seat.plain())));
      if (referee.board().hasSpecialPieces()) {
        signs.add(new Sign(figures.piece(seat.special()), referee.name(seat.special())));
      }
    }
    for (Region region : referee.board().regions()) {
      Text name = optional(referee, "region." + region.id());
      if (name != null && !region.cells().isEmpty() && region.style() != Region.Style.CORNER_DOTS) {
        signs.add(new Sign(figures.region(region), name));
      }
    }
    return signs;
  }
}
