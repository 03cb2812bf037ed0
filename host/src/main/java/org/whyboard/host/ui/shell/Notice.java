package org.whyboard.host.ui.shell;

import java.util.List;
import javax.swing.Action;
import org.whyboard.rules.Text;

/**
 * A message in the corner of the window, which interrupts nobody.
 *
 * @param actions what can be done about it; choosing one also dismisses the notice
 */
public record Notice(Kind kind, Text text, List<Action> actions) {
  /** How much a notice matters. */
  public enum Kind {
    /** Confirms that something worked, and goes away by itself. */
    DONE,
    INFO,
    WARNING
  }

  public static Notice done(Text text) {
    return new Notice(Kind.DONE, text, List.of());
  }

  public static Notice info(Text text, Action... actions) {
    return new Notice(Kind.INFO, text, List.of(actions));
  }

  public static Notice warning(Text text, Action... actions) {
    return new Notice(Kind.WARNING, text, List.of(actions));
  }
}
