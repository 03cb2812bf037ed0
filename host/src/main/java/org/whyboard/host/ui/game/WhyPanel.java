package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Preview;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.game.SentenceRow.Standing;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;

/** The rules' own words: a move's steps, where a piece can go, or why an attempt is refused. */
final class WhyPanel extends SidePanel {
  private final Session session;
  private final Consumer<Reason> showRule;
  private final Column column =
      new Column(new MigLayout("insets 2 4 2 4, gap 0 2, wrap", "[grow, fill]"));
  private final List<SentenceRow> rows = new ArrayList<>();

  /** What the rows were made from, so that stepping only moves the highlight. */
  private List<Object> source = List.of();

  private @Nullable SentenceRow currentRow;

  WhyPanel(Session session, Consumer<Reason> showRule) {
    super("why");
    this.session = session;
    this.showRule = showRule;
    setBody(column);
    setHeading(UI_GAME.say("why"), "", TextStyle.HEADING, Tone.ACCENT);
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
    Explanation explanation = Explanation.of(now);
    String cells = attemptText(now);
    Tone tone = now.refusal() == null ? Tone.ACCENT : Tone.DANGER;
    switch (explanation.kind()) {
      case MOVE -> setHeading(UI_GAME.say("why"), moveText(now), TextStyle.HEADING, tone);
      case REFUSAL -> {
        setFolded(false);
        setHeading(UI_GAME.say("why.not"), cells, TextStyle.HEADING, tone);
      }
      case CHOICES -> setHeading(UI_GAME.say("why.where"), cells, TextStyle.HEADING, tone);
      case HOPS -> setHeading(UI_GAME.say("why.so-far"), "", TextStyle.HEADING, tone);
    }
    explanation.notes().forEach(note -> addNote(note, Tone.TEXT));
    explanation.sentences().forEach(sentence -> add(now, sentence, tone));
    if (explanation.kind() == Explanation.Kind.MOVE) {
      makeSteppable(now);
    }
  }

  private void makeSteppable(Snapshot now) {
    List<StepGroup> groups = StepGroup.of(now.steps());
    for (int i = 0; i < rows.size(); i++) {
      StepGroup group = groups.get(i);
      rows.get(i).onPress(() -> session.navigator().showStep(group.last()));
      rows.get(i)
          .getAccessibleContext()
          .setAccessibleName(
              UI_GAME.say("why.step", group.first() + 1, now.steps().size(), group.text()));
    }
    if (rows.isEmpty()) {
      addWelcome(now);
    }
  }

  private static String attemptText(Snapshot now) {
    Selection held = now.selection();
    List<Cell> cells = now.attempt();
    int travelled = held != null && held.prompt() != null ? held.path().size() : cells.size();
    return cells.stream().limit(travelled).map(Cell::name).collect(Collectors.joining("-"))
        + cells.stream().skip(travelled).map(chosen -> "x" + chosen).collect(Collectors.joining());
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
    addNote(now.referee().texts().gameSummary(), Tone.TEXT);
    String start =
        now.state().moves().stream().anyMatch(Move::isPlacing) ? "why.start.placing" : "why.start";
    addNote(UI_GAME.text(now.hasNextMove() ? "why.start.record" : start), Tone.MUTED);
  }

  private void add(Snapshot now, Explanation.Sentence sentence, Tone tone) {
    Reason rule = sentence.rule();
    SentenceRow row =
        new SentenceRow(
            sentence.id(),
            sentence.badge(),
            tone,
            now.referee().name(rule),
            () -> showRule.accept(rule),
            sentence.text());
    rows.add(row);
    column.add(row);
  }

  private void addNote(Text text, Tone tone) {
    PlainText note = new PlainText(Language.say(text)).styled(TextStyle.LARGE, tone);
    note.setName("why.note." + column.getComponentCount());

    column.add(note, "gap 6 6 2 6");
  }

  private void highlight(Snapshot now) {
    int current = now.refusal() != null ? 0 : now.selection() == null ? rowOfStep(now) : -1;

    for (int i = 0; i < rows.size(); i++) {
      boolean later = current >= 0 && i > current;
      rows.get(i).stand(i == current ? Standing.CURRENT : later ? Standing.TO_COME : Standing.DONE);
    }
    column.revalidate();
    column.repaint();
    currentRow = current >= 0 && current < rows.size() ? rows.get(current) : null;
    SwingUtilities.invokeLater(this::keepInView);
  }

  /** Returns the row that explains the step that is shown, or -1 for a whole move. */
  private static int rowOfStep(Snapshot now) {
    return (int)
            StepGroup.of(now.steps()).stream().filter(group -> group.first() <= now.step()).count()
        - 1;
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
