package org.whyboard.host.ui.shell;

import java.util.List;
import javax.swing.Action;
import org.whyboard.rules.Text;

/** Where a feature puts its actions. */
public interface ActionRegistry {
  /** Adds a group of actions to a menu. Their shortcuts work, and are in the shortcuts dialog. */
  void add(Menu menu, Action... group);

  /** Adds a submenu of switches, of which one is on at a time. */
  void addChoice(Menu menu, String id, Text title, List<? extends Action> options);

  /** Adds a toolbar button for an action that is also in a menu. Room is scarce. */
  void addTool(Action action, boolean labelled);

  /** Lists keys in the shortcuts dialog that work somewhere else, such as in a presentation. */
  void addShortcuts(Text heading, List<Action> actions);
}
