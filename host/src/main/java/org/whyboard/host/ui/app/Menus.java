package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.KeyLayouts;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.rules.Text;

/** The menu bar, and the record of every action in it. */
final class Menus implements ActionRegistry {
  private final Toolbar toolbar;
  private final JMenuBar bar = new TypingAwareBar();
  private final Map<Menu, JMenu> menus = new EnumMap<>(Menu.class);
  private final Map<String, List<Action>> elsewhere = new LinkedHashMap<>();

  Menus(Toolbar toolbar) {
    this.toolbar = toolbar;
    for (Menu id : Menu.values()) {
      String name = "menu." + id.name().toLowerCase(Locale.ROOT);
      JMenu menu = new JMenu(UI_APP.say(name));
      menu.setName(name);
      menus.put(id, menu);
      if (id != Menu.EXPORT && id != Menu.AUTHORS) {
        giveMnemonic(menu, bar.getComponents());
        bar.add(menu);
      }
    }
  }

  JMenuBar bar() {
    return bar;
  }

  JMenu get(Menu id) {
    return Objects.requireNonNull(menus.get(id));
  }

  @Override
  public void add(Menu id, Action... group) {
    add(id, List.of(group));
  }

  @Override
  public void addChoice(Menu id, String name, Text title, List<? extends Action> options) {
    JMenu submenu = new JMenu(Language.say(title));
    submenu.setName(name);
    options.forEach(option -> submenu.add(item(option)));
    giveMnemonic(submenu, get(id).getMenuComponents());
    get(id).add(submenu);
  }

  @Override
  public void addTool(Action action, boolean labelled) {
    toolbar.addRight(action, labelled);
  }

  void add(Menu id, List<? extends Action> group) {
    addItems(id, group.stream().map(Menus::item).toList());
  }

  void addItems(Menu id, List<? extends JMenuItem> group) {
    JMenu menu = get(id);
    if (menu.getMenuComponentCount() > 0 && !group.isEmpty()) {
      menu.addSeparator();
    }
    for (JMenuItem item : group) {
      giveMnemonic(item, menu.getMenuComponents());
      menu.add(item);
    }
  }

  void addSubmenu(Menu id, String name, List<Action> actions) {
    JMenu submenu = new JMenu(UI_APP.say(name));
    submenu.setName(name);
    actions.forEach(action -> submenu.add(item(action)));
    giveMnemonic(submenu, get(id).getMenuComponents());
    get(id).add(submenu);
  }

  @Override
  public void addShortcuts(Text heading, List<Action> actions) {
    elsewhere.computeIfAbsent(Language.say(heading), key -> new ArrayList<>()).addAll(actions);
  }

  /** Does what the item with an id does. */
  void run(String id) {
    menus.values().stream()
        .flatMap(menu -> actionsIn(menu).stream())
        .filter(action -> action instanceof Act act && act.id().equals(id))
        .map(Act.class::cast)
        .findFirst()
        .orElseThrow()
        .run();
  }

  /** Returns the actions that have shortcuts, under the heading of the place where each works. */
  Map<String, List<Action>> shortcuts() {
    Map<String, List<Action>> groups = new LinkedHashMap<>();
    for (Component menu : bar.getComponents()) {
      groups.put(((JMenu) menu).getText(), actionsIn((JMenu) menu));
    }
    elsewhere.forEach(
        (heading, more) -> groups.computeIfAbsent(heading, key -> new ArrayList<>()).addAll(more));
    groups.values().forEach(list -> list.removeIf(a -> a.getValue(Action.ACCELERATOR_KEY) == null));
    groups.values().removeIf(List::isEmpty);
    return groups;
  }

  private static List<Action> actionsIn(JMenu menu) {
    List<Action> actions = new ArrayList<>();
    for (Component child : menu.getMenuComponents()) {
      if (child instanceof JMenu submenu) {
        actions.addAll(actionsIn(submenu));
      } else if (child instanceof JMenuItem item && item.getAction() != null) {
        actions.add(item.getAction());
      }
    }
    return actions;
  }

  static JMenuItem item(Action action) {
    boolean isSwitch = action.getValue(Action.SELECTED_KEY) != null;
    JMenuItem item = isSwitch ? new JCheckBoxMenuItem(action) : new JMenuItem(action);
    item.setName(String.valueOf(action.getValue(Action.ACTION_COMMAND_KEY)));
    item.setToolTipText(null);
    if (isSwitch) {
      item.setIcon(null); // It would hide the tick.
    }
    return item;
  }

  /** Picks the first letter that no neighbour has, so that translations need not mark one. */
  private static void giveMnemonic(JMenuItem item, Component[] neighbours) {
    Set<Integer> taken = new HashSet<>();
    for (Component neighbour : neighbours) {
      if (neighbour instanceof JMenuItem other) {
        taken.add(other.getMnemonic());
      }
    }
    item.getText()
        .toUpperCase(Locale.ROOT)
        .chars()
        .filter(letter -> letter >= 'A' && letter <= 'Z' && !taken.contains(letter))
        .findFirst()
        .ifPresent(item::setMnemonic);
  }

  /** Leaves plain keys, such as Space, to a text field in which somebody is typing. */
  private static final class TypingAwareBar extends JMenuBar {
    @Override
    protected boolean processKeyBinding(
        KeyStroke key, KeyEvent event, int condition, boolean down) {
      boolean typing = event.getSource() instanceof JTextComponent field && field.isEditable();
      boolean command =
          event.isControlDown() != event.isAltDown() // Both at once is AltGr, which types.
              || event.isMetaDown()
              || (event.getKeyCode() >= KeyEvent.VK_F1 && event.getKeyCode() <= KeyEvent.VK_F12);
      return (!typing || command)
          && super.processKeyBinding(KeyLayouts.meant(key, event), event, condition, down);
    }
  }
}
