package org.whyboard.packaging;

import java.awt.AWTError;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.MenuSelectionManager;
import org.whyboard.host.cli.Main;
import org.whyboard.host.ui.board.BoardView;

/**
 * Uses Whyboard as its first minute would, so that the JVM can list the classes worth archiving.
 */
public final class TrainingRun {
  static final String FOLDER = "training";

  /** The file that is left if there was a display. */
  static final String WINDOW_SEEN = FOLDER + "/window-seen";

  private static final String RECORD = FOLDER + "/game.pdn";
  private static final int CLICKS_ACROSS = 7;

  private TrainingRun() {}

  public static void main(String[] arguments) throws IOException {
    Files.createDirectories(Path.of(FOLDER));
    Files.writeString(Path.of(RECORD), "[Variant \"outwit\"]\n1. f4-f1! {Zoë} *\n");
    try {
      if (hasDisplay()) {
        useWindows();
        Files.createFile(Path.of(WINDOW_SEEN));
      }
    } catch (InterruptedException | InvocationTargetException | RuntimeException e) {
      e.printStackTrace();
      System.exit(1); // An open window would keep the JVM running.
    }
    start("replay", RECORD, "--json"); // A command ends the JVM.
  }

  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
    } catch (AWTError | UnsatisfiedLinkError unusable) {
      return false;
    }
  }

  private static void useWindows() throws InterruptedException, InvocationTargetException {
    start("--lang", "de");
    pause(1500);
    start(RECORD, "--ply", "1", "--lang", "fr");
    pause(1500);
    EventQueue.invokeAndWait(() -> Stream.of(Frame.getFrames()).forEach(Frame::dispose));
    start("--game", "outwit", "--lang", "en");
    pause(1000);
    for (JMenu menu : showing(JMenu.class)) {
      EventQueue.invokeAndWait(() -> menu.doClick(0));
      pause(100);
      EventQueue.invokeAndWait(MenuSelectionManager.defaultManager()::clearSelectedPath);
    }
    BoardView board = showing(BoardView.class).get(0);
    for (int click = 0; click < CLICKS_ACROSS * CLICKS_ACROSS; click++) {
      int x = (click % CLICKS_ACROSS + 1) * board.getWidth() / (CLICKS_ACROSS + 1);
      int y = (click / CLICKS_ACROSS + 1) * board.getHeight() / (CLICKS_ACROSS + 1);
      EventQueue.invokeAndWait(() -> click(board, x, y));
      pause(30);
    }
    pause(1000);
  }

  private static void start(String... arguments) {
    Stream<String> data = Stream.of("--data-dir", FOLDER);
    Main.main(Stream.concat(Stream.of(arguments), data).toArray(String[]::new));
  }

  /**
   * Lets background work and animations load their classes. One that is missed only loads later.
   */
  private static void pause(int millis) throws InterruptedException, InvocationTargetException {
    Thread.sleep(millis);
    EventQueue.invokeAndWait(() -> {});
  }

  private static void click(Component board, int x, int y) {
    for (int id :
        List.of(MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
      int button = id == MouseEvent.MOUSE_MOVED ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1;
      board.dispatchEvent(
          new MouseEvent(board, id, System.currentTimeMillis(), 0, x, y, 1, false, button));
    }
  }

  private static <T> List<T> showing(Class<T> type)
      throws InterruptedException, InvocationTargetException {
    List<T> found = new ArrayList<>();
    EventQueue.invokeAndWait(
        () ->
            Stream.of(Frame.getFrames())
                .flatMap(TrainingRun::withDescendants)
                .filter(part -> part.isShowing() && type.isInstance(part))
                .forEach(part -> found.add(type.cast(part))));
    return found;
  }

  private static Stream<Component> withDescendants(Component part) {
    Stream<Component> children =
        part instanceof Container parent ? Stream.of(parent.getComponents()) : Stream.empty();
    return Stream.concat(Stream.of(part), children.flatMap(TrainingRun::withDescendants));
  }
}
