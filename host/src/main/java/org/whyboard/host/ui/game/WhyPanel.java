package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Hop;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Preview;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.game.SentenceRow.Standing;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;

/** The rules' own words: a move's steps, where a piece can go, or why an attempt is refused. */
final class WhyPanel extends SidePanel {
  private final Session session;
  private final Consumer<Reason> showRule;
  private final Set<GamePanel.Part> parts;
  private final Column column = new Column(new StackLayout(4, 0, 4));
  private final List<HopView> hops = new ArrayList<>();
  private final List<SentenceRow> rows = new ArrayList<>();

  /** What the rows were made from, so that stepping only moves the highlight. */
  private List<Object> source = List.of();

  /**
   * The room and the font that the rows were last fitted to, and the height that they then took.
   */
  private List<Object> fittedTo = List.of();

  private int fittedHeight;
  private @Nullable SentenceRow currentRow;

  WhyPanel(Session session, Set<GamePanel.Part> parts, Consumer<Reason> showRule) {
    super("why");
    this.session = session;
    this.parts = parts;
    this.showRule = showRule;
    setBody(column);
    setHeading(Language.say(Explanation.Kind.MOVE.heading()), "", TextStyle.HEADING, Tone.ACCENT);
  }

  @Override
  int weight() {
    return 3;
  }

  @Override
  boolean adapts() {
    return true;
  }

  @Override
  int need(int width, int room, float zoom) {
    int frame = frameHeight();
    List<Object> wanted = List.of(width, room, frame, zoom, TextStyle.BODY.font());
    if (!wanted.equals(fittedTo)) {
      fittedTo = wanted;
      boolean fits =
          Stream.of(Density.values()).anyMatch(each -> frame + set(each, width, zoom) <= room);
      if (!fits) {
        set(Density.SMALL, width, zoom); // It scrolls anyway, so it need not be cramped.
      }
    }
    return frame + fittedHeight;
  }

  /** Sets the rows in one way, and returns the height that they then take. */
  private int set(Density density, int width, float zoom) {
    hops.forEach(hop -> hop.setDensity(density));
    rows.forEach(row -> row.setDensity(density));
    Zoom.apply(column, zoom);
    fittedHeight = StackLayout.heightAt(column, innerWidth(width));
    return fittedHeight;
  }

  @Override
  void show(Snapshot now) {
    List<Object> wanted = Arrays.asList(now.state(), now.steps(), now.selection(), now.refusal());
    boolean fresh = !wanted.equals(source);
    if (fresh) {
      source = wanted;
      fittedTo = List.of();
      hops.clear();
      rows.clear();
      column.removeAll();
      fill(now);
      column.scrollRectToVisible(new Rectangle(1, 1));
    }
    boolean welcomes = now.selection() == null && rows.isEmpty();
    setWanted(!welcomes || !isIntroduced(now));
    if (fresh || now.cause().replacesBoard()) {
      highlight(now);
    }
  }

  /** A record's own opening words take the place of the general welcome. */
  private boolean isIntroduced(Snapshot now) {
    return parts.contains(GamePanel.Part.COMMENT)
        && now.preview() == null
        && !ClassText.comment(now.node()).isBlank();
  }

  private void fill(Snapshot now) {
    Explanation explanation = Explanation.of(now);
    Tone tone = now.refusal() == null ? Tone.ACCENT : Tone.DANGER;
    String subject = explanation.subject(now, moveText(now));
    setHeading(Language.say(explanation.kind().heading()), subject, TextStyle.HEADING, tone);
    if (now.refusal() != null) {
      setFolded(false);
    }
    explanation.notes().forEach(note -> addNote(note, Tone.TEXT));
    for (Hop hop : explanation.hops()) {
      HopView view = new HopView(hops.size() + 1, hop.title());
      hop.sentences().forEach(sentence -> view.add(row(now, sentence, tone)));
      hops.add(view);
      column.add(view);
    }
    explanation.limits().forEach(sentence -> column.add(row(now, sentence, tone)));
    if (explanation.kind() == Explanation.Kind.MOVE && rows.isEmpty()) {
      addWelcome(now);
    }
  }

  private SentenceRow row(Snapshot now, Explanation.Sentence sentence, Tone tone) {
    SentenceRow row =
        new SentenceRow(now.referee(), sentence, tone, () -> showRule.accept(sentence.rule()));
    if (parts.contains(GamePanel.Part.INSPECTOR)) {
      sentence.piles().forEach(pile -> row.addPicture(new PileChangeView(now.referee(), pile)));
    }
    StepGroup group = sentence.steps();
    if (group != null && now.selection() == null) {
      row.onPress(() -> session.navigator().showStep(group.last()));
      row.getAccessibleContext()
          .setAccessibleName(
              UI_GAME.say("why.step", group.first() + 1, now.steps().size(), group.text()));
    }
    rows.add(row);
    return row;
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

  private void addNote(Text text, Tone tone) {
    PlainText note = new PlainText(Language.say(text)).styled(TextStyle.LARGE, tone);
    note.setName("why.note." + column.getComponentCount());

    column.add(new StackLayout(6, 2, 0).panel(note));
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
