package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.assertj.swing.timing.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.present.SlideFixture;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;

/** The window, the projector and the embedded panel answer the same gestures alike. */
class ViewsAgreeTest {
  private static final int ROUNDS = 40;
  private static final String UNDO = "menu Z";
  private static final String REDO = "menu Y";
  private static final String WHAT_IF = "F12";
  private static final String FORWARD = "PAGE_DOWN";
  private static final String ESCAPE = "ESCAPE";
  private static final String SENTENCES =
      "(step\\.\\d+|stop\\..*|refusal)\\.text|slide\\.(sentence|points)";
  private static final String REPLY =
      "what-if\\.reply|slide\\.sentence|(what-if|slide)\\.(proved|estimated)";

  @TempDir Path data;

  /** What a view shows after a gesture. The words are read from its components. */
  private record Seen(
      List<String> why, String status, String score, String position, String moves) {}

  @ParameterizedTest
  @CsvSource({"outwit, 1", "game44, 2", "reversi, 3", "morris, 4"})
  void theSameGesturesGetTheSameWordsAndMakeTheSameRecord(String game, long seed) {
    List<String> gestures = new ArrayList<>();
    List<Seen> window = new ArrayList<>();
    List<Seen> projector;
    List<Seen> panel;
    try (AppFixture app = AppFixture.withGame(data.resolve("window"), game)) {
      View view = new View(app.frame(), "board", app::snapshot);
      Random random = new Random(seed);
      for (int round = 0; round < ROUNDS; round++) {
        for (String gesture : invent(app.snapshot(), random)) {
          gestures.add(gesture);
          window.add(view.after(gesture));
        }
      }
    }
    try (AppFixture app = AppFixture.withGame(data.resolve("projector"), game)) {
      app.menu("teach.present");
      Component screen = SlideFixture.in(app, "presentation").window().target();
      projector =
          gestures.stream().map(new View(screen, "slide.board", app::snapshot)::after).toList();
    }
    try (PanelFixture ui = new PanelFixture(game, "")) {
      panel = gestures.stream().map(new View(ui.panel, "board", ui::now)::after).toList();
    }

    assertThat(gestures).contains(UNDO, REDO);
    assertThat(window.get(window.size() - 1).moves).contains("5. ");
    assertThat(window.stream().map(Seen::why).distinct().count()).isGreaterThan(ROUNDS / 2);
    for (int i = 0; i < gestures.size(); i++) {
      String when = "after " + gestures.subList(0, i + 1);
      Seen expected = window.get(i);
      Seen slide = projector.get(i);
      assertThat(panel.get(i)).as(when).isEqualTo(expected);
      assertThat(slide.position).as(when).isEqualTo(expected.position);
      assertThat(slide.score).as(when).isNotEmpty().isEqualTo(expected.score);
      assertThat(slide.moves).as(when).isEqualTo(expected.moves);
      // A slide may say more, such as what is in a pile, for which the window has another panel.
      assertThat(slide.why).as(when).filteredOn(expected.why::contains).isEqualTo(expected.why);
      assertThat(slide.status).as(when).contains(expected.status);
    }
  }

  @ParameterizedTest
  @CsvSource({"game44, e3 d4", "reversi, d3"})
  void whatIfGetsTheSameAnswerAndReturnsToTheSameIdea(String game, String taps) {
    List<String> window;
    try (AppFixture app = AppFixture.withGame(data.resolve("window"), game)) {
      window = whatIf(new View(app.frame(), "board", app::snapshot), taps);
    }
    assertThat(window.get(0)).startsWith("Then ").contains("\n");
    try (AppFixture app = AppFixture.withGame(data.resolve("projector"), game)) {
      app.menu("teach.present");
      Component screen = SlideFixture.in(app, "presentation").window().target();
      assertThat(whatIf(new View(screen, "slide.board", app::snapshot), taps)).isEqualTo(window);
    }
    try (PanelFixture ui = new PanelFixture(game, "")) {
      assertThat(whatIf(new View(ui.panel, "board", ui::now), taps)).isEqualTo(window);
    }
  }

  private static List<String> whatIf(View view, String taps) {
    Stream.of(taps.split(" ")).forEach(view::after);
    view.after(WHAT_IF);
    Pause.pause(
        new Condition("the reply") {
          @Override
          public boolean test() {
            return view.settled.get().reply() != null;
          }
        },
        Timeout.timeout(1, TimeUnit.MINUTES));
    String answer = ask(() -> view.words(REPLY));
    while (ask(() -> view.words("slide\\.status")).equals("Go on to read more.")) {
      view.after(FORWARD);
      answer += "\n" + ask(() -> view.words("slide\\.(proved|estimated)"));
    }
    String replied = view.settled.get().position().toString();
    Seen back = view.after(ESCAPE);
    return List.of(answer, replied, back.position, back.moves);
  }

  /** Returns the cells to tap, or a key to press. */
  private static List<String> invent(Snapshot now, Random random) {
    List<Cell> cells = now.referee().board().cells();
    List<Cell> piles = cells.stream().filter(cell -> !now.position().isEmpty(cell)).toList();
    List<Move> moves = now.state().moves();
    Move move = moves.get(random.nextInt(moves.size()));
    String anywhere = cells.get(random.nextInt(cells.size())).name();
    return switch (random.nextInt(10)) {
      case 0 -> List.of(anywhere);
      case 1 ->
          List.of(piles.isEmpty() ? anywhere : piles.get(random.nextInt(piles.size())).name());
      case 2 -> List.of(move.from().name(), anywhere);
      case 3 -> List.of(UNDO, UNDO, REDO);
      default -> move.cells().stream().map(Cell::name).toList();
    };
  }

  private record View(Component root, String boardName, Supplier<Snapshot> settled) {
    Seen after(String gesture) {
      Snapshot before = settled.get();
      run(
          () -> {
            BoardView board = (BoardView) parts(boardName).get(0);
            if (List.of(UNDO, REDO, WHAT_IF, FORWARD, ESCAPE).contains(gesture)) {
              press(board, Act.stroke(gesture));
            } else {
              tap(board, board.pointOf(before.referee().board().cell(gesture)));
            }
          });
      Snapshot now = settled.get();
      // With nothing in hand, the window's notes only welcome the user.
      String sentences = now.selection() == null ? SENTENCES : "why\\.note.*|" + SENTENCES;
      return ask(
          () ->
              new Seen(
                  words(sentences).lines().toList(),
                  words("banner\\.details|slide\\.status"),
                  words("(slide\\.)?score\\..*"),
                  now.position().toString(),
                  RecordWriter.write(now.record()).replaceAll("(?m)^\\[.*", "").strip()));
    }

    private static void tap(BoardView board, Point at) {
      for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
        board.dispatchEvent(
            new MouseEvent(board, id, 0, 0, at.x, at.y, 1, false, MouseEvent.BUTTON1));
      }
    }

    private static void press(BoardView board, KeyStroke key) {
      SwingUtilities.processKeyBindings(
          new KeyEvent(
              board,
              KeyEvent.KEY_PRESSED,
              0,
              key.getModifiers(),
              key.getKeyCode(),
              KeyEvent.CHAR_UNDEFINED));
    }

    private List<Component> parts(String names) {
      return AppFixture.family(root)
          .filter(part -> part.isShowing() && String.valueOf(part.getName()).matches(names))
          .toList();
    }

    private String words(String names) {
      return String.join(
              "\n",
              parts(names).stream()
                  .map(
                      part ->
                          part instanceof JLabel label
                              ? label.getText()
                              : ((JTextComponent) part).getText())
                  .toList())
          .strip();
    }
  }
}
