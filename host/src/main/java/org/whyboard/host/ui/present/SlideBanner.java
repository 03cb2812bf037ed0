package org.whyboard.host.ui.present;

import java.awt.Color;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.TextStyle;

/** The band of colour across a slide that opens or closes something, with its title. */
final class SlideBanner extends JPanel {
  private final VoiceLabel voice = new VoiceLabel();
  private final BigText title = new BigText("slide.sentence", TextStyle.STRONG, () -> Color.WHITE);
  private final JLabel aside = new JLabel("", JLabel.TRAILING);
  private SlideKind kind = SlideKind.PLAIN;

  SlideBanner() {
    super(null);
    setName("slide.banner");
    aside.putClientProperty("html.disable", true);
    List.of(voice, title, aside).forEach(this::add);
  }

  void show(Presentation presentation, Slide slide) {
    kind = SlideKind.of(slide);
    voice.show(slide.voice());
    title.setTitle(kind == SlideKind.TITLE);
    title.setText(Language.say(slide.sentence()));
    boolean numbered = kind.hasBoard() && !Language.say(presentation.progress()).isEmpty();
    aside.setName(numbered ? "slide.progress" : "slide.heading");
    aside.setText(Language.say(numbered ? presentation.progress() : presentation.heading()));
  }

  String spoken() {
    return voice.getText() + "\n" + title.getText();
  }

  /** Lays it out between margins, with a first line that ends at an edge. */
  void fit(float unit, int margin, int edge) {
    int top = Math.round(48 * unit);
    int width = getWidth() - margin * 2;
    int y = kind.hasBoard() ? 0 : Math.round(12 * unit);
    voice.fit(unit);
    voice.setForeground(Color.WHITE);
    voice.setBounds(margin, y, voice.getPreferredSize().width + 2, top);
    aside.setFont(TextStyle.BODY.at((kind.hasBoard() ? 19 : 24) * unit));
    aside.setForeground(Color.WHITE);
    int taken = voice.getWidth() + top;
    aside.setBounds(margin + taken, y, edge - margin - taken, top);
    title.setLargest((kind == SlideKind.TITLE ? 76 : 56) * unit);
    int room = getHeight() - y - top - Math.round(10 * unit);
    int height = title.heightWithin(width, room);
    title.setBounds(margin, y + top + (room - height) / 2, width, height);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(kind.colour());
    graphics.fillRect(0, 0, getWidth(), getHeight());
  }
}
