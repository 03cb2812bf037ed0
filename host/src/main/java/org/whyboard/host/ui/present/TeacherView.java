package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.time.Duration;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.present.Briefing;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** The teacher's window: the class's picture to work on, beside the notes and the answers. */
final class TeacherView extends JPanel {
  private static final int CLOCK_MILLIS = 15_000;

  private final Session session;
  private final SlideView slides;
  private final Column briefing = new Column(new MigLayout("insets 16, wrap 1", "[grow, fill]"));
  private final PlainText clock = new PlainText("").styled(TextStyle.STRONG, Tone.MUTED);
  private final JScrollPane secrets = briefing.scrolling();
  private final Timer ticks = new Timer(CLOCK_MILLIS, event -> tell());
  private final Runnable unwatch;
  private final long began = System.nanoTime();
  private @Nullable Presentation briefed;
  private Runnable stopBriefing = () -> {};
  private int planned;

  TeacherView(Session session, PresenterControls controls, Runnable swap) {
    super(new MigLayout("insets 0, gap 0, fill", "[grow, fill][30%!, fill]", "[grow, fill][]"));
    this.session = session;
    slides = new SlideView(session, controls, SlideView.Place.TEACHER);
    JPanel foot = new JPanel(new MigLayout("insets 8 16 12 16, wrap 1", "[grow, fill]"));
    clock.setName("teacher.clock");
    foot.add(clock);
    JButton swapper = Buttons.of(Act.of("present.swap", UI_PRESENT.text("swap"), swap));
    swapper.setRequestFocusEnabled(false);
    foot.add(swapper, "wmin 0");
    add(slides, "spany 2, wmin 0, hmin 0, growy");
    add(secrets, "wrap, hmin 0");
    add(foot);
    briefing.setName("teacher.briefing");
    controls.bind(this);
    unwatch = session.listen(now -> refresh());
    ticks.start();
    refresh();
  }

  void takeKeys() {
    slides.takeKeys();
  }

  /** Hides the notes while the window is where the class can see it. */
  void setExposed(boolean exposed) {
    secrets.setVisible(!exposed);
  }

  private void refresh() {
    Presentation presentation = session.now().presentation();
    if (presentation != null && presentation != briefed) {
      briefed = presentation;
      fill(Briefing.NONE);
      stopBriefing.run();
      stopBriefing =
          session.ask(
              job -> Briefing.of(presentation, job),
              ready -> {
                planned = ready.minutes();
                fill(ready);
              });
    }
  }

  private void fill(Briefing ready) {
    briefing.removeAll();
    section("key", Tone.SUCCESS, ready.key());
    section("notes", Tone.ACCENT, ready.notes());
    // On the line of a reply, the next slide is not the presentation's to know.
    section("upcoming", Tone.MUTED, session.now().reply() == null ? ready.upcoming() : List.of());
    briefing.revalidate();
    briefing.repaint();
    tell();
  }

  private void section(String id, Tone tone, List<Text> lines) {
    if (!lines.isEmpty()) {
      briefing.add(new PlainLabel(UI_PRESENT.say("teacher." + id)).styled(TextStyle.STRONG, tone));
      PlainText text = new PlainText(Language.join("\n", lines));
      text.setName("teacher." + id);
      text.setFocusable(true);
      text.setRequestFocusEnabled(false);
      briefing.add(text.styled(TextStyle.LARGE, Tone.TEXT), "gapbottom 14");
    }
  }

  private void tell() {
    long minutes = Duration.ofNanos(System.nanoTime() - began).toMinutes();
    clock.setText(
        UI_PRESENT.say(planned > 0 ? "teacher.clock.planned" : "teacher.clock", minutes, planned));
  }

  void dispose() {
    ticks.stop();
    stopBriefing.run();
    unwatch.run();
    slides.dispose();
  }
}
