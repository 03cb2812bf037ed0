package org.whyboard.host.ui.game;

import static java.util.stream.Collectors.joining;
import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Advice;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Refusal;

/** Says whose turn it is or how the game ended, and what happened to the order of turns. */
final class Banner extends JPanel {
  private static final int MOST_STATEMENTS = 2;

  /** The least width of the details beside the title, in multiples of the font size. */
  private static final int NARROWEST_DETAILS = 11;

  private final PlainLabel title = new PlainLabel("").styled(TextStyle.TITLE, Tone.TEXT);
  private final PlainText details = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final JButton leave;
  private final Action toMainLine;
  private @Nullable Snapshot shown;
  private boolean alone;
  private Tone tone = Tone.TEXT;
  private TextStyle titleStyle = TextStyle.TITLE;

  Banner(Session session, Action toMainLine) {
    super(null);
    this.toMainLine = toMainLine;
    setName("banner");
    setOpaque(false);
    title.setName("banner.title");
    title.setIconTextGap(8);
    details.setName("banner.details");
    leave = new JButton(UI_GAME.say("banner.leave"), Glyph.UNDO.icon());
    leave.setName("banner.leave");
    leave.setRequestFocusEnabled(false);
    leave.addActionListener(event -> session.navigator().toMainLine());
    leave.setVisible(false);
    add(title);
    add(details);
    add(leave);
  }

  /** Says whether it also tells refusals and the computer's reply, since nothing else will. */
  void setAlone(boolean nowAlone) {
    boolean changed = nowAlone != alone;
    alone = nowAlone;
    if (changed && shown != null) {
      show(shown);
    }
  }

  void show(Snapshot now) {
    shown = now;
    Headline headline = Headline.of(now);
    boolean variation = now.preview() == null && !now.node().isMainLine();
    Refusal refusal = alone ? now.refusal() : null;
    Advice reply = alone && !now.isHandling() && !now.awaitsReply() ? now.reply() : null;
    String text = refusal == null ? headline.sayDetails() : Language.say(refusal.text());
    if (reply != null && reply.isToldAt(now.state())) {
      text =
          WhatIfPanel.sentences(reply, MOST_STATEMENTS).stream()
              .map(Language::say)
              .collect(joining(" "));
    }
    boolean over = now.state().outcome() != null && now.stepsDone() == now.steps().size();
    tone =
        refusal != null
            ? Tone.DANGER
            : now.remark() != null ? Tone.WARNING : over ? Tone.SUCCESS : Tone.TEXT;
    title.setText(Language.say(headline.title()));
    title.setIcon(
        FigureIcon.seats(
            now.referee().board(),
            now.viewpoint(),
            headline.seats(),
            () -> title.getFont().getSize() * 3 / 2));
    details.setText(text.isEmpty() && variation ? UI_GAME.say("banner.variation") : text);
    details.styled(text.length() > 60 ? TextStyle.BODY : TextStyle.STRONG, Tone.TEXT);
    details.setToolTipText(text.isEmpty() ? null : PlainLabel.literal(text));
    leave.setVisible(variation || now.preview() != null || now.awaitsReply());
    nameLeave(now);
    revalidate();
    repaint();
  }

  private void nameLeave(Snapshot now) {
    boolean stops = now.awaitsReply();
    String meaning =
        UI_GAME.say(stops ? "banner.stop" : now.reply() == null ? "go.main-line" : "what-if.back");
    leave.setText(UI_GAME.say(stops ? "banner.stop" : "banner.leave"));
    leave.setIcon((stops ? Glyph.CLOSE : Glyph.UNDO).icon());
    leave.setToolTipText(Buttons.tip(meaning, toMainLine));
    leave.getAccessibleContext().setAccessibleName(meaning);
  }

  static int heightOf(int lines, FontMetrics text) {
    return lines * text.getHeight() + UIScale.scale(4);
  }

  /** Returns the height at which no text is cut off, within reason. */
  int heightAt(int width) {
    return Math.min(arrange(width, 0), heightOf(9, getFontMetrics(getFont())));
  }

  @Override
  public void doLayout() {
    arrange(getWidth(), getHeight());
  }

  /** Puts the details beside the title, or else under it, and returns the height that they need. */
  private int arrange(int width, int height) {
    int gap = UIScale.scale(8);
    Dimension button = leave.isVisible() ? leave.getPreferredSize() : new Dimension(-gap, 0);
    int room = width - 3 * gap - button.width;
    TextStyle style = largestFitting(room, TextStyle.TITLE, TextStyle.HEADING);
    boolean stacked =
        !details.getText().isEmpty()
            && room - titleWidth(style) - gap * 3 / 2 < NARROWEST_DETAILS * getFont().getSize();
    // A smaller title leaves room for a line under it, so that the board stays where it is.
    style = stacked ? largestFitting(room, TextStyle.HEADING) : style;
    if (style != titleStyle) {
      titleStyle = style;
      title.styled(style, Tone.TEXT);
    }
    Dimension heading = title.getPreferredSize();
    int beside = room - heading.width - gap * 3 / 2;
    details.setSize(
        Math.max(1, stacked ? width - 2 * gap : beside), Math.max(1, details.getHeight()));
    int text = details.getText().isEmpty() ? 0 : details.getPreferredSize().height;
    int top = stacked ? Math.max(heading.height, button.height) + gap / 2 : height;
    title.setBounds(gap, 0, Math.min(room, heading.width), top);
    leave.setBounds(
        width - gap - button.width,
        (top - button.height) / 2,
        Math.max(0, button.width),
        button.height);
    details.setBounds(
        stacked ? gap : gap + room - beside,
        stacked ? top - gap / 4 : Math.max(0, (height - text) / 2),
        details.getWidth(),
        text);
    return stacked ? top + text : text + 2;
  }

  private TextStyle largestFitting(int room, TextStyle... styles) {
    return Stream.of(styles)
        .filter(style -> titleWidth(style) <= room)
        .findFirst()
        .orElse(TextStyle.STRONG);
  }

  private int titleWidth(TextStyle style) {
    Font font = style.font();
    int icon = title.getIcon() == null ? 0 : title.getIcon().getIconWidth();
    return getFontMetrics(font).stringWidth(title.getText())
        + title.getIconTextGap()
        + icon * font.getSize() / title.getFont().getSize();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Surfaces.paint(
        graphics, this, tone == Tone.TEXT ? Tone.SURFACE.color() : tone.wash(), Tone.LINE);
  }
}
