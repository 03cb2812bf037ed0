package org.whyboard.host.ui.demo;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Preview;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.demo.SentenceRow.Standing;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** The rules' own words: a move's steps, where a piece can go, or why an attempt is refused. */
final class WhyCard extends Card {
  private static final long serialVersionUID = 1L;

  private final transient Session session;
  private final transient Consumer<Reason> showRule;
  private final Column column =
      new Column(new MigLayout("insets 2 4 2 4, gap 0 2, wrap", "[grow, fill]"));
  private final transient List<SentenceRow> rows = new ArrayList<>();

  /** What the rows were made from, so that stepping only moves the highlight. */
  private transient List<Object> source = List.of();

  private @Nullable SentenceRow currentRow;

  WhyCard(Session session, Consumer<Reason> showRule) {
    super("why");
    this.session = session;
    this.showRule = showRule;
    setBody(column);
    setHeading(Messages.say("why"), "", TextStyle.HEADING, Tone.ACCENT);
  }

  @Override
  boolean isEssential() {
    return true;
  }

  @Override
  int weight() {
    return 38;
  }

  @Override
  void show(Snapshot now) {

    List<Object> wanted = Arrays.asList(now.state(), now.steps(), now.selection(), now.refusal());
    if (!wanted.equals(source)) {
      source = wanted;
      rows.clear();

      column.removeAll();
      fill(now);
      column.scrollRectToVisible(new Rectangle(1, 1));
    } else if (!now.cause().replacesBoard()) {
      return;
    }
    highlight(now);
  }

  private void fill(Snapshot now) {
    Refusal refusal = now.refusal();
    Selection held = now.selection();
    if (refusal != null) {
      setFolded(false);
      String attempt = now.attempt().stream().map(Cell::name).collect(Collectors.joining("-"));
      setHeading(Messages.say("why.not"), attempt, TextStyle.HEADING, Tone.DANGER);
      add(now, "refusal", "!", Tone.DANGER, refusal.reason(), refusal.text());
    } else if (held != null) {
      fill(now, held);
    } else {
      setHeading(Messages.say("why"), moveText(now), TextStyle.HEADING, Tone.ACCENT);
      addSteps(now, now.steps());
      for (int i = 0; i < rows.size(); i++) {
        int index = i;
        rows.get(i).onPress(() -> session.showStep(index));
      }
      if (now.steps().isEmpty()) {
        addWelcome(now);
      }
    }
  }

  private void fill(Snapshot now, Selection held) {
    boolean hopping = !held.done().isEmpty();
    String heading = Messages.say(hopping ? "why.so-far" : "why.where");
    setHeading(heading, hopping ? "" : held.cell().name(), TextStyle.HEADING, Tone.ACCENT);

    Text remark = now.remark();
    if (hopping) {
      addNote(Messages.text("why.onward", held.cell(), held.targets()), Tone.TEXT);
      addSteps(now, held.done());
    } else if (remark != null) {
      addNote(remark, Tone.TEXT);
    } else if (held.stops().size() < held.targets().size()) {
      addNote(Messages.text("why.targets", held.targets()), Tone.TEXT);
    }
    for (Step stop : held.stops()) {
      String cell = stop.cells().get(0).name();
      add(now, "stop." + cell, cell, Tone.ACCENT, stop.reason(), stop.text());
    }
  }

  private static String moveText(Snapshot now) {
    Move move = now.state().lastMove();
    Preview preview = now.preview();
    if (move == null) {
      return "";
    }
    return preview != null && preview.shown() > 0
        ? move.toString()
        : now.node().numberText() + " " + move;
  }

  private void addWelcome(Snapshot now) {
    Texts texts = now.referee().texts();
    if (texts.has("game.summary")) {
      addNote(texts.text("game.summary"), Tone.TEXT);
    }
    addNote(Messages.text(now.hasNextMove() ? "why.start.record" : "why.start"), Tone.MUTED);
  }

  private void addSteps(Snapshot now, List<Step> steps) {
    for (int number = 1; number <= steps.size(); number++) {
      Step step = steps.get(number - 1);
      add(now, "step." + number, String.valueOf(number), Tone.ACCENT, step.reason(), step.text())
          .getAccessibleContext()
          .setAccessibleName(Messages.say("why.step", number, steps.size(), step.text()));
    }
  }

  private SentenceRow add(
      Snapshot now, String name, String badge, Tone tone, Reason rule, Text sentence) {
    SentenceRow row =
        new SentenceRow(
            name, badge, tone, now.referee().name(rule), () -> showRule.accept(rule), sentence);
    rows.add(row);
    column.add(row);
    return row;
  }

  private void addNote(Text text, Tone tone) {
    PlainText note = new PlainText(Language.say(text)).styled(TextStyle.LARGE, tone);
    note.setName("why.note." + column.getComponentCount());

    column.add(note, "gap 6 6 2 6");
  }

  private void highlight(Snapshot now) {
    int current = now.refusal() != null ? 0 : now.selection() == null ? now.step() : -1;

    for (int i = 0; i < rows.size(); i++) {
      boolean later = current >= 0 && i > current;
      rows.get(i).stand(i == current ? Standing.CURRENT : later ? Standing.TO_COME : Standing.DONE);
    }
    column.revalidate();
    column.repaint();
    currentRow = current >= 0 && current < rows.size() ? rows.get(current) : null;
    SwingUtilities.invokeLater(this::keepInView);
  }

  @Override
  void keepInView() {
    SentenceRow row = currentRow;
    if (row != null) {
      getParent().validate();
      row.scrollRectToVisible(new Rectangle(row.getSize()));
    }
  }
}
