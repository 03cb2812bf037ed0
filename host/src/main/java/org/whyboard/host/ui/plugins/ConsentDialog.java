package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.awt.Component;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.plugin.install.InstallProposal;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** Says what a JAR is and what a plugin can do, before any of its code has run. */
final class ConsentDialog {
  enum Answer {
    NO,
    ONCE,
    EVERY_TIME
  }

  private final InstallProposal proposal;
  private final boolean reloading;
  private Answer answer = Answer.NO;

  ConsentDialog(InstallProposal proposal, boolean reloading) {
    this.proposal = proposal;
    this.reloading = reloading;
  }

  Answer ask(Component parent) {
    Text downgrade = proposal.downgrade();
    String kind = proposal.replaces() == null ? "install" : downgrade == null ? "update" : "older";
    Column body = new Column(new MigLayout("insets 20, gap 0 14, wrap", "[grow, fill]"));
    PlainText heading =
        new PlainText(UI_PLUGINS.say("consent." + kind + ".title", proposal.jar().fileName()));
    body.add(heading.styled(TextStyle.HEADING, Tone.TEXT).wrappedAt(36));
    if (downgrade != null) {
      body.add(
          new PlainText(Language.say(downgrade)).styled(TextStyle.STRONG, Tone.TEXT).wrappedAt(36));
    }
    body.add(facts());
    body.add(warning());
    JCheckBox always = new JCheckBox(UI_PLUGINS.say("consent.always"));
    always.setName("consent.always");
    if (reloading) {
      body.add(always);
    }
    StandardDialog dialog =
        new StandardDialog(parent, "consent", UI_PLUGINS.text("title"), body.scrolling());
    dialog
        .window()
        .getAccessibleContext()
        .setAccessibleDescription(Language.say(InstallProposal.warning()));
    dialog.button(
        "consent.yes",
        UI_PLUGINS.text("consent." + kind),
        () -> {
          answer = always.isSelected() ? Answer.EVERY_TIME : Answer.ONCE;
          dialog.close();
        });
    // A stray Enter or space must not run a stranger's code.
    JButton cancel = dialog.cancelButton();
    dialog.window().getRootPane().setDefaultButton(cancel);
    dialog
        .window()
        .addWindowListener(
            new WindowAdapter() {
              @Override
              public void windowOpened(WindowEvent event) {
                cancel.requestFocusInWindow();
              }
            });
    dialog.showModal();
    return answer;
  }

  private JPanel facts() {
    JPanel table = new JPanel(new MigLayout("insets 0, gap 16 5, wrap 2", "[][grow, fill]"));
    for (InstallProposal.Fact fact : proposal.facts()) {
      String words = Language.say(fact.value());
      boolean digest = fact.key().equals("sha256");
      PlainText value =
          digest
              ? MonospacedText.text(words.substring(0, 32) + "\n" + words.substring(32))
              : new PlainText(words);
      value.setName("consent." + fact.key());
      table.add(
          new PlainLabel(Language.say(fact.label())).styled(TextStyle.BODY, Tone.MUTED), "top");
      table.add(value.wrappedAt(28));
    }
    return table;
  }

  private static JPanel warning() {
    JPanel box = new JPanel(new MigLayout("insets 12, gap 12", "[][grow, fill]", "[top]"));
    box.setBackground(Tone.WARNING.wash());
    box.add(new JLabel(Glyph.WARNING.icon(24, Tone.WARNING)));
    PlainText text = new PlainText(Language.say(InstallProposal.warning()));
    text.setName("consent.warning");
    box.add(text.wrappedAt(30));
    return box;
  }
}
