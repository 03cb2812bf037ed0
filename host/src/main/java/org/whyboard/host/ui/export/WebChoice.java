package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;

/** How a web page reaches its pupils, and whether it holds the record. */
final class WebChoice {
  private static final String PAGE = "html";
  private static final String PACKAGE = "zip";

  private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap, gapy 2", "[0:0,grow]"));
  private final JCheckBox positionOnly = new JCheckBox(UI_EXPORT.say("web.position"));
  private String ending = PAGE;

  WebChoice(Runnable changed) {
    Forms.row(
        panel,
        UI_EXPORT.say("web.for"),
        ComboItem.box(
            "export.web.format",
            List.of(PAGE, PACKAGE),
            each -> UI_EXPORT.say("web.for." + each),
            ending,
            chosen -> {
              ending = chosen;
              changed.run();
            }));
    positionOnly.setName("export.web.position");
    positionOnly.addActionListener(event -> changed.run());
    panel.add(positionOnly, "gaptop 4");
  }

  JComponent component() {
    return panel;
  }

  String ending() {
    return ending;
  }

  boolean isScorm() {
    return ending.equals(PACKAGE);
  }

  boolean isPositionOnly() {
    return positionOnly.isSelected();
  }
}
