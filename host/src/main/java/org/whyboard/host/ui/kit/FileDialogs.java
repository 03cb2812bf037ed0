package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.FileNames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Asks for files. Each dialog starts in the folder where the last one ended. */
public final class FileDialogs {
  private static @Nullable File folder;

  private FileDialogs() {}

  /** Makes the next dialog start in a folder. */
  public static void startIn(Path start) {
    folder = start.toFile();
  }

  /** Asks for a file of a kind, such as "Game records", with one of some extensions. */
  public static @Nullable Path open(Component parent, Text title, Text kind, String... extensions) {
    JFileChooser chooser = chooser(title, kind, extensions);
    boolean chosen = chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION;
    folder = chooser.getCurrentDirectory();
    return chosen ? path(parent, chooser.getSelectedFile()) : null;
  }

  /** Asks for several files, and returns none on Cancel. */
  public static List<Path> openMany(Component parent, Text title, Text kind, String... extensions) {
    JFileChooser chooser = chooser(title, kind, extensions);
    chooser.setMultiSelectionEnabled(true);
    boolean chosen = chooser.showOpenDialog(parent) == JFileChooser.APPROVE_OPTION;
    folder = chooser.getCurrentDirectory();
    File[] files = chosen ? chooser.getSelectedFiles() : new File[0];
    return Stream.of(files).flatMap(file -> Stream.ofNullable(path(parent, file))).toList();
  }

  /** Asks for a folder, which need not exist yet. */
  public static @Nullable Path folder(Component parent, Text title, Text verb) {
    JFileChooser chooser = chooser(title);
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    boolean chosen = chooser.showDialog(parent, Language.say(verb)) == JFileChooser.APPROVE_OPTION;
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
    JFileChooser chooser = chooser(title, kind, extension);
    chooser.setSelectedFile(new File(withExtension(FileNames.fromTitle(suggestedName), extension)));
    while (chooser.showSaveDialog(parent) == JFileChooser.APPROVE_OPTION) {
      folder = chooser.getCurrentDirectory();
      File file = new File(withExtension(chooser.getSelectedFile().getPath(), extension));
      Path path = path(parent, file);
      if (path != null && isOpen.test(path)) {
        Dialogs.error(
            parent, UI_KIT.text("in-use.title", file.getName()), UI_KIT.text("in-use.text"));
      } else if (path != null && (!file.exists() || mayReplace(parent, file))) {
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

  private static JFileChooser chooser(Text title, Text kind, String... extensions) {
    JFileChooser chooser = chooser(title);
    chooser.setFileFilter(new FileNameExtensionFilter(Language.say(kind), extensions));
    return chooser;
  }

  private static JFileChooser chooser(Text title) {
    JFileChooser chooser = new RoomyChooser();
    chooser.setName("chooser");
    chooser.setDialogTitle(Language.say(title));
    return chooser;
  }

  /** Swing's own size shows only a few files, and with large text it outgrows a small screen. */
  private static final class RoomyChooser extends JFileChooser {
    RoomyChooser() {
      super(folder);
    }

    /** The list, the table and the box of folders all show this, and would read it as HTML. */
    @Override
    public @Nullable String getName(File file) {
      String name = super.getName(file);
      return name == null ? null : PlainLabel.literal(name);
    }

    @Override
    protected JDialog createDialog(Component parent) {
      JDialog dialog = super.createDialog(parent);
      dialog.setSize(StandardDialog.withinScreen(dialog, UIScale.scale(new Dimension(720, 500))));
      dialog.setLocationRelativeTo(parent);
      return dialog;
    }
  }
}
