package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.plugin.author.CompilerError;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** Lists what is wrong with a plugin, in a form that can be copied and sent to its author. */
final class PluginProblemsDialog {
  private final Column body =
      new Column(new MigLayout("insets 20, gap 0 10, wrap", "[grow, fill]"));
  private final List<String> paragraphs = new ArrayList<>();

  private PluginProblemsDialog(Text title) {
    body.add(new PlainText(Language.say(title)).styled(TextStyle.HEADING, Tone.TEXT).wrappedAt(46));
    body.add(
        new PlainText(UI_PLUGINS.say("problems.unchanged")).styled(TextStyle.BODY, Tone.MUTED));
  }

  static void showFailures(Component parent, String pluginName, List<Text> failures) {
    PluginProblemsDialog dialog =
        new PluginProblemsDialog(UI_PLUGINS.text("problems.check", pluginName));
    failures.forEach(failure -> dialog.add(new PlainText(Language.say(failure))));
    dialog.show(parent);
  }

  /** Asks whether to install a plugin although others would suffer. Enter says no. */
  static boolean confirmHarm(Component parent, String pluginName, List<Text> harm) {
    PluginProblemsDialog problems =
        new PluginProblemsDialog(UI_PLUGINS.text("problems.harm", pluginName));
    harm.forEach(warning -> problems.add(new PlainText(Language.say(warning))));
    StandardDialog dialog = problems.build(parent);
    AtomicBoolean anyway = new AtomicBoolean();
    dialog.button(
        "problems.anyway",
        UI_PLUGINS.text("problems.anyway"),
        () -> {
          anyway.set(true);
          dialog.close();
        });
    dialog.window().getRootPane().setDefaultButton(dialog.cancelButton());
    dialog.showModal();
    return anyway.get();
  }

  static void showErrors(Component parent, List<CompilerError> errors) {
    PluginProblemsDialog dialog = new PluginProblemsDialog(UI_PLUGINS.text("problems.build"));
    for (CompilerError error : errors) {
      dialog.add(new PlainText(Language.say(error.summary())));
      if (!error.excerpt().isEmpty()) {
        dialog.add(MonospacedText.text(error.excerpt()));
      }
    }
    dialog.show(parent);
  }

  private void add(PlainText paragraph) {
    paragraph.setName("problem." + paragraphs.size());
    paragraphs.add(paragraph.getText());
    body.add(paragraph.wrappedAt(46));
  }

  private void show(Component parent) {
    StandardDialog dialog = build(parent);
    dialog.closeButton();
    dialog.showModal();
  }

  private StandardDialog build(Component parent) {
    String all = String.join("\n", paragraphs);
    StandardDialog dialog =
        new StandardDialog(parent, "problems", UI_PLUGINS.text("title"), body.scrolling());
    dialog.window().getAccessibleContext().setAccessibleDescription(all);
    dialog.button(
        "problems.copy", UI_PLUGINS.text("problems.copy"), () -> Clipboards.copy(body, all));
    return dialog;
  }
}
