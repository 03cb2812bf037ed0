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
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** One pane of the side column, under a heading that folds it away. */
abstract class SidePanel extends JPanel {
  private final JPanel header =
      new JPanel(
          new MigLayout("insets 4 10 2 4, gap 8, hidemode 2", "[0, grow, fill][][]", "[top]"));
  private final PlainLabel heading = new PlainLabel("");
  private final PlainLabel subject = new PlainLabel("");
  private final JButton fold = Surfaces.link("−", Tone.MUTED, this::toggleFold);
  private final JPanel body = new JPanel(new BorderLayout());
  private JComponent content = body;
  private boolean wanted = true;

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
    body.setBorder(BorderFactory.createEmptyBorder(0, 1, UIScale.scale(4), 1));
    add(header, BorderLayout.NORTH);
    add(body);
  }

  /** Follows the session. */
  abstract void show(Snapshot now);

  /** Returns its share of the column's height, in any unit that all cards agree on. */
  abstract int weight();

  /** Returns the height at which nothing needs scrolling. */
  int need() {
    if (content.getWidth() > 0) {
      wrap(content);
    }
    return headerHeight() + content.getPreferredSize().height + UIScale.scale(8);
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
    header.add(extra, "cell 1 0");
  }

  final void setHeading(String text, String about, TextStyle style, Tone tone) {
    heading.styled(style, tone).setText(text);
    subject.styled(style, Tone.TEXT).setText(about);
    getAccessibleContext().setAccessibleName(text);
    describeFold();
  }

  /** Returns whether it has a place in the column now. */
  final boolean isWanted() {
    return wanted;
  }

  final void setWanted(boolean nowWanted) {
    wanted = nowWanted;
  }

  final boolean isFolded() {
    return !body.isVisible();
  }

  final void setFolded(boolean folded) {
    if (folded != isFolded()) {
      toggleFold();
    }
  }

  /** Returns whether it stays open when the column has room for only some of the cards. */
  boolean isEssential() {
    return false;
  }

  final int headerHeight() {
    return header.getPreferredSize().height + UIScale.scale(2);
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
