package org.whyboard.host.ui.shell;

import java.util.List;
import javax.swing.Action;
import org.whyboard.rules.Text;

/** Where a feature puts its actions. */
public interface ActionRegistry {
  /** Adds a group of actions to a menu. Their shortcuts work, and are on the shortcut sheet. */
  void add(Menu menu, Action... group);

  /** Adds a toolbar button for an action that is also in a menu. Room is scarce. */
  void addTool(Action action, boolean labelled);

  /** Lists keys on the shortcut sheet that work somewhere else, such as in a presentation. */
  void addShortcuts(Text heading, List<Action> actions);
}
