package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** One pane of the side column, under a heading that folds it away. */
abstract class SidePanel extends JPanel {
  private final JPanel header =
      new JPanel(
          new MigLayout("insets 3 10 0 4, gap 8, hidemode 2", "[0, grow, fill][][]", "[top]"));
  private final PlainLabel heading = new PlainLabel("");
  private final PlainLabel subject = new PlainLabel("");
  private final JButton fold = Surfaces.link("−", Tone.MUTED, this::toggleFold);
  private final JPanel body = new JPanel(new BorderLayout());
  private JComponent content = body;
  private boolean wanted = true;
  private boolean placed = true;

  SidePanel(String name) {
    super(new BorderLayout());
    setName(name);
    setOpaque(false);
    heading.setName(name + ".heading");
    subject.setName(name + ".subject");
    fold.setName(name + ".fold");
    header.setOpaque(false);
    header.add(new FlowPanel(FlowPanel.Align.LEFT, 8, heading, subject));
    header.add(fold, "cell 2 0, wmin 22");
    body.setOpaque(false);
    body.setBorder(BorderFactory.createEmptyBorder(0, 1, UIScale.scale(5), 1));
    add(header, BorderLayout.NORTH);
    add(body);
  }

  /** Follows the session. */
  abstract void show(Snapshot now);

  /** Returns its share of a column that is too low for all, in a unit that all cards agree on. */
  int weight() {
    return 2;
  }

  /** Returns whether it sets its content to suit the room that the other cards leave. */
  boolean adapts() {
    return false;
  }

  /**
   * Returns the height at which nothing needs scrolling.
   *
   * @param room the most that it can get
   * @param zoom how much its fonts are enlarged
   */
  int need(int width, int room, float zoom) {
    if (getWidth() != width || content.getWidth() <= 0) {
      content.setSize(innerWidth(width), Math.max(1, content.getHeight()));
    }
    wrap(content);
    return frameHeight() + content.getPreferredSize().height;
  }

  /** Returns the height, up to a limit, that it would like once every card has what it needs. */
  int wish(int most) {
    return 0;
  }

  /** Returns the height of everything but its content. */
  final int frameHeight() {
    return header.getPreferredSize().height + body.getInsets().bottom;
  }

  final int innerWidth(int width) {
    return width - body.getInsets().left - body.getInsets().right;
  }

  /** Wrapped text knows its height only after a layout has given it a width. */
  private static void wrap(Container container) {
    if (!container.isValid()) {
      container.doLayout();
      for (Component child : container.getComponents()) {
        if (child instanceof JPanel panel) {
          wrap(panel);
        }
      }
      container.invalidate();
    }
  }

  final void setBody(JComponent scrolled) {
    content = scrolled;
    JScrollPane pane = Surfaces.scrolling(scrolled);
    pane.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            keepInView();
          }
        });
    body.add(pane);
  }

  /** Scrolls back to what matters, after the panel has gained or lost room. */
  void keepInView() {}

  final void addToHeader(JComponent extra) {
    header.add(extra, "cell 1 0, growy");
  }

  final void setHeading(String text, String about, TextStyle style, Tone tone) {
    heading.styled(style, tone).setText(text);
    subject.styled(style, Tone.TEXT).setText(about);
    getAccessibleContext().setAccessibleName(text);
    describeFold();
  }

  /** Says whether it has something to say. If not, it takes no room. */
  final void setWanted(boolean nowWanted) {
    wanted = nowWanted;
    setVisible(wanted && placed);
  }

  /** Says whether the panel has a column for it, to appear in when it is wanted. */
  final void setPlaced(boolean nowPlaced) {
    placed = nowPlaced;
    setVisible(wanted && placed);
  }

  final boolean isFolded() {
    return !body.isVisible();
  }

  final void setFolded(boolean folded) {
    if (folded != isFolded()) {
      toggleFold();
    }
  }

  /** Returns whether it only helps to get about. It then lies at the foot, and is first to fold. */
  boolean isFooter() {
    return false;
  }

  final int headerHeight() {
    return header.getPreferredSize().height + UIScale.scale(3);
  }

  private void toggleFold() {
    body.setVisible(isFolded());
    fold.setText(isFolded() ? "+" : "−");
    describeFold();
    revalidate();
  }

  private void describeFold() {
    String text = UI_GAME.say(isFolded() ? "panel.unfold" : "panel.fold", heading.getText());
    fold.setToolTipText(PlainLabel.literal(text));
    fold.getAccessibleContext().setAccessibleName(text);
  }

  Color paper() {
    return Tone.SURFACE.color();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Surfaces.paint(graphics, this, paper(), Tone.LINE);
  }
}
