package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import com.formdev.flatlaf.util.SystemFileChooser;
import com.formdev.flatlaf.util.SystemFileChooser.FileNameExtensionFilter;
import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.FileNames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Asks for files in the system's own dialogs. Each dialog starts in the folder where the last one
 * ended.
 */
public final class FileDialogs {
  private static @Nullable File folder;

  private FileDialogs() {}

  /** Makes the next dialog start in a folder. */
  public static void startIn(Path start) {
    folder = start.toFile();
  }

  /** Asks for a file of a kind, such as "Game records", with one of some extensions. */
  public static @Nullable Path open(Component parent, Text title, Text kind, String... extensions) {
    SystemFileChooser chooser = chooser(title, kind, extensions);
    boolean chosen = chooser.showOpenDialog(parent) == SystemFileChooser.APPROVE_OPTION;
    folder = chooser.getCurrentDirectory();
    return chosen ? path(parent, chooser.getSelectedFile()) : null;
  }

  /** Asks for several files, and returns none on Cancel. */
  public static List<Path> openMany(Component parent, Text title, Text kind, String... extensions) {
    SystemFileChooser chooser = chooser(title, kind, extensions);
    chooser.setMultiSelectionEnabled(true);
    boolean chosen = chooser.showOpenDialog(parent) == SystemFileChooser.APPROVE_OPTION;
    folder = chooser.getCurrentDirectory();
    File[] files = chosen ? chooser.getSelectedFiles() : new File[0];
    return Stream.of(files).flatMap(file -> Stream.ofNullable(path(parent, file))).toList();
  }

  /** Asks for a folder, which can be made in the dialog. */
  public static @Nullable Path folder(Component parent, Text title, Text verb) {
    SystemFileChooser chooser = chooser(title);
    chooser.setFileSelectionMode(SystemFileChooser.DIRECTORIES_ONLY);
    boolean chosen =
        chooser.showDialog(parent, Language.say(verb)) == SystemFileChooser.APPROVE_OPTION;
    folder = chooser.getCurrentDirectory();
    return chosen ? path(parent, chooser.getSelectedFile()) : null;
  }

  /** Asks where to save. It adds a missing extension, and asks before replacing a file. */
  public static @Nullable Path save(
      Component parent, Text title, Text kind, String suggestedName, String extension) {
    return save(parent, title, kind, suggestedName, extension, file -> false);
  }

  /** Asks where to save something that must not replace the file that is open. */
  public static @Nullable Path save(
      Component parent,
      Text title,
      Text kind,
      String suggestedName,
      String extension,
      Predicate<Path> isOpen) {
    SystemFileChooser chooser = chooser(title, kind, extension);
    String name = withExtension(FileNames.fromTitle(suggestedName), extension);
    chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), name));
    chooser.putPlatformProperty(SystemFileChooser.WINDOWS_DEFAULT_EXTENSION, extension);
    while (chooser.showSaveDialog(parent) == SystemFileChooser.APPROVE_OPTION) {
      folder = chooser.getCurrentDirectory();
      File typed = chooser.getSelectedFile();
      File file = new File(withExtension(typed.getPath(), extension));
      // The dialog has asked about the name as it was typed, but not about a longer one.
      boolean unasked = !file.equals(typed) && file.exists();
      Path path = path(parent, file);
      if (path != null && isOpen.test(path)) {
        Dialogs.error(
            parent, UI_KIT.text("in-use.title", file.getName()), UI_KIT.text("in-use.text"));
      } else if (path != null && (!unasked || mayReplace(parent, file))) {
        return path;
      }
    }
    return null;
  }

  /** Returns null, after saying why, for a name that the system or its locale does not allow. */
  private static @Nullable Path path(Component parent, File file) {
    try {
      return FileNames.path(file.getPath());
    } catch (InputException refused) {
      Dialogs.error(parent, refused);
      return null;
    }
  }

  private static String withExtension(String name, String extension) {
    return name.toLowerCase(Locale.ROOT).endsWith("." + extension) ? name : name + "." + extension;
  }

  private static boolean mayReplace(Component parent, File file) {
    Text title = UI_KIT.text("replace.title", file.getName());
    return Dialogs.confirm(parent, title, UI_KIT.text("replace.text"), UI_KIT.text("replace"));
  }

  private static SystemFileChooser chooser(Text title, Text kind, String... extensions) {
    SystemFileChooser chooser = chooser(title);
    chooser.addChoosableFileFilter(new FileNameExtensionFilter(Language.say(kind), extensions));
    return chooser;
  }

  private static SystemFileChooser chooser(Text title) {
    SystemFileChooser chooser = new SystemFileChooser(folder);
    chooser.setDialogTitle(Language.say(title));
    return chooser;
  }
}
