package org.whyboard.host.ui.app;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.store.DataFolder;

/**
 * What the command line asks the window to show.
 *
 * @param options {@code name=value} pairs separated by spaces, or nothing
 * @param record the game of the file to open, counted from 1, or 0 if none was named
 * @param ply how many moves of its main line to show
 * @param language the language for this run, in place of the setting
 * @param encoding that of the file, or null for the likeliest
 */
public record LaunchRequest(
    DataFolder dataFolder,
    @Nullable Path file,
    @Nullable String game,
    String options,
    int record,
    int ply,
    boolean present,
    @Nullable Locale language,
    @Nullable Charset encoding) {
  /** Asks for nothing in particular. */
  public static LaunchRequest of(DataFolder dataFolder) {
    return new LaunchRequest(dataFolder, null, null, "", 0, 0, false, null, null);
  }

  /** Returns whether it asks for nothing on the board, so that the home screen is shown. */
  boolean isBare() {
    return !namesRecord() && game == null && options.isEmpty() && !present;
  }

  /** Returns whether there is a file to open, and it is not a plugin to install. */
  boolean namesRecord() {
    return file != null && !PluginArchive.hasPluginSuffix(file);
  }
}
