package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import java.awt.Component;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.Icon;
import javax.swing.JLabel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Messages and questions. Each is a modal dialog named "message", shown on the event thread. */
public final class Dialogs {
  private Dialogs() {}

  public static void inform(@Nullable Component parent, Text title, Text message) {
    tell(parent, Glyph.INFO.icon(32, Tone.ACCENT), title, message);
  }

  public static void error(@Nullable Component parent, Text title, Text message) {
    tell(parent, Glyph.WARNING.icon(32, Tone.DANGER), title, message);
  }

  /** Shows why something failed. */
  public static void error(@Nullable Component parent, Throwable failure) {
    error(parent, UI_KIT.text("failed.title"), describe(failure));
  }

  /** Asks whether to go on. The button with the verb is named "choice.0". */
  public static boolean confirm(@Nullable Component parent, Text title, Text message, Text verb) {
    return choose(parent, title, message, verb) == 0;
  }

  /**
   * Offers choices and Cancel. The buttons are named "choice.0" and so on, and Enter takes the
   * first.
   *
   * @return the index of the choice, or -1 for Cancel
   */
  public static int choose(@Nullable Component parent, Text title, Text message, Text... choices) {
    StandardDialog dialog = dialog(parent, Glyph.QUESTION.icon(32, Tone.ACCENT), title, message);
    AtomicInteger chosen = new AtomicInteger(-1);
    for (int i = 0; i < choices.length; i++) {
      int index = i;
      Runnable pick =
          () -> {
            chosen.set(index);
            dialog.close();
          };
      if (i == 0) {
        dialog.mainButton("choice.0", choices[i], pick);
      } else {
        dialog.button("choice." + i, choices[i], pick);
      }
    }
    dialog.cancelButton();
    dialog.showModal();
    return chosen.get();
  }

  /** Puts a failure into a sentence. */
  public static Text describe(Throwable failure) {
    if (failure instanceof InputException input) {
      return input.text();
    }
    if (failure instanceof PluginFault fault) {
      return fault.text();
    }
    boolean wrapper =
        failure instanceof ExecutionException
            || failure instanceof CompletionException
            || failure instanceof UncheckedIOException;
    if (wrapper && failure.getCause() != null) {
      return describe(failure.getCause());
    }
    if (failure instanceof OutOfMemoryError) {
      return UI_KIT.text("failed.memory");
    }
    String detail =
        Objects.requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    return UI_KIT.text(failure instanceof IOException ? "failed.file" : "failed.other", detail);
  }

  private static void tell(@Nullable Component parent, Icon icon, Text title, Text message) {
    StandardDialog dialog = dialog(parent, icon, title, message);
    dialog.mainButton("ok", UI_KIT.text("ok"), dialog::close);
    dialog.showModal();
  }

  private static StandardDialog dialog(
      @Nullable Component parent, Icon icon, Text title, Text message) {
    Column body = new Column(new MigLayout("insets 20, gap 16 8", "[][grow, fill]", "[top][top]"));
    PlainText heading = new PlainText(Language.say(title)).styled(TextStyle.HEADING, Tone.TEXT);
    PlainText text = new PlainText(Language.say(message));
    heading.setName("message.title");
    text.setName("message.text");
    body.add(new JLabel(icon), "spany 2");
    body.add(heading.wrappedAt(30), "wrap");
    body.add(text.wrappedAt(30));
    StandardDialog dialog =
        new StandardDialog(parent, "message", Text.verbatim("Whyboard"), body.scrolling());
    dialog.window().getAccessibleContext().setAccessibleName(heading.getText());
    dialog.window().getAccessibleContext().setAccessibleDescription(text.getText());
    return dialog;
  }
}
