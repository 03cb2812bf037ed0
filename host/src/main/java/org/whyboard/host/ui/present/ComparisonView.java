package org.whyboard.host.ui.present;

import java.awt.Graphics;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.whyboard.host.present.ComparisonSlide.Side;
import org.whyboard.host.present.Extra;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** Two boards with the same move, each under the name of its rules and over what those say. */
final class ComparisonView extends JComponent {
  private final BigText move = new BigText("slide.compare.move", TextStyle.STRONG, Tone.ACCENT);
  private final Half left = new Half("slide.compare.left");
  private final Half right = new Half("slide.compare.right");
  private float unit = 1;

  ComparisonView() {
    setName("slide.compare");
    add(move);
    Stream.of(left, right).flatMap(Half::parts).forEach(this::add);
  }

  void show(Text sentence, Extra.Sides sides) {
    move.setText(Language.say(sentence));
    left.show(sides.left());
    right.show(sides.right());
  }

  String spoken() {
    return String.join("\n", move.getText(), left.spoken(), right.spoken());
  }

  void fit(float newUnit) {
    unit = newUnit;
    doLayout();
  }

  /** The halves share their rows, so that the two boards are level and of one size. */
  @Override
  public void doLayout() {
    int gap = px(32);
    int width = (getWidth() - gap) / 2;
    move.setLargest(28 * unit);
    move.setBounds(0, 0, getWidth(), px(40));
    List<Half> halves = List.of(left, right);
    halves.forEach(half -> half.scale(unit));
    int names =
        Math.max(left.name.heightWithin(width, px(64)), right.name.heightWithin(width, px(64)));
    int words =
        Math.max(left.words.heightWithin(width, px(124)), right.words.heightWithin(width, px(124)));
    int top = px(46) + names + px(2);
    int side = Math.max(0, Math.min(width, getHeight() - top - px(38) - words));
    for (int i = 0; i < halves.size(); i++) {
      Half half = halves.get(i);
      int x = i * (width + gap);
      half.name.setBounds(x, px(46), width, names);
      half.board.setBounds(x, top, width, side);
      half.verdict.setBounds(x, top + side + px(4), width, px(32));
      half.words.setBounds(x, top + side + px(38), width, words);
    }
  }

  private int px(int atUsualSize) {
    return Math.round(atUsualSize * unit);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(Tone.LINE.color());
    graphics.fillRect(getWidth() / 2 - px(1), px(46), px(2), getHeight() - px(46));
  }

  private static final class Half {
    final BigText name;
    final BoardView board = new BoardView();
    final BigText verdict;
    final BigText words;
    private boolean allowed;

    Half(String id) {
      name = new BigText(id + ".rules", TextStyle.STRONG, Tone.TEXT);
      verdict =
          new BigText(
              id + ".verdict",
              TextStyle.STRONG,
              () -> (allowed ? Tone.SUCCESS : Tone.DANGER).color());
      words = new BigText(id + ".sentence", TextStyle.BODY, Tone.TEXT);
      board.setName(id + ".board");
      // The clicker's keys stay with the slides.
      board.setFocusable(false);
    }

    Stream<JComponent> parts() {
      return Stream.of(name, board, verdict, words);
    }

    void scale(float unit) {
      name.setLargest(26 * unit);
      verdict.setLargest(24 * unit);
      words.setLargest(25 * unit);
    }

    void show(Side side) {
      allowed = side.allowed();
      name.setText(Language.say(side.name()));
      board.show(side.scene(), side.referee());
      verdict.setText(Language.say(side.verdict()));
      words.setText(Language.join(" ", side.sentences()));
    }

    String spoken() {
      return String.join("\n", name.getText(), verdict.getText(), words.getText());
    }
  }
}
