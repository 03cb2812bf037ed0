package org.whyboard.host.ui.shell;

import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;

/** Puts another document in the window, first asking about unsaved work. */
public interface Documents {
  /** Opens a game of a file, counted from 0, so that Save writes it back in its place. */
  void open(RecordFile file, int index);

  /** Opens a record that has no file yet. */
  void open(GameRecord record);

  /** Runs an action once unsaved work has been saved or given up, and not at all on Cancel. */
  void afterSaving(Runnable action);
}
