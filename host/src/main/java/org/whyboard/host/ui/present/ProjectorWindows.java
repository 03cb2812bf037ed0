package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dialog;
import java.awt.GraphicsDevice;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.whyboard.host.play.Session;
import org.whyboard.host.store.Platform;

/** The windows of presentation mode: the class's, and with a second display the teacher's. */
final class ProjectorWindows {
  private final List<JFrame> windows = new ArrayList<>();
  private final List<Runnable> cleanUp = new ArrayList<>();

  /**
   * Opens the windows.
   *
   * @param swap gives the class the teacher's display, and the other way round
   */
  ProjectorWindows(
      Session session, Displays displays, JFrame owner, PresenterControls controls, Runnable swap) {
    Runnable leave = session.presenter()::leave;
    SlideView slides = new SlideView(session, controls, SlideView.Place.PROJECTOR);
    JFrame screen = window("presentation", displays.projector(), owner, slides, leave);
    screen.setUndecorated(true);
    cleanUp.add(slides::dispose);
    fill(screen, displays.projector());
    slides.takeKeys();
    Displays.Display laptop = displays.teacher();
    if (laptop != null) {
      TeacherView teacher = new TeacherView(session, controls, swap);
      JFrame notes = window("teacher", laptop, owner, teacher, leave);
      Rectangle bounds = new Rectangle(laptop.bounds());
      bounds.grow(-bounds.width / 24, -bounds.height / 14);
      notes.setBounds(bounds);
      notes.setVisible(true);
      teacher.takeKeys();
      cleanUp.add(teacher::dispose);
      cleanUp.add(hideOnProjector(notes, teacher, displays.projector().bounds()));
    }
  }

  private JFrame window(
      String name, Displays.Display display, JFrame owner, JComponent content, Runnable leave) {
    GraphicsDevice device = display.device();
    JFrame window = new JFrame(device == null ? null : device.getDefaultConfiguration());
    window.setName(name);
    // A question in the main window, hidden behind this one, must not freeze the lesson.
    window.setModalExclusionType(Dialog.ModalExclusionType.APPLICATION_EXCLUDE);
    window.setTitle(UI_PRESENT.say("window." + name));
    window.setIconImages(owner.getIconImages());
    window.setContentPane(content);
    window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    window.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            leave.run();
          }
        });
    windows.add(window);
    return window;
  }

  private void fill(JFrame screen, Displays.Display display) {
    Insets edges = screen.getToolkit().getScreenInsets(screen.getGraphicsConfiguration());
    ScreenFill fill = ScreenFill.on(Platform.current(), display.bounds(), edges);
    screen.setBounds(fill.bounds());
    GraphicsDevice device = display.device();
    if (fill.exclusive() && device != null && device.isFullScreenSupported()) {
      device.setFullScreenWindow(screen);
      cleanUp.add(() -> device.setFullScreenWindow(null));
    } else {
      screen.setVisible(true);
    }
  }

  /** The system may move the teacher's window, as when the laptop's lid is closed. */
  private static Runnable hideOnProjector(JFrame notes, TeacherView teacher, Rectangle projector) {
    ComponentAdapter watcher =
        new ComponentAdapter() {
          @Override
          public void componentMoved(ComponentEvent event) {
            Rectangle inside = notes.getBounds();
            inside.grow(-UIScale.scale(16), -UIScale.scale(16));
            teacher.setExposed(inside.intersects(projector));
          }

          @Override
          public void componentResized(ComponentEvent event) {
            componentMoved(event);
          }
        };
    notes.addComponentListener(watcher);
    return () -> notes.removeComponentListener(watcher);
  }

  void close() {
    cleanUp.forEach(Runnable::run);
    windows.forEach(JFrame::dispose);
  }
}
