package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/**
 * The words of a slide: who speaks, the sentence, the choices and the piles in question. Under a
 * banner, which has the first two, it has only the points.
 */
final class SlideText extends JPanel {
  /** How far everything shrinks together. What is still too long is then fitted by itself. */
  private static final float SMALLEST_SHARE = 0.3f;

  private final Session session;
  private final PresenterControls controls;
  private final Runnable refocus;
  private final VoiceLabel voice = new VoiceLabel();
  private final BigText lead = new BigText("slide.lead", TextStyle.BODY, Tone.MUTED);
  private final BigText sentence = new BigText("slide.sentence", TextStyle.STRONG, Tone.TEXT);
  private final BigText points = new BigText("slide.points", TextStyle.BODY, Tone.TEXT);
  private final SlideStatements statements = new SlideStatements();
  private final BigText status = new BigText("slide.status", TextStyle.STRONG, Tone.WARNING);
  private final SlidePiles piles = new SlidePiles();
  private final SlideChoices choices = new SlideChoices(this::choose);
  private @Nullable Slide shown;
  private SlideKind kind = SlideKind.PLAIN;
  private float unit = 1;

  SlideText(Session session, PresenterControls controls, Runnable refocus) {
    super(null);
    this.session = session;
    this.controls = controls;
    this.refocus = refocus;
    setOpaque(false);
    List.of(voice, lead, sentence, points, statements, choices, piles, status).forEach(this::add);
  }

  void setUnit(float size) {
    unit = size;
  }

  private void choose(int index) {
    // The second half of a double click must not choose on the slide that follows.
    if (session.isIdle()) {
      controls.choose(index);
    }
  }

  /** Returns what a screen reader should say for the slide. */
  String spoken() {
    Stream<JLabel> labels =
        Stream.<Stream<JLabel>>of(
                Stream.of(voice, lead, sentence, points), statements.labels(), Stream.of(status))
            .flatMap(some -> some);
    return Stream.concat(labels.filter(JLabel::isVisible).map(JLabel::getText), choices.spoken())
        .filter(words -> !words.isBlank())
        .collect(Collectors.joining("\n"));
  }

  void show(Snapshot now, Slide slide) {
    status.setText(status(now, slide));
    piles.show(now, slide);
    if (slide.equals(shown)) {
      return;
    }
    shown = slide;
    kind = SlideKind.of(slide);
    voice.show(slide.voice());
    voice.setVisible(!kind.hasBanner());
    sentence.setVisible(!kind.hasBanner());
    sentence.setText(kind.hasBanner() ? "" : Language.say(slide.sentence()));
    sentence.setWeight(slide.voice() == Voice.MOVE ? TextStyle.BODY : TextStyle.STRONG);
    String lines = Language.join("\n", slide.points());
    // A question is read before its answer.
    boolean asked = slide.extra() instanceof Extra.Discussed;
    Text aims = slide.beforeAims();
    lead.setText(asked ? lines : aims == null ? "" : Language.say(aims));
    points.setText(asked ? "" : lines);
    points.setMarker(marker(slide), kind.colour());
    statements.show(slide.statements());
    if (choices.holdsFocus()) {
      refocus.run();
    }
    choices.show(slide);
  }

  private BigText.Marker marker(Slide slide) {
    return switch (kind) {
      case TITLE -> BigText.Marker.BULLET;
      case RECAP -> BigText.Marker.TICK;
      case ACTIVITY -> slide.points().size() > 1 ? BigText.Marker.NUMBER : BigText.Marker.NONE;
      default -> BigText.Marker.NONE;
    };
  }

  private String status(Snapshot now, Slide slide) {
    if (now.isSlow()) {
      return UI_PRESENT.say("thinking");
    } else if (controls.isBlank() || controls.isDrawing()) {
      return UI_PRESENT.say(controls.isBlank() ? "blank" : "drawing");
    } else if (now.awaitsReply()) {
      return Headline.of(now).sayDetails();
    }
    List<String> lines = new ArrayList<>(List.of(Headline.besideSlide(now)));
    if (now.isComputersTurn() && !now.awaitsComputer() && slide.choices().isEmpty()) {
      lines.add(UI_PRESENT.say("waiting"));
    }
    return String.join(" ", lines).strip();
  }

  private int scaled(float size) {
    return Math.round(size * unit);
  }

  @Override
  public void doLayout() {
    if (shown == null) {
      return;
    }
    int width = getWidth();
    status.setLargest(20 * unit);
    int statusHeight = status.heightWithin(width, getHeight() / 4);
    status.setBounds(0, getHeight() - statusHeight, width, statusHeight);
    voice.fit(unit);
    voice.setBounds(0, scaled(6), width, scaled(36));
    int y = scaled(kind.hasBanner() ? 6 : 50);
    int bottom = status.getY() - (statusHeight == 0 ? 0 : gap());
    int row = scaled(shown.extra() instanceof Extra.RightChoice && !piles.isEmpty() ? 40 : 56);
    int choicesHeight = Math.min(row * choices.rows(), getHeight() / 2);
    int room = bottom - y - choicesHeight;
    shrinkInto(shown, room);
    y = place(lead, y, lead.heightWithin(width, room / 2));
    y = place(sentence, y, sentence.heightWithin(width, bottom - choicesHeight - y));
    y = place(statements, y, statements.fit(25 * unit, width, bottom - choicesHeight - y));
    y = place(points, y, points.heightWithin(width, Math.max(0, bottom - choicesHeight - y)));
    y = place(choices, y, choicesHeight);
    choices.fit(unit, shown, session.now().viewpoint());
    place(piles, y, piles.isEmpty() ? 0 : Math.max(0, bottom - y));
  }

  /** Makes the words and the piles smaller together, until they fit a height. */
  private void shrinkInto(Slide slide, int room) {
    boolean calm = !statements.isEmpty() || slide.voice() == Voice.MOVE;
    float sentenceSize = calm ? 32 : piles.isEmpty() ? 42 : 38;
    float pointsSize = kind.hasBanner() ? (kind.hasBoard() ? 36 : 42) : piles.isEmpty() ? 30 : 26;
    piles.setUnit(unit);
    for (float share = 1; share > SMALLEST_SHARE; share *= 0.96f) {
      // What is small already gives way more slowly.
      float small = kind.hasBanner() ? share : (float) Math.sqrt(share);
      sentence.setLargest(sentenceSize * share * unit);
      points.setLargest(pointsSize * small * unit);
      lead.setLargest((kind.hasBanner() ? 30 : 26) * small * unit);
      int height = piles.heightAt(getWidth(), share * share);
      for (BigText part : List.of(lead, sentence, points)) {
        int needed = part.heightWithin(getWidth(), Integer.MAX_VALUE);
        height += needed == 0 ? 0 : needed + gap();
      }
      if (height <= room) {
        return;
      }
    }
  }

  private int gap() {
    return scaled(14);
  }

  private int place(JComponent part, int y, int height) {
    part.setBounds(0, y, getWidth(), height);
    return height == 0 ? y : y + height + gap();
  }
}
