package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.assertj.swing.edt.GuiActionRunner;
import org.whyboard.host.play.ActivityTimer;
import org.whyboard.host.play.Bookmarks;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Session;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.TestScheduler;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;

/** The real slides at 1024 by 768, without a window and with a clock that the test moves. */
final class Projector {
  final TestScheduler scheduler = new TestScheduler(Duration.ofMinutes(1));
  final Session session = new Session(scheduler);
  final List<String> bookmarks = new ArrayList<>();
  final Preferences preferences;
  final PresenterControls controls;
  final SlideView view;
  long millis = System.currentTimeMillis();

  Projector(RecordFile file, Path data) {
    Bookmarks places =
        new Bookmarks(
            session,
            () -> bookmarks,
            lines -> {
              bookmarks.clear();
              bookmarks.addAll(lines);
            },
            () -> millis);
    preferences = Preferences.open(DataFolder.of(data));
    DetailChoice detail = new DetailChoice(session.presenter(), preferences);
    controls = new PresenterControls(session, new ActivityTimer(() -> millis), places, detail);
    session.listen(controls::follow);
    present(file);
    view = new SlideView(session, controls, SlideView.Place.PROJECTOR);
    view.setSize(1024, 768);
    settle();
  }

  /** Runs a test's body on the event thread, where the slides belong. */
  static void give(RecordFile file, Path data, Consumer<Projector> lesson) {
    GuiActionRunner.execute(
        () -> {
          Themes.apply(Theme.LIGHT, 100);
          lesson.accept(new Projector(file, data));
        });
  }

  static RecordFile text(String records) {
    return RecordFile.of("test.pdn", records.getBytes(StandardCharsets.UTF_8));
  }

  static RecordFile library(String game, String file) {
    return new Translator(Language.current())
        .fromLibrary(TestGames.games().require(game), file)
        .file();
  }

  void present(RecordFile file) {
    RecordReader reader = new RecordReader(TestGames.games());
    Document document = Document.of(file.load(0, reader), file, reader);
    session.open(document, document.records().get(0).root());
    session.presenter().present();
    scheduler.deliver();
  }

  Projector settle() {
    scheduler.deliver();
    layOut(view);
    return this;
  }

  private static void layOut(Component part) {
    part.invalidate();
    part.doLayout();
    if (part instanceof Container box) {
      Stream.of(box.getComponents()).forEach(Projector::layOut);
    }
  }

  Presentation slides() {
    return requireNonNull(session.now().presentation());
  }

  /** Runs what the slides have bound to some keys. */
  Projector press(String... keys) {
    for (String key : keys) {
      Object bound =
          view.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).get(Act.stroke(key));
      ((Act) view.getActionMap().get(bound)).run();
      settle();
    }
    return this;
  }

  Projector forwardTo(Voice voice) {
    for (int i = 0; i < 100 && slides().slide().voice() != voice; i++) {
      press("PAGE_DOWN");
    }
    assertThat(slides().slide().voice()).isEqualTo(voice);
    return this;
  }

  Projector click(String button) {
    part(button, AbstractButton.class).doClick(0);
    return settle();
  }

  Projector tap(String... cells) {
    Stream.of(cells).map(session.now().referee().board()::cell).forEach(session.input()::choose);
    return settle();
  }

  Projector waitFor(Duration time) {
    millis += time.toMillis();
    parts(view, TimerView.class).toList().forEach(TimerView::tick);
    return settle();
  }

  /** Returns the parts of a kind that can be seen. */
  static <T> Stream<T> parts(Component root, Class<T> kind) {
    Component[] children = root instanceof Container box ? box.getComponents() : new Component[0];
    return Stream.concat(
        Stream.of(root).filter(kind::isInstance).map(kind::cast),
        Stream.of(children).filter(Component::isVisible).flatMap(child -> parts(child, kind)));
  }

  <T extends Component> T part(String name, Class<T> kind) {
    return parts(view, kind).filter(part -> name.equals(part.getName())).findFirst().orElseThrow();
  }

  boolean shows(String name) {
    return parts(view, Component.class).anyMatch(part -> name.equals(part.getName()));
  }

  String words(String name) {
    return part(name, JLabel.class).getText();
  }

  BufferedImage picture() {
    BufferedImage image =
        new BufferedImage(view.getWidth(), view.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    view.print(g);
    g.dispose();
    return image;
  }
}
