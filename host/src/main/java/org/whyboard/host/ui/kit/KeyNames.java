package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import java.awt.Font;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Map;
import java.util.StringJoiner;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.plaf.ComponentUI;
import org.whyboard.host.store.Platform;

/**
 * Names keys in the window's language. Java's own names stay in the language that it started in.
 */
public final class KeyNames {
  private static final Map<Integer, String> NAMED =
      Map.ofEntries(
          Map.entry(KeyEvent.VK_BACK_SPACE, "key.backspace"),
          Map.entry(KeyEvent.VK_COMMA, "key.comma"),
          Map.entry(KeyEvent.VK_DELETE, "key.delete"),
          Map.entry(KeyEvent.VK_DOWN, "key.down"),
          Map.entry(KeyEvent.VK_END, "key.end"),
          Map.entry(KeyEvent.VK_ENTER, "key.enter"),
          Map.entry(KeyEvent.VK_ESCAPE, "key.escape"),
          Map.entry(KeyEvent.VK_HOME, "key.home"),
          Map.entry(KeyEvent.VK_LEFT, "key.left"),
          Map.entry(KeyEvent.VK_MINUS, "key.minus"),
          Map.entry(KeyEvent.VK_PAGE_DOWN, "key.page-down"),
          Map.entry(KeyEvent.VK_PAGE_UP, "key.page-up"),
          Map.entry(KeyEvent.VK_PLUS, "key.plus"),
          Map.entry(KeyEvent.VK_RIGHT, "key.right"),
          Map.entry(KeyEvent.VK_SPACE, "key.space"),
          Map.entry(KeyEvent.VK_UP, "key.up"));

  private KeyNames() {}

  /** Returns a key as it is printed in menus, such as "Ctrl+S". */
  public static String of(KeyStroke key) {
    StringJoiner names = new StringJoiner("+");
    int held = key.getModifiers();
    if ((held & InputEvent.META_DOWN_MASK) != 0) {
      names.add("⌘");
    }
    if ((held & InputEvent.CTRL_DOWN_MASK) != 0) {
      names.add(UI_KIT.say("key.control"));
    }
    if ((held & InputEvent.ALT_DOWN_MASK) != 0) {
      names.add(UI_KIT.say("key.alt"));
    }
    if ((held & InputEvent.SHIFT_DOWN_MASK) != 0) {
      names.add(UI_KIT.say("key.shift"));
    }
    String named = NAMED.get(key.getKeyCode());
    if (named != null) {
      names.add(UI_KIT.say(named));
    } else if (key.getKeyCode() == KeyEvent.VK_UNDEFINED) {
      names.add(String.valueOf(key.getKeyChar()));
    } else {
      names.add(KeyEvent.getKeyText(key.getKeyCode()));
    }
    return names.toString();
  }

  /** The look of a menu item, which common.theme names. */
  public static final class ItemLook extends FlatMenuItemUI {
    public static ComponentUI createUI(JComponent item) {
      return new ItemLook();
    }

    @Override
    protected FlatMenuItemRenderer createRenderer() {
      return new Renderer(menuItem, checkIcon, arrowIcon, acceleratorFont);
    }
  }

  /** The look of a menu item with a tick, which common.theme names. */
  public static final class SwitchLook extends FlatCheckBoxMenuItemUI {
    public static ComponentUI createUI(JComponent item) {
      return new SwitchLook();
    }

    @Override
    protected FlatMenuItemRenderer createRenderer() {
      return new Renderer(menuItem, checkIcon, arrowIcon, acceleratorFont);
    }
  }

  private static final class Renderer extends FlatMenuItemRenderer {
    Renderer(JMenuItem item, Icon check, Icon arrow, Font font) {
      super(item, check, arrow, font, "+");
    }

    /** A Mac's symbols are the same in every language. */
    @Override
    protected String getTextForAccelerator(KeyStroke key) {
      return Platform.current().isMac() ? super.getTextForAccelerator(key) : of(key);
    }
  }
}
