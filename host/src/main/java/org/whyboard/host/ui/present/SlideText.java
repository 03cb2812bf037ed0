package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** The words of a slide: who speaks, the sentence, the piles in question, and the choices. */
final class SlideText extends JPanel {
  private static final int SHORT_SENTENCE = 60;

  private final Session session;
  private final PresenterControls controls;
  private final Runnable refocus;
  private final PlainLabel voice = new PlainLabel("");
  private final BigText sentence = new BigText("slide.sentence", Font.BOLD, Tone.TEXT);
  private final BigText points = new BigText("slide.points", Font.PLAIN, Tone.TEXT);
  private final SlideStatements statements = new SlideStatements();
  private final BigText status = new BigText("slide.status", Font.BOLD, Tone.WARNING);
  private final PileRow piles = new PileRow();
  private final List<JButton> choices = new ArrayList<>();
  private @Nullable Slide shown;
  private float unit = 1;

  SlideText(Session session, PresenterControls controls, Runnable refocus) {
    super(null);
    this.session = session;
    this.controls = controls;
    this.refocus = refocus;
    setOpaque(false);
    voice.setName("slide.voice");
    List.of(voice, sentence, points, statements, piles, status).forEach(this::add);
  }

  void setUnit(float size) {
    unit = size;
  }

  /** Returns what a screen reader should say for the slide. */
  String spoken() {
    Stream<JLabel> labels =
        Stream.<Stream<JLabel>>of(
                Stream.of(voice, sentence, points), statements.labels(), Stream.of(status))
            .flatMap(some -> some);
    return Stream.concat(labels.map(JLabel::getText), choices.stream().map(JButton::getText))
        .filter(words -> !words.isBlank())
        .collect(Collectors.joining("\n"));
  }

  void show(Snapshot now) {
    Slide slide = Explanation.slide(now);
    status.setText(status(now, slide));
    piles.show(now, slide);
    if (slide.equals(shown)) {
      return;
    }
    shown = slide;
    voice
        .styled(TextStyle.STRONG, tone(slide.voice()))
        .setText(Language.say(slide.voice().label()));
    sentence.setText(Language.say(slide.sentence()));
    String bullet = slide.voice() == Voice.TITLE ? BigText.BULLET : "";
    points.setText(
        slide.points().stream()
            .map(point -> bullet + Language.say(point))
            .collect(Collectors.joining("\n")));
    statements.show(slide.statements());
    if (choices.stream().anyMatch(JButton::hasFocus)) {
      refocus.run();
    }
    choices.forEach(this::remove);
    choices.clear();
    slide.choices().forEach(this::offer);
  }

  private String status(Snapshot now, Slide slide) {
    Text remark = now.remark();
    if (now.isSlow()) {
      return UI_PRESENT.say("thinking");
    } else if (controls.isBlank() || controls.isDrawing()) {
      return UI_PRESENT.say(controls.isBlank() ? "blank" : "drawing");
    } else if (now.awaitsReply()) {
      return Headline.of(now).sayDetails();
    }
    List<String> lines = new ArrayList<>();
    // The remark on a piece in hand is the slide's own sentence.
    Selection held = now.selection();
    if (remark == null ? now.invitesMove() || held != null : held == null || !held.isUnmoved()) {
      lines.add(Headline.of(now).sayDetails());
    }
    if (now.isComputersTurn() && !now.awaitsComputer() && slide.choices().isEmpty()) {
      lines.add(UI_PRESENT.say("waiting"));
    }
    return String.join(" ", lines).strip();
  }

  private static Tone tone(Voice voice) {
    return switch (voice) {
      case TITLE, CHAPTER, GAME, STEP, RECAP, CHOICES, PILE, REPLY, LINE -> Tone.ACCENT;
      case COMMENT, TURN, MOVE, END -> Tone.MUTED;
      case REFUSED, WRONG -> Tone.DANGER;
      case VARIATION, DISCUSS, QUESTION, PUZZLE, HINT, ACTIVITY -> Tone.WARNING;
      case ANSWER, RIGHT, SOLVED -> Tone.SUCCESS;
    };
  }

  /** Each voice has a sign as well as a colour and a word. */
  private static Glyph glyph(Voice voice) {
    return switch (voice) {
      case TITLE, RECAP, ACTIVITY -> Glyph.LESSON;
      case CHAPTER, COMMENT -> Glyph.BOOK;
      case GAME, TURN, MOVE, CHOICES -> Glyph.BOARD;
      case STEP, ANSWER -> Glyph.INFO;
      case VARIATION -> Glyph.COMPARE;
      case REPLY, LINE -> Glyph.COMPUTER;
      case PILE -> Glyph.SEARCH;
      case REFUSED -> Glyph.ERROR;
      case DISCUSS, QUESTION -> Glyph.QUESTION;
      case RIGHT, SOLVED -> Glyph.CHECK;
      case WRONG -> Glyph.CLOSE;
      case PUZZLE -> Glyph.PUZZLE;
      case HINT -> Glyph.HINT;
      case END -> Glyph.LAST;
    };
  }

  private void offer(Answer.Choice choice) {
    int index = choices.size();

    JButton button = new JButton(UI_PRESENT.say("choice", index + 1, choice.label()));
    button.putClientProperty("html.disable", true);
    button.setName("slide.choice." + choice.id());
    button.setHorizontalAlignment(SwingConstants.LEADING);
    button.setHorizontalTextPosition(SwingConstants.LEADING);
    button.setRequestFocusEnabled(false);
    // A projector washes out the usual faint outline.
    button.putClientProperty(
        FlatClientProperties.STYLE, "borderWidth: 1.5; borderColor: $Whyboard.muted");
    button.addActionListener(
        event -> {
          // The second half of a double click must not choose on the slide that follows.
          if (session.isIdle()) {
            controls.choose(index);
          }
        });
    button.registerKeyboardAction(event -> button.doClick(0), Act.stroke("ENTER"), WHEN_FOCUSED);
    choices.add(button);
    add(button);
  }

  private int scaled(float size) {
    return Math.round(size * unit);
  }

  @Override
  public void doLayout() {
    int width = getWidth();
    int gap = scaled(16);
    status.setLargest(20 * unit);
    int statusHeight = status.heightWithin(width, getHeight() / 4);
    status.setBounds(0, getHeight() - statusHeight, width, statusHeight);
    voice.setFont(TextStyle.BODY.font().deriveFont(Font.BOLD, 24 * unit));
    voice.setIconTextGap(scaled(10));
    voice.setBounds(0, scaled(6), width, scaled(36));
    if (shown != null) {
      voice.setIcon(glyph(shown.voice()).icon(UIScale.unscale(scaled(28)), tone(shown.voice())));
    }
    int y = scaled(54);
    int rows = choices.isEmpty() ? 0 : rowOf(choices.size() - 1) + 1;
    int row = Math.min(scaled(56), getHeight() / 2 / Math.max(1, rows));
    int pilesHeight = piles.isEmpty() ? 0 : scaled(choices.isEmpty() ? 210 : 130);
    int room = getHeight() - y - statusHeight - row * rows - pilesHeight - gap * 2;
    points.setLargest(25 * unit);
    int pointsHeight =
        points.heightWithin(
            width, room * (sentence.getText().length() < SHORT_SENTENCE ? 3 : 2) / 5);
    sentence.setLargest((statements.isEmpty() ? 42 : 32) * unit);
    int sentenceHeight = sentence.heightWithin(width, room - pointsHeight);
    y = place(sentence, y, sentenceHeight, gap);
    y = place(statements, y, statements.fit(25 * unit, width, room - sentenceHeight), gap);
    y = place(points, y, pointsHeight, gap);
    piles.setUnit(unit);
    y = place(piles, y, pilesHeight, gap / 2);
    layChoices(y, row);
  }

  private int place(JComponent part, int y, int height, int gap) {
    part.setBounds(0, y, getWidth(), height);
    return height == 0 ? y : y + height + gap;
  }

  /** Seats have short names, so they stand two to a row. They come before any other choice. */
  private int seats() {
    return shown == null
        ? 0
        : (int) shown.choices().stream().filter(one -> one.seat() != null).count();
  }

  private int rowOf(int index) {
    return index < seats() ? index / 2 : (seats() + 1) / 2 + index - seats();
  }

  private void layChoices(int top, int row) {
    Font font = TextStyle.BODY.font().deriveFont(Math.min(26 * unit, row * 0.5f));
    int gap = scaled(6);
    float fits = 1;
    for (int i = 0; shown != null && i < choices.size(); i++) {
      Seat seat = shown.choices().get(i).seat();
      Board board = shown.scene().board();
      JButton button = choices.get(i);
      int icon = seat == null ? 0 : row * 3 / 5;
      int width = seat == null ? getWidth() : (getWidth() - gap) / 2;
      button.setIcon(
          seat == null
              ? null
              : FigureIcon.seats(board, session.now().viewpoint(), List.of(seat), () -> icon));
      button.setIconTextGap(gap);
      button.setMargin(new Insets(0, UIScale.unscale(gap * 2), 0, 0));
      button.setBounds(
          seat == null ? 0 : i % 2 * (width + gap), top + rowOf(i) * row, width, row - gap);
      float room = width - icon - gap * 4 - UIScale.scale(10f);
      fits = Math.min(fits, room / getFontMetrics(font).stringWidth(button.getText()));
    }
    Font fitted = font.deriveFont(Math.max(1, font.getSize2D() * fits));
    choices.forEach(button -> button.setFont(fitted));
  }
}
