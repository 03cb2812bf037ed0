package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Slide;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Seat;

/** A slide's choices. Once the answer is out they stay, and the right one is filled and ticked. */
final class SlideChoices extends JPanel {
  private static final String RIGHT =
      "disabledBackground: $Whyboard.success; disabledBorderColor: $Whyboard.success;"
          + " disabledText: $Whyboard.surface";
  private static final String WRONG =
      "disabledBackground: $Whyboard.surface; disabledBorderColor: $Whyboard.line;"
          + " disabledText: $Whyboard.muted";

  /** Words as short as a seat's name or "Yes" stand two to a row. */
  private static final int SHORT_LABEL = 8;

  private final IntConsumer chosen;
  private final List<SlideButton> buttons = new ArrayList<>();
  private List<Answer.Choice> choices = List.of();
  private int right = -1;

  SlideChoices(IntConsumer chosen) {
    super(null);
    this.chosen = chosen;
    setOpaque(false);
  }

  void show(Slide slide) {
    removeAll();
    buttons.clear();
    choices = slide.choices();
    List<String> ids = choices.stream().map(Answer.Choice::id).toList();
    right = slide.extra() instanceof Extra.RightChoice it ? ids.indexOf(it.choice().id()) : -1;
    choices.forEach(this::offer);
  }

  private void offer(Answer.Choice choice) {
    int index = buttons.size();
    String words = UI_PRESENT.say("choice", index + 1, choice.label());
    SlideButton button =
        new SlideButton("slide.choice." + choice.id(), words, () -> chosen.accept(index));
    button.setHorizontalAlignment(SwingConstants.LEADING);
    button.setHorizontalTextPosition(SwingConstants.LEADING);
    if (right >= 0) {
      button.setEnabled(false);
      button.putClientProperty(FlatClientProperties.STYLE, index == right ? RIGHT : WRONG);
    }
    if (index == right) {
      // The tick takes the number's place.
      button.setText(Language.say(choice.label()));
      button
          .getAccessibleContext()
          .setAccessibleName(UI_PRESENT.say("choice.right", choice.label()));
    }
    buttons.add(button);
    add(button);
  }

  boolean holdsFocus() {
    return buttons.stream().anyMatch(JButton::hasFocus);
  }

  Stream<String> spoken() {
    return buttons.stream().map(button -> button.getAccessibleContext().getAccessibleName());
  }

  /** Returns how many stand two to a row. Seats do, and they come before any other choice. */
  private int paired() {
    long count =
        choices.stream()
            .takeWhile(
                one -> one.seat() != null || Language.say(one.label()).length() <= SHORT_LABEL)
            .count();
    return count < 2 ? 0 : (int) count;
  }

  private int rowOf(int index) {
    return index < paired() ? index / 2 : (paired() + 1) / 2 + index - paired();
  }

  int rows() {
    return choices.isEmpty() ? 0 : rowOf(choices.size() - 1) + 1;
  }

  /** Lays the choices out in its bounds, with the seats' pieces as a board shows them. */
  void fit(float unit, Slide slide, @Nullable Seat viewpoint) {
    int row = getHeight() / Math.max(1, rows());
    int gap = Math.round(6 * unit);
    Font font = TextStyle.BODY.at(Math.min(26 * unit, row * 0.56f));
    float size = font.getSize2D();
    for (int i = 0; i < buttons.size(); i++) {
      Seat seat = choices.get(i).seat();
      SlideButton button = buttons.get(i);
      Icon piece =
          seat == null
              ? null
              : FigureIcon.seats(
                  slide.scene().board(), viewpoint, List.of(seat), () -> row * 3 / 5);
      button.setIcon(piece);
      button.setDisabledIcon(piece);
      button.setIconTextGap(gap);
      int indent = i == right ? gap + tick() : gap * 2;
      button.setMargin(new Insets(0, UIScale.unscale(indent), 0, 0));
      int width = i < paired() ? (getWidth() - gap) / 2 : getWidth();
      button.setBounds(i < paired() ? i % 2 * (width + gap) : 0, rowOf(i) * row, width, row - gap);
      button.setFont(i == right ? TextStyle.STRONG.at(font.getSize2D()) : font);
      button.shrinkToFit();
      size = Math.min(size, button.getFont().getSize2D());
    }
    for (JButton button : buttons) {
      button.setFont(button.getFont().deriveFont(size));
    }
  }

  private int tick() {
    return getHeight() / Math.max(1, rows()) * 3 / 5;
  }

  @Override
  protected void paintChildren(Graphics graphics) {
    super.paintChildren(graphics);
    if (right >= 0) {
      JButton button = buttons.get(right);
      Icon tick = Glyph.CHECK.icon(UIScale.unscale(tick()), Tone.SURFACE);
      int y = button.getY() + (button.getHeight() - tick.getIconHeight()) / 2;
      tick.paintIcon(this, graphics, button.getX() + tick() / 6, y);
    }
  }

  /** The tick lies over a button, so that button cannot be painted alone. */
  @Override
  protected boolean isPaintingOrigin() {
    return true;
  }
}
