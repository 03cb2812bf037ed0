package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A form for {@link Forms#row}, which puts each label above its field where both do not fit. */
public final class Fields extends JPanel {
  private final int gap;

  /** Creates a form with unscaled gaps between its columns and between its rows. */
  public Fields(int gap, int rowGap) {
    super(new MigLayout("insets 0, gap " + gap + " " + rowGap, "[][grow, fill]"));
    this.gap = gap;
  }

  private List<JLabel> captions() {
    return Stream.of(getComponents())
        .filter(part -> part instanceof JLabel label && label.getLabelFor() != null)
        .map(JLabel.class::cast)
        .toList();
  }

  private int widest(Function<JLabel, Component> part) {
    return captions().stream()
        .map(part)
        .mapToInt(one -> one.getPreferredSize().width)
        .max()
        .orElse(0);
  }

  private int widthSideBySide() {
    return widest(label -> label) + UIScale.scale(gap) + widest(JLabel::getLabelFor);
  }

  @Override
  public void doLayout() {
    boolean stacked = getWidth() < widthSideBySide();
    MigLayout layout = (MigLayout) getLayout();
    for (JLabel caption : captions()) {
      boolean wasStacked =
          layout.getComponentConstraints(caption) instanceof String old && !old.isEmpty();
      if (stacked != wasStacked) {
        layout.setComponentConstraints(caption, stacked ? "span, wrap 2" : "");
        layout.setComponentConstraints(
            caption.getLabelFor(), (stacked ? "span, " : "") + "growx, wrap");
        SwingUtilities.invokeLater(this::revalidate);
      }
    }
    super.doLayout();
  }

  @Override
  public Dimension getPreferredSize() {
    Dimension size = super.getPreferredSize();
    return new Dimension(Math.max(size.width, widthSideBySide()), size.height);
  }

  @Override
  public Dimension getMinimumSize() {
    return new Dimension(
        Math.max(widest(label -> label), widest(JLabel::getLabelFor)), getPreferredSize().height);
  }
}
