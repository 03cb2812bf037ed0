package org.whyboard.host.ui.shell;

import java.nio.file.Path;
import java.util.List;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Preferences;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** The window as a {@link Feature} sees it. Call everything on the event thread. */
public interface Workbench {
  JFrame frame();

  /** Returns the open game. The session outlives the window when the language changes. */
  Session session();

  Games games();

  Preferences preferences();

  DataFolder dataFolder();

  /** Adds a group of actions to a menu. Their shortcuts work, and are on the shortcut sheet. */
  void addActions(Menu menu, Action... group);

  /** Adds a toolbar button for an action that is also in a menu. Room is scarce. */
  void addTool(Action action, boolean labelled);

  /** Lists keys on the shortcut sheet that work somewhere else, such as in a presentation. */
  void addShortcuts(Text heading, List<Action> actions);

  /** Shows a pane in the side bar, as a tab beside the library, replacing any with that id. */
  void showPane(String id, Text title, JComponent pane);

  void removePane(String id);

  /** Adds a strip across the top of the demonstration. Hide it while it has nothing to say. */
  void addStrip(JComponent strip);

  /** Shows a component in place of the demonstration, until the returned action is run. */
  Runnable cover(JComponent cover);

  /** Shows a notice, and returns what withdraws it. */
  Runnable notify(Notice notice);

  /** Opens a record file, first asking about unsaved work. */
  void open(Path file);

  /** Opens a game of a collection, counted from 0, so that Save writes it back in its place. */
  void open(RecordFile file, int index);

  /** Opens a record that has no file yet, first asking about unsaved work. */
  void open(GameRecord record);

  /** Runs an action once unsaved work has been saved or given up, and not at all on Cancel. */
  void afterSaving(Runnable action);

  /** Shows a game's rule card, at a rule if one is given. */
  void showRules(Referee referee, @Nullable Reason rule);

  /** Returns the places where a feature takes over a job from the window. */
  Hooks hooks();

  /** Runs when this window goes, for good or to be rebuilt: stop listening, close your windows. */
  void onDispose(Runnable cleanUp);
}
