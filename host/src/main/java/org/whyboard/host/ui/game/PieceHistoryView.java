package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.PieceHistory;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.PileView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;

/** A pile, and the history of whichever of its pieces is chosen. Each event leads to its move. */
final class PieceHistoryView extends JPanel {
  private static final int MOST_PER_COLUMN = 12;

  /** Only the latest events get a row at first, since a long game can have thousands. */
  private static final int PAGE = 20;

  private final Session session;
  private final Snapshot now;
  private final Cell cell;
  private final Pile pile;
  private final Consumer<Piece> onChoice;
  private final Runnable onStory;
  private final PileView pileView;
  private final JPanel events =
      new JPanel(new MigLayout("insets 0, gap 4 1", "[][grow, fill]", "[top]"));
  private volatile int depth = -1;

  PieceHistoryView(
      Session session, Snapshot now, Cell cell, Consumer<Piece> onChoice, Runnable onStory) {
    super(new MigLayout("insets 0, gap 4, hidemode 3", "[][grow, fill]", "[top]"));
    this.session = session;
    this.now = now;
    this.cell = cell;
    this.pile = now.position().pile(cell);
    this.onStory = onStory;
    this.onChoice = onChoice;
    setOpaque(false);
    events.setOpaque(false);
    events.setName("story");
    pileView = new PileView(now.referee(), pile, Math.min(pile.height(), MOST_PER_COLUMN));
    pileView.setName("story.pile");
    pileView.setVisible(pile.height() > 1);
    makeChoosable();
    add(pileView);
    add(events, "cell 1 0");
    choose(0);
  }

  /** Stops looking for the story, which takes a while in a very long game. */
  void dismiss() {
    depth = -1;
  }

  private void makeChoosable() {
    pileView.setFocusable(true);
    pileView.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    pileView.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            choose(pileView.depthAt(event.getPoint()));
          }
        });
    pileView.registerKeyboardAction(event -> choose(depth - 1), Act.stroke("UP"), WHEN_FOCUSED);
    pileView.registerKeyboardAction(event -> choose(depth + 1), Act.stroke("DOWN"), WHEN_FOCUSED);
  }

  private void choose(int wanted) {
    if (wanted < 0 || wanted >= pile.height() || wanted == depth) {
      return;
    }
    depth = wanted;
    pileView.pointAt(wanted);
    pileView.announce(UI_GAME.say("inspector.choose", now.referee().name(pile.piece(wanted))));
    onChoice.accept(pile.piece(wanted));
    session.ask(
        job ->
            PieceHistory.of(
                now.state(),
                now.stepsDone(),
                cell,
                wanted,
                () -> job.isCancelled() || depth != wanted),
        history -> {
          if (depth == wanted) {
            list(history, PAGE);
          }
        });
  }

  private void list(List<PieceHistory.Event> history, int most) {
    events.removeAll();
    if (!history.isEmpty()) {
      onStory.run();
    } else {
      PlainText none = new PlainText(UI_GAME.say("inspector.nothing"));
      events.add(none.styled(TextStyle.BODY, Tone.MUTED), "span, growx");
    }
    List<Node> path = now.node().path();
    int last = Math.max(0, history.size() - most);
    // The latest move comes first, but its own events read in the order in which they happened.
    List<Integer> order =
        IntStream.range(last, history.size())
            .boxed()
            .sorted(Comparator.comparing(i -> -history.get(i).ply()))
            .toList();
    for (int i : order) {
      PieceHistory.Event event = history.get(i);
      String label = label(event.ply(), path);
      JButton link =
          Surfaces.link(
              label, Tone.ACCENT, () -> session.navigator().goToPly(event.ply(), event.step()));
      PlainText text = new PlainText(Language.say(event.text()));
      link.setName("story.link." + i);
      link.getAccessibleContext()
          .setAccessibleName(UI_GAME.say("inspector.event", label, event.text()));
      text.setName("story.event." + i);
      if (pileView.isVisible()) {
        // Beside a pile there is no room for two columns.
        if (i == last || history.get(i - 1).ply() != event.ply()) {
          events.add(link, "span, wrap");
        }
        events.add(text, "span, growx, gapleft 3, wrap");
      } else {
        events.add(link);
        events.add(text, "gaptop 1, wrap");
      }
    }
    if (last > 0) {
      String more = UI_GAME.say("inspector.earlier", last);
      events.add(Surfaces.link(more, Tone.ACCENT, () -> list(history, most * 2)), "span, left");
    }
    revalidate();
    repaint();
  }

  private static String label(int ply, List<Node> path) {
    return ply <= path.size()
        ? UI_GAME.say("inspector.move", path.get(ply - 1).number())
        : "+" + (ply - path.size());
  }
}
