package org.whyboard.host.ui.kit;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.KeyStroke;

/**
 * Reads shortcuts with a digit, plus or minus by the character and not by the key. A French
 * keyboard has minus on the 6 key and needs Shift for digits, and a Swiss one has plus on the 1.
 */
public final class KeyLayouts {
  private KeyLayouts() {}

  /** Returns the shortcut that a key press stands for. */
  public static KeyStroke meant(KeyStroke key, KeyEvent event) {
    int held = event.getModifiersEx() & ~InputEvent.SHIFT_DOWN_MASK;
    // Windows reports AltGr as Ctrl and Alt together, and that is typing.
    boolean command = held == InputEvent.CTRL_DOWN_MASK || held == InputEvent.META_DOWN_MASK;
    if (!command || event.getID() != KeyEvent.KEY_PRESSED) {
      return key;
    }
    char typed = event.getKeyChar();
    if (typed >= '0' && typed <= '9') {
      return KeyStroke.getKeyStroke(KeyEvent.VK_0 + (typed - '0'), held);
    }
    return switch (typed) {
      case '-' -> KeyStroke.getKeyStroke(KeyEvent.VK_MINUS, held);
      case '+', '=' -> KeyStroke.getKeyStroke(KeyEvent.VK_PLUS, held);
      default -> key;
    };
  }
}
