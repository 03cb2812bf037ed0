package org.whyboard.host.ui.kit;

import java.awt.event.ActionEvent;
import java.util.Objects;
import javax.swing.AbstractAction;
import javax.swing.KeyStroke;
import org.whyboard.host.store.Platform;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * Something that the user can do from a menu, a button or the keyboard.
 *
 * <pre>
 * {@code Act.of("file.open", UI_KIT.text("open"), this::open).icon(Glyph.OPEN).key("menu O")}
 * </pre>
 */
public final class Act extends AbstractAction {
  private final String id;
  private final Runnable effect;

  private Act(String id, String label, Runnable effect) {
    super(PlainLabel.literal(label));
    this.id = id;
    this.effect = effect;
    putValue(ACTION_COMMAND_KEY, id);
  }

  /** Creates an action. The id names its menu item, and its buttons with "button." before it. */
  public static Act of(String id, Text label, Runnable effect) {
    return new Act(id, Language.say(label), effect);
  }

  /** Reads a key as {@link KeyStroke} does. "menu" is Command on a Mac and Control elsewhere. */
  public static KeyStroke stroke(String key) {
    return stroke(key, Platform.current());
  }

  static KeyStroke stroke(String key, Platform platform) {
    String written = key.replace("menu", platform.isMac() ? "meta" : "control");
    return Objects.requireNonNull(KeyStroke.getKeyStroke(written), key);
  }

  public Act icon(Glyph glyph) {
    putValue(SMALL_ICON, glyph.icon());
    return this;
  }

  /** Sets the shortcut, such as "menu shift S" or "F5". */
  public Act key(String key) {
    putValue(ACCELERATOR_KEY, stroke(key));
    return this;
  }

  /** Makes this a switch, shown with a tick, and sets it. */
  public Act selected(boolean selected) {
    putValue(SELECTED_KEY, selected);
    return this;
  }

  public String id() {
    return id;
  }

  /** Does what the action does, if it is enabled. */
  public void run() {
    if (isEnabled()) {
      effect.run();
    }
  }

  @Override
  public void actionPerformed(ActionEvent event) {
    effect.run();
  }
}
