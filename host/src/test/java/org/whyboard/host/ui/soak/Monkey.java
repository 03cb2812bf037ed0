package org.whyboard.host.ui.soak;

import static org.whyboard.host.ui.app.AppFixture.ask;

import com.formdev.flatlaf.ui.FlatTitlePane;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JSlider;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.rules.Move;

/**
 * Uses the window at random, with the real mouse and keyboard. It keeps its files in one folder.
 */
final class Monkey {
  /** These would end the session, or reach a printer. */
  private static final Set<String> SPARED = Set.of("file.quit", "export.print");

  private static final List<Class<? extends JComponent>> CONTROLS =
      List.of(
          AbstractButton.class,
          JComboBox.class,
          JList.class,
          JSlider.class,
          JTabbedPane.class,
          JTable.class,
          JTree.class,
          JTextComponent.class);
  private static final List<Integer> KEYS =
      List.of(
          KeyEvent.VK_RIGHT,
          KeyEvent.VK_RIGHT,
          KeyEvent.VK_LEFT,
          KeyEvent.VK_UP,
          KeyEvent.VK_DOWN,
          KeyEvent.VK_PAGE_DOWN,
          KeyEvent.VK_PAGE_DOWN,
          KeyEvent.VK_PAGE_UP,
          KeyEvent.VK_HOME,
          KeyEvent.VK_END,
          KeyEvent.VK_SPACE,
          KeyEvent.VK_ENTER,
          KeyEvent.VK_TAB,
          KeyEvent.VK_DELETE,
          KeyEvent.VK_PERIOD,
          KeyEvent.VK_ESCAPE);
  private static final List<String> WORDS =
      List.of("", "7", "-3", "f4-f1", "c3xe5", "<html><b>Zoë", "} ] \" {", "Дмитрий ".repeat(40));

  private final AppFixture app;
  private final Random random;
  private final Path files;
  private final Robot robot = new Robot();

  Monkey(AppFixture app, long seed, Path files) throws AWTException {
    this.app = app;
    this.random = new Random(seed);
    this.files = files;
  }

  /** Tries a legal move on the newest window's board, and says so. */
  String move() {
    List<Window> windows = ask(Desktop::reachable);
    return move(windows.get(windows.size() - 1));
  }

  /** Does one thing, and says what. */
  String act() {
    List<Window> windows = ask(Desktop::reachable);
    Window window = random.nextInt(8) == 0 ? pick(windows) : windows.get(windows.size() - 1);
    List<JFileChooser> choosers = ask(() -> Desktop.showing(window, JFileChooser.class));
    int choice = random.nextInt(100);
    String done;
    if (!choosers.isEmpty()) {
      done = answer(choosers.get(0));
    } else if (choice < 4) {
      done = close(window);
    } else if (choice < 16) {
      done = chooseFromMenu(window);
    } else if (choice < 36) {
      done = press(pick(KEYS));
    } else if (choice < 40) {
      done = type(window);
    } else if (choice < 54) {
      done = move(window);
    } else {
      done = click(window, choice < 88);
    }
    robot.delay(15);
    app.await("the event thread", () -> true);
    return done;
  }

  private String answer(JFileChooser chooser) {
    List<File> there = List.of(files.toFile().listFiles());
    boolean fresh = chooser.getDialogType() == JFileChooser.SAVE_DIALOG && random.nextBoolean();
    File file = fresh ? files.resolve("saved " + random.nextInt(5)).toFile() : pick(there);
    boolean cancel = random.nextInt(5) == 0;
    SwingUtilities.invokeLater(
        () -> {
          chooser.setSelectedFiles(new File[] {file});
          chooser.setSelectedFile(file);
          if (cancel) {
            chooser.cancelSelection();
          } else {
            chooser.approveSelection();
          }
        });
    return "file " + file.getName();
  }

  private String close(Window window) {
    if (window == app.frame()) {
      return press(KeyEvent.VK_ESCAPE);
    }
    Desktop.close(window);
    return "close " + window.getName();
  }

  private String chooseFromMenu(Window window) {
    List<JMenuItem> items =
        ask(
            () ->
                AppFixture.family(window)
                    .filter(part -> part instanceof JMenuItem && !(part instanceof JMenu))
                    .filter(item -> item.isEnabled() && !isSpared(item))
                    .map(JMenuItem.class::cast)
                    .toList());
    if (items.isEmpty()) {
      return click(window, true);
    }
    JMenuItem item = pick(items);
    SwingUtilities.invokeLater(() -> item.doClick(0));
    return "menu " + item.getName();
  }

  private String press(int key) {
    // In an open menu, keys could reach a spared item.
    AppFixture.run(() -> MenuSelectionManager.defaultManager().clearSelectedPath());
    robot.keyPress(key);
    robot.keyRelease(key);
    return "key " + KeyEvent.getKeyText(key);
  }

  private String type(Window window) {
    List<JTextComponent> fields =
        ask(
            () ->
                Desktop.showing(window, JTextComponent.class).stream()
                    .filter(JTextComponent::isEditable)
                    .toList());
    if (fields.isEmpty()) {
      return click(window, true);
    }
    JTextComponent field = pick(fields);
    String words = pick(WORDS);
    SwingUtilities.invokeLater(() -> field.setText(words));
    return "type " + field.getName();
  }

  /** Clicks or drags a legal move, since random clicks would rarely make one. */
  private String move(Window window) {
    List<Point> path = ask(() -> legalPath(window));
    if (path.isEmpty()) {
      return click(window, true);
    }
    if (path.size() == 2 && random.nextBoolean()) {
      drag(path.get(0), path.get(1), random.nextInt(5) == 0);
    } else {
      path.forEach(point -> drag(point, point, false));
    }
    return "move";
  }

  private List<Point> legalPath(Window window) {
    Snapshot now = app.session().snapshot();
    for (BoardView board : Desktop.showing(window, BoardView.class)) {
      if (board.scene() != null
          && board.scene().board() == now.referee().board()
          && !now.state().moves().isEmpty()) {
        // The longest moves have the choices and the multiple jumps.
        List<Move> moves = now.state().moves();
        int most = moves.stream().mapToInt(each -> each.cells().size()).max().orElseThrow();
        int least = random.nextBoolean() ? most : 0;
        Move move = pick(moves.stream().filter(each -> each.cells().size() >= least).toList());
        return move.cells().stream().map(cell -> onScreen(board, board.pointOf(cell))).toList();
      }
    }
    return List.of();
  }

  private String click(Window window, boolean control) {
    record Target(String name, Point point) {}
    Target target =
        ask(
            () -> {
              List<JComponent> parts =
                  Desktop.showing(window, JComponent.class).stream()
                      .filter(part -> !part.getVisibleRect().isEmpty() && !isSpared(part))
                      .filter(part -> control ? isControl(part) : part.getComponentCount() == 0)
                      .toList();
              if (parts.isEmpty()) {
                return null;
              }
              JComponent part = pick(parts);
              Rectangle area = part.getVisibleRect();
              Point point =
                  new Point(
                      area.x + random.nextInt(area.width), area.y + random.nextInt(area.height));
              return new Target(part.getName(), onScreen(part, point));
            });
    if (target == null) {
      return press(pick(KEYS));
    }
    boolean secondary = random.nextInt(12) == 0;
    for (int clicks = random.nextInt(6) == 0 ? 2 : 1; clicks > 0; clicks--) {
      drag(target.point(), target.point(), secondary);
    }
    return "click " + target.name();
  }

  private void drag(Point from, Point to, boolean secondary) {
    int button = secondary ? InputEvent.BUTTON3_DOWN_MASK : InputEvent.BUTTON1_DOWN_MASK;
    robot.mouseMove(from.x, from.y);
    robot.mousePress(button);
    if (!from.equals(to)) {
      robot.mouseMove((from.x + to.x) / 2, (from.y + to.y) / 2);
      robot.mouseMove(to.x, to.y);
    }
    robot.mouseRelease(button);
  }

  private static boolean isControl(JComponent part) {
    return !(part instanceof JTextComponent text && !text.isEditable())
        && CONTROLS.stream().anyMatch(type -> type.isInstance(part));
  }

  private static boolean isSpared(Component part) {
    return part instanceof JMenu
        || SwingUtilities.getAncestorOfClass(FlatTitlePane.class, part) != null
        || SPARED.stream().anyMatch(id -> String.valueOf(part.getName()).endsWith(id));
  }

  private static Point onScreen(Component part, Point point) {
    SwingUtilities.convertPointToScreen(point, part);
    return point;
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
