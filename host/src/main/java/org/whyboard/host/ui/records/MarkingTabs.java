package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.TransferHandler;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.BrokenRule;
import org.whyboard.host.marking.ClassReview;
import org.whyboard.host.marking.GameReview;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.MarkingLists;
import org.whyboard.host.marking.MarkingRow;
import org.whyboard.host.marking.MarkingRow.Breach;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.marking.PupilRow;
import org.whyboard.host.store.Spreadsheet;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/** The answers, the games and the rules that they break, each above the words for its selection. */
final class MarkingTabs {
  private final ClassReview reviews;
  private final Runnable selected;
  private final JTabbedPane tabs = new JTabbedPane();
  private final AnswersTab answers;
  private final JPanel gamesTab;
  private final JPanel rulesTab;
  private final MarkingTable<MarkingRow> games;
  private final MarkingTable<BrokenRule> rules;
  private final JCheckBox onlyFaulty = new JCheckBox(UI_RECORDS.say("mark.only-faulty"));
  private final PlainText gameDetail = new PlainText("");
  private final PlainText ruleDetail = new PlainText("");
  private final JButton card;
  private Marking marking = Marking.NONE;

  MarkingTabs(
      ClassReview reviews, BiConsumer<Referee, Reason> showRule, Runnable selected, Runnable open) {
    this.reviews = reviews;
    this.selected = selected;
    games =
        new MarkingTable<>(
            "marking.table", UI_RECORDS.say("mark.table"), MarkingTabs::sign, this::follow, open);
    rules =
        new MarkingTable<>(
            "marking.rules", UI_RECORDS.say("tab.rules"), (r, c, s) -> null, this::follow, open);
    answers = new AnswersTab(selected, open);
    card =
        Buttons.of(Act.of("marking.card", UI_RECORDS.text("rules.card"), () -> showCard(showRule)));
    tabs.setName("marking.tabs");
    gameDetail.setName("marking.detail");
    ruleDetail.setName("marking.rule");
    onlyFaulty.setName("marking.only-faulty");
    onlyFaulty.addActionListener(event -> showGames());
    gamesTab = tab(games, gameDetail, onlyFaulty);
    rulesTab = tab(rules, ruleDetail, card);
    tabs.addTab(UI_RECORDS.say("tab.games"), gamesTab);
    tabs.addTab(UI_RECORDS.say("tab.rules"), rulesTab);
    tabs.addChangeListener(event -> follow());
  }

  private static JPanel tab(MarkingTable<?> table, PlainText detail, JComponent control) {
    JPanel panel = new JPanel(new MigLayout("insets 8 0 0 0, fill, wrap, hidemode 3, gapy 8"));
    panel.add(new JScrollPane(table.component()), "grow, push, w 200:920:, h 100:400:");
    // It keeps its height, so that the rows do not move under the pointer.
    Column words = new Column(new MigLayout("insets 0", "[0, grow, fill]"));
    words.add(detail);
    panel.add(words.scrolling(), "growx, w 200:200:, h 58!");
    panel.add(control);
    return panel;
  }

  JComponent component() {
    return tabs;
  }

  void acceptDrops(TransferHandler handler) {
    answers.acceptDrops(handler);
    games.component().setTransferHandler(handler);
    rules.component().setTransferHandler(handler);
  }

  void show(Marking checked) {
    marking = checked;
    showAnswers();
    onlyFaulty.setVisible(!checked.rows().isEmpty());
    showGames();
    rules.show(MarkingLists.rules(), BrokenRule.in(checked), rule -> true);
    follow();
  }

  /** The answers have a tab only while there are any, and it comes to the front when it appears. */
  private void showAnswers() {
    answers.show(marking);
    if (marking.lessons().isEmpty()) {
      tabs.remove(answers.component());
    } else if (tabs.indexOfComponent(answers.component()) < 0) {
      tabs.insertTab(UI_RECORDS.say("tab.answers"), null, answers.component(), null, 0);
      tabs.setSelectedIndex(0);
    }
  }

  /** Selects the first game that needs the teacher. */
  private void showGames() {
    Predicate<MarkingRow> needsLook = row -> row.grade() != Grade.LEGAL;
    games.show(
        MarkingLists.games(marking, reviews),
        marking.rows().stream().filter(needsLook.or(row -> !onlyFaulty.isSelected())).toList(),
        needsLook);
  }

  void showReviews() {
    games.refresh(MarkingLists.games(marking, reviews));
    follow();
  }

  void select(Path file) {
    answers.select(file);
    games.select(row -> row.source().file().equals(file));
  }

  private boolean isInFront(JComponent tab) {
    return tab.equals(tabs.getSelectedComponent());
  }

  /** Returns the file of the chosen pupil or game, if any. */
  @Nullable Path file() {
    PupilRow pupil = isInFront(answers.component()) ? answers.pupil() : null;
    MarkingRow game = game();
    return pupil != null ? pupil.source().file() : game == null ? null : game.source().file();
  }

  /** Returns the chosen answer's record, or null if there is none or another list is in front. */
  @Nullable Source answer() {
    return isInFront(answers.component()) ? answers.answer() : null;
  }

  /** Returns the chosen game, or null if there is none or another list is in front. */
  @Nullable MarkingRow game() {
    return isInFront(gamesTab) ? games.selected() : null;
  }

  /** Returns the chosen rule, or null if there is none or another list is in front. */
  @Nullable BrokenRule rule() {
    return isInFront(rulesTab) ? rules.selected() : null;
  }

  /** Returns the list that is in front. */
  Spreadsheet sheet() {
    if (isInFront(answers.component())) {
      return answers.sheet();
    }
    return isInFront(gamesTab)
        ? MarkingLists.sheetOfGames(games.rows(), marking, reviews)
        : MarkingLists.sheetOfRules(marking);
  }

  private void follow() {
    MarkingRow game = games.selected();
    GameReview review = game == null ? null : reviews.of(game);
    gameDetail.setText(
        game == null ? "" : game.detail() + (review == null ? "" : "\n" + review.detail()));
    BrokenRule rule = rules.selected();
    String none = marking.rows().isEmpty() ? "" : UI_RECORDS.say("rules.none");
    ruleDetail.setText(rule == null ? none : rule.detail(marking));
    card.setVisible(rule != null);
    selected.run();
  }

  private void showCard(BiConsumer<Referee, Reason> showRule) {
    Breach example = Objects.requireNonNull(rules.selected()).example();
    showRule.accept(example.referee(), example.rule());
  }

  /** On the selection's colour, only that of its text stands out. */
  private static @Nullable Icon sign(
      MarkingRow row, MarkingLists.Column<MarkingRow> column, boolean chosen) {
    if (!column.id().equals("rule")) {
      return null;
    }
    return switch (row.grade()) {
      case LEGAL -> chosen ? Glyph.CHECK.icon() : Glyph.CHECK.icon(16, Tone.SUCCESS);
      case FAULTY -> chosen ? Glyph.ERROR.icon() : Glyph.ERROR.icon(16, Tone.DANGER);
      case NO_MOVES, UNREADABLE ->
          chosen ? Glyph.WARNING.icon() : Glyph.WARNING.icon(16, Tone.WARNING);
    };
  }
}
