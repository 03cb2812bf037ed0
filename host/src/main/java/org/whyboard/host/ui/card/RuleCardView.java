package org.whyboard.host.ui.card;

import static org.whyboard.host.text.Messages.UI_CARD;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.RuleSummary;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Text;

/** A game's rule card. It scrolls by itself, and plays its examples off the event thread. */
public final class RuleCardView extends JPanel {
  private final Column column =
      new Column(new MigLayout("insets 18 20 20 20, wrap, gapy 8", "[0:0,grow,fill]"));
  private final JScrollPane scroller = column.scrolling();
  private final Map<Reason, RuleRow> rows = new HashMap<>();
  private @Nullable Reason chosen;

  public RuleCardView(Referee referee) {
    super(new BorderLayout());
    setName("ruleCard");
    add(scroller);
    scroller.setFocusable(true);
    scroller.getAccessibleContext().setAccessibleName(UI_CARD.say("card", referee.name()));
    column.add(Forms.hint(UI_CARD.say("loading")));
    // Wrapped text finds its height over several layouts, and each moves the chosen rule.
    column.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            scrollToChosen();
          }
        });
    Background.run(() -> RuleSummary.of(referee), this::fill, this::fail);
  }

  /** Highlights a rule and scrolls to it, as soon as the card is there. */
  public void showRule(Reason rule) {
    chosen = rule;
    rows.forEach((reason, row) -> row.choose(reason.equals(rule)));
    scrollToChosen();
  }

  @Override
  public Dimension getPreferredSize() {
    int em = TextStyle.em();
    return isPreferredSizeSet() ? super.getPreferredSize() : new Dimension(52 * em, 44 * em);
  }

  private void scrollToChosen() {
    RuleRow row = chosen == null ? null : rows.get(chosen);
    if (row != null) {
      scroller.getVerticalScrollBar().setValue(row.getY() - UIScale.scale(40));
    }
  }

  private void fill(RuleSummary card) {
    column.removeAll();
    column.add(text(card.name(), TextStyle.TITLE, Tone.TEXT));
    column.add(text(card.summary(), TextStyle.LARGE, Tone.TEXT));
    Text credit = card.credit();
    if (credit != null) {
      column.add(text(credit, TextStyle.BODY, Tone.MUTED));
    }
    addLegend(card.referee());
    card.sections().forEach(this::addSection);
    column.revalidate();
    column.repaint();
    if (chosen != null) {
      showRule(chosen);
    }
  }

  private void fail(Throwable failure) {
    column.removeAll();
    column.add(text(Dialogs.describe(failure), TextStyle.BODY, Tone.DANGER));
    column.revalidate();
    column.repaint();
  }

  private void addLegend(Referee referee) {
    Figures figures = new Figures(referee.board(), null, Illustration.palette());
    addSigns(
        "seats",
        referee.board().seats().stream()
            .map(seat -> new RuleSummary.Sign(figures.seat(seat), referee.name(seat)))
            .toList());
    List<RuleSummary.Sign> legend = RuleSummary.legend(referee, Illustration.palette());
    // One plain piece for each seat would only repeat the row above.
    if (legend.size() > referee.board().seats().size()) {
      addSigns("legend", legend);
    }
  }

  private void addSigns(String heading, List<RuleSummary.Sign> signs) {
    column.add(text(UI_CARD.text(heading), TextStyle.STRONG, Tone.TEXT), "gaptop 8");
    JPanel grid =
        new JPanel(new MigLayout("insets 0, gap 8 6, wrap 8", "[][0:0,grow,fill]".repeat(4)));
    grid.setOpaque(false);
    for (RuleSummary.Sign sign : signs) {
      grid.add(Illustration.of(sign.figure(), Language.say(sign.meaning())));
      grid.add(text(sign.meaning(), TextStyle.BODY, Tone.TEXT));
    }
    column.add(grid);
  }

  private void addSection(RuleSummary.Section section) {
    PlainText heading = text(section.heading(), TextStyle.TITLE, tone(section.source()));
    heading.setName("section." + section.source().name().toLowerCase(Locale.ROOT));
    column.add(heading, "gaptop 20, gapbottom 0");
    column.add(text(section.standing(), TextStyle.BODY, Tone.MUTED));
    Text introduction = section.introduction();
    if (introduction != null) {
      column.add(text(introduction, TextStyle.BODY, Tone.TEXT));
    }
    for (RuleSummary.Rule rule : section.rules()) {
      RuleRow row = new RuleRow(rule, section.heading(), tone(section.source()));
      rows.put(rule.reason(), row);
      column.add(row);
    }
  }

  private static Tone tone(RuleCard.Source source) {
    return switch (source) {
      case PUBLISHED, VARIANT -> Tone.ACCENT;
      case READING -> Tone.WARNING;
      case HOUSE -> Tone.SUCCESS;
      case COMMON -> Tone.MUTED;
    };
  }

  private static PlainText text(Text text, TextStyle style, Tone tone) {
    return new PlainText(Language.say(text)).styled(style, tone);
  }
}
