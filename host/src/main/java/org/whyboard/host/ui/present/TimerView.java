package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.List;
import java.util.Locale;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.whyboard.host.play.ActivityTimer;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * An activity's countdown: large and with its buttons on the activity's slide, and else small in a
 * corner. When the time is up, it turns solid and says so.
 */
final class TimerView extends JPanel {
  private static final int TICK_MILLIS = 200;

  private final ActivityTimer timer;
  private final Runnable gone;
  private final Timer ticks = new Timer(TICK_MILLIS, event -> tick());
  private final SlideButton pause;
  private final List<SlideButton> buttons;
  private final Rectangle face = new Rectangle();
  private boolean large;
  private String shown = "";

  /** Creates the view. It runs {@code gone} when there is no countdown to show any more. */
  TimerView(PresenterControls controls, Runnable gone) {
    super(null);
    this.timer = controls.timer();
    this.gone = gone;
    setName("slide.timer");
    setOpaque(false);
    pause = button(controls, "timer-pause");
    buttons =
        List.of(
            pause,
            button(controls, "timer-less"),
            button(controls, "timer-more"),
            button(controls, "timer-restart"));
  }

  private SlideButton button(PresenterControls controls, String id) {
    Act act = controls.get(id);
    SlideButton button =
        new SlideButton("button." + act.id(), UI_PRESENT.say("bar." + id), act::run);
    button.setToolTipText(Buttons.tip(UI_PRESENT.say("control." + id), act));
    button.setMargin(new Insets(0, 2, 0, 2));
    add(button);
    return button;
  }

  @Override
  public void addNotify() {
    super.addNotify();
    ticks.start();
  }

  @Override
  public void removeNotify() {
    ticks.stop();
    super.removeNotify();
  }

  void setLarge(boolean wanted) {
    large = wanted;
    buttons.forEach(button -> button.setVisible(large));
    pause.setText(UI_PRESENT.say(timer.isPaused() ? "bar.timer-run" : "bar.timer-pause"));
    update();
  }

  /** Looks at the clock. */
  void tick() {
    if (isVisible() && !timer.isOn()) {
      gone.run();
    } else if (isVisible()) {
      update();
    }
  }

  private void update() {
    long seconds = timer.seconds();
    String words =
        seconds == 0
            ? UI_PRESENT.say("timer.up")
            : String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
    // A screen reader would otherwise read out every second.
    String spoken = seconds == 0 ? words : UI_PRESENT.say("timer.spoken", (seconds + 59) / 60);
    getAccessibleContext().setAccessibleName(spoken);
    if (!words.equals(shown)) {
      shown = words;
      repaint();
    }
  }

  /** Returns what the class reads. */
  String reading() {
    return shown;
  }

  void fit(float unit) {
    int gap = Math.round(6 * unit);
    int row = large ? Math.round(42 * unit) : 0;
    int above = large ? gap : 0;
    face.setBounds(0, above, getWidth(), getHeight() - row - above);
    int width = (getWidth() + gap) / buttons.size();
    for (int i = 0; large && i < buttons.size(); i++) {
      SlideButton button = buttons.get(i);
      button.setBounds(i * width, getHeight() - row + gap, width - gap, row - gap);
      button.setFont(TextStyle.BODY.at(18 * unit));
      button.shrinkToFit();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    boolean up = timer.isUp();
    int round = Math.min(face.height / 3, face.width / 24);
    g.setColor(up ? Tone.DANGER.color() : Tone.WARNING.wash());
    g.fillRoundRect(face.x, face.y, face.width, face.height, round, round);
    int bar = large && !up ? face.height / 9 : 0;
    if (bar > 0) {
      int length = (int) Math.ceil(face.width * timer.share());
      g.setColor(Tone.WARNING.color());
      g.fillRoundRect(face.x, face.y + face.height - bar, length, bar, round, round);
    }
    paintReading(
        g, up ? Tone.SURFACE : timer.isPaused() ? Tone.MUTED : Tone.TEXT, face.height - bar);
    g.dispose();
  }

  private void paintReading(Graphics2D g, Tone tone, int height) {
    int sign = timer.isUp() ? 0 : height * 3 / 5;
    Font font = TextStyle.STRONG.at(height * (large ? 0.92f : 0.75f));
    // Measured with noughts, so that the digits stand still as they count.
    String widest = shown.replaceAll("[0-9]", "0");
    float room = face.width * 0.9f - sign * 1.2f;
    float fits = Math.min(1, room / Math.max(1, getFontMetrics(font).stringWidth(widest)));
    g.setFont(font.deriveFont(Math.max(1, font.getSize2D() * fits)));
    int x = (face.width - sign * 6 / 5 - g.getFontMetrics().stringWidth(widest)) / 2;
    if (sign > 0) {
      (timer.isPaused() ? Glyph.PAUSE : Glyph.TIMER)
          .icon(UIScale.unscale(sign), tone)
          .paintIcon(this, g, x, face.y + (height - sign) / 2);
    }
    g.setColor(tone.color());
    int baseline = face.y + height / 2 + Math.round(g.getFont().getSize2D() * 0.36f);
    FlatUIUtils.drawString(this, g, shown, x + sign * 6 / 5, baseline);
  }
}
