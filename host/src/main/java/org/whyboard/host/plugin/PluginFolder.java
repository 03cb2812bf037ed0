package org.whyboard.host.plugin;

import static org.whyboard.host.text.Messages.PLUGIN;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** A folder of plugin JARs and ZIPs. Looking again reads only the files that have changed. */
final class PluginFolder {
  /** A file, and either the plugin in it or why there is none. */
  record ScannedFile(
      Object stamp, @Nullable InstalledPlugin plugin, @Nullable UnusedFile unusedFile) {}

  private final Path folder;
  private final PluginOrigin origin;
  private Map<Path, ScannedFile> known = Map.of();

  PluginFolder(Path folder, PluginOrigin origin) {
    this.folder = folder;
    this.origin = origin;
  }

  List<ScannedFile> scan() {
    Map<Path, ScannedFile> now = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        // macOS leaves a hidden "._" twin beside each file that it copies to a USB stick.
        boolean hidden = String.valueOf(file.getFileName()).startsWith(".");
        ScannedFile found = PluginArchive.hasPluginSuffix(file) && !hidden ? look(file) : null;
        if (found != null) {
          now.put(file, found);
        }
      }
    } catch (IOException | DirectoryIteratorException noFolder) {
      // Most people never have one.
    }
    known = now;
    return new ArrayList<>(now.values());
  }

  private @Nullable ScannedFile look(Path file) {
    Object stamp = "";
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      stamp = Arrays.asList(facts.size(), facts.lastModifiedTime(), facts.fileKey());
      ScannedFile before = known.get(file);
      return before != null && before.stamp.equals(stamp)
          ? before
          : new ScannedFile(
              stamp, new InstalledPlugin(PluginArchive.read(file), origin, file), null);
    } catch (InputException noPlugin) {
      String id = PluginArchive.isDamage(noPlugin) ? idInName(file) : null;
      return new ScannedFile(stamp, null, new UnusedFile(file, origin, noPlugin.text(), id));
    } catch (NoSuchFileException removedMeanwhile) {
      return null;
    } catch (IOException e) {
      Text problem = PLUGIN.text("unreadable", file.toString());
      return new ScannedFile("", null, new UnusedFile(file, origin, problem, null));
    }
  }

  /**
   * A damaged file may have lost its descriptor, but is called ID.jar, ID_2.jar or ID-1.2.0.jar.
   */
  private static @Nullable String idInName(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String id = name.replaceFirst("(_\\d+|-\\d+\\.\\d+\\.\\d+.*)?\\.\\w+$", "");
    return Descriptor.isId(id) ? id : null;
  }
}
