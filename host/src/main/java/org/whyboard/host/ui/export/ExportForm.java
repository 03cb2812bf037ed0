package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.PrintOptions;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Position;

/** The choices of an export: what to make, and the options that apply to it. */
final class ExportForm {
  private static final Key<Paper> PAPER =
      Key.choice("export.paper", Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT)));

  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, wrap, gapy 2, hidemode 3", "[0:0,grow,fill]"));
  private final JPanel paperRow = row();
  private final JPanel pictureRow = row();
  private final JPanel detailRow =
      new JPanel(new MigLayout("insets 0, wrap, gapy 2", "[0:0,grow]"));
  private final JCheckBox plain = new JCheckBox(UI_EXPORT.say("plain"));
  private final JCheckBox fromSetUp = new JCheckBox(UI_EXPORT.say("set-up"));
  private final PlainText about = Forms.hint("");
  private final Preferences preferences;
  private final List<GameRecord> records;
  private final QuestionChoice questions;
  private final ChapterChoice chapters;
  private final WebChoice web;

  /** The set-up of the record on the board, if it has one. */
  private final @Nullable Position setUp;

  private ExportKind product;
  private Detail detail;
  private String pictureEnding = "png";

  ExportForm(Preferences preferences, ExportInput input, ExportKind first, Runnable refresh) {
    this.preferences = preferences;
    this.product = first;
    records = input.records();
    detail = Lesson.of(records).detail();
    GameRecord open = records.isEmpty() ? null : records.get(input.open());
    setUp = open == null || open.tag(Tags.FEN) == null ? null : open.start().position();
    fromSetUp.setSelected(open != null && (records.size() == 1 || new Chapter(open).isActivity()));
    Runnable changed =
        () -> {
          describe();
          refresh.run();
        };
    questions = new QuestionChoice(records, changed);
    chapters = new ChapterChoice(records, changed);
    web = new WebChoice(changed);
    panel.add(new PlainLabel(UI_EXPORT.say("what")).styled(TextStyle.STRONG, Tone.TEXT));
    ButtonGroup group = new ButtonGroup();
    for (ExportKind each : input.kinds()) {
      JRadioButton button = new JRadioButton(Language.say(each.label()), each == first);
      button.setName("product." + each.id());
      button.addActionListener(
          event -> {
            product = each;
            changed.run();
          });
      group.add(button);
      panel.add(button);
    }
    panel.add(about, "gapy 6 8");
    addContents(changed);
    addOptions(changed);
    panel.add(chapters.component(), "gaptop 4, pushy, growy");
    describe();
  }

  private void addContents(Runnable changed) {
    Consumer<Detail> chooseDetail =
        chosen -> {
          detail = chosen;
          changed.run();
        };
    Function<Detail, String> name = each -> Language.say(each.label());
    Forms.row(
        detailRow,
        UI_EXPORT.say("explain"),
        ComboItem.box("export.explain", List.of(Detail.values()), name, detail, chooseDetail));
    fromSetUp.setName("export.set-up");
    fromSetUp.addActionListener(event -> changed.run());
    panel.add(questions.component(), "gapbottom 4");
    panel.add(detailRow, "gapbottom 4");
    panel.add(fromSetUp, "gapbottom 4");
    panel.add(web.component(), "gapbottom 4");
  }

  private void addOptions(Runnable changed) {
    Consumer<Paper> choosePaper =
        size -> {
          preferences.set(PAPER, size);
          changed.run();
        };
    Function<Paper, String> paperName =
        size -> UI_EXPORT.say("paper." + size.name().toLowerCase(Locale.ROOT));
    Forms.row(
        paperRow,
        UI_EXPORT.say("paper"),
        ComboItem.box("export.paper", List.of(Paper.values()), paperName, paper(), choosePaper));
    Forms.row(
        pictureRow,
        UI_EXPORT.say("format"),
        ComboItem.box(
            "export.format",
            List.of("png", "svg"),
            ending -> ending.toUpperCase(Locale.ROOT),
            pictureEnding,
            ending -> pictureEnding = ending));
    plain.setName("export.plain");
    plain.addActionListener(event -> changed.run());
    pictureRow.add(plain, "span");
    panel.add(paperRow);
    panel.add(pictureRow);
  }

  private static JPanel row() {
    return new JPanel(new MigLayout("insets 0", "[][0:0,grow]"));
  }

  private void describe() {
    about.setText(UI_EXPORT.say(product.id() + ".about"));
    paperRow.setVisible(product.isPdf());
    pictureRow.setVisible(product.isPicture());
    questions.component().setVisible(product.asksQuestions());
    detailRow.setVisible(
        product == ExportKind.GAME || (product == ExportKind.KEY && !questions.isFresh()));
    fromSetUp.setVisible(product == ExportKind.SCORESHEET && setUp != null);
    web.component().setVisible(product == ExportKind.WEB);
    chapters.component().setVisible(choosesChapters());
  }

  /**
   * New questions are on the whole lesson, so that what the sheet says is enough to make its key.
   */
  private boolean choosesChapters() {
    return records.size() > 1
        && product.holdsChapters()
        && !isPositionOnly()
        && !(product.asksQuestions() && questions.isFresh());
  }

  private boolean isPositionOnly() {
    return product == ExportKind.WEB && web.isPositionOnly();
  }

  ExportOrder order() {
    return new ExportOrder(
        product,
        isPositionOnly() ? List.of() : choosesChapters() ? chapters.chosen() : records,
        new PrintOptions(paper(), detail, questions.chosen()),
        plain.isSelected() ? Palette.PRINT : Palette.LIGHT,
        fromSetUp.isSelected() ? setUp : null,
        web.isScorm(),
        isPositionOnly());
  }

  JComponent component() {
    return panel;
  }

  ExportKind product() {
    return product;
  }

  private Paper paper() {
    return preferences.get(PAPER);
  }

  String ending() {
    return switch (product) {
      case DIAGRAM, STEPS -> pictureEnding;
      case GAME, REVIEW, PLAN, WORKSHEET, KEY, SCORESHEET, BOARD -> "pdf";
      case WEB -> web.ending();
      case RECORD -> "pdn";
    };
  }
}
