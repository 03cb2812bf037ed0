package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.export.QuestionSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;

/** Which questions a worksheet asks. The key shares the choice, so that the two always match. */
final class QuestionChoice {
  private static final int LAST_SEED = 999_999;

  private enum Source {
    FRESH,
    FEW,
    ALL
  }

  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, wrap, gapy 4, hidemode 3", "[0:0,grow,fill]"));
  private final JPanel numbers = new JPanel(new MigLayout("insets 0, gapy 4", "[][grow]"));
  private final SpinnerNumberModel count =
      new SpinnerNumberModel(QuestionSource.USUAL_COUNT, 1, QuestionSource.Fresh.MOST, 1);
  private final SpinnerNumberModel seed =
      new SpinnerNumberModel(QuestionSource.Fresh.FIRST_SEED, 0, LAST_SEED, 1);
  private Source source;

  QuestionChoice(List<GameRecord> records, Runnable changed) {
    // A class has answered a lesson's own questions by the time that it gets a worksheet.
    boolean taught =
        records.stream()
            .anyMatch(one -> Lesson.isChapter(one.tags()) && !new Chapter(one).isPuzzle());
    List<Source> offered = taught ? List.of(Source.values()) : List.of(Source.ALL, Source.FRESH);
    source = offered.get(0);
    JComponent box =
        ComboItem.box(
            "export.questions",
            offered,
            one ->
                UI_EXPORT.say(
                    one == Source.ALL && !taught
                        ? "questions.own"
                        : "questions." + one.name().toLowerCase(Locale.ROOT)),
            source,
            one -> {
              source = one;
              numbers.setVisible(isFresh());
              changed.run();
            });
    box.getAccessibleContext().setAccessibleName(UI_EXPORT.say("questions"));
    Forms.row(numbers, UI_EXPORT.say("count"), spinner("export.count", count, changed));
    Forms.row(numbers, UI_EXPORT.say("seed"), spinner("export.seed", seed, changed));
    numbers.add(Forms.hint(UI_EXPORT.say("seed.about")), "span, growx, wmin 0");
    numbers.setVisible(isFresh());
    panel.add(box, "wmin 0");
    panel.add(numbers, "wmin 0");
  }

  private static JSpinner spinner(String name, SpinnerNumberModel model, Runnable changed) {
    JSpinner spinner = new JSpinner(model);
    spinner.setName(name);
    JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0");
    // The preview follows the typing, so that Save never writes the sheet of an earlier number.
    ((DefaultFormatter) editor.getTextField().getFormatter()).setCommitsOnValidEdit(true);
    spinner.setEditor(editor);
    spinner.addChangeListener(event -> changed.run());
    return spinner;
  }

  JComponent component() {
    return panel;
  }

  boolean isFresh() {
    return source == Source.FRESH;
  }

  QuestionSource chosen() {
    return switch (source) {
      case FRESH ->
          new QuestionSource.Fresh(count.getNumber().intValue(), seed.getNumber().intValue());
      case FEW -> QuestionSource.Own.FEW;
      case ALL -> QuestionSource.Own.ALL;
    };
  }
}
