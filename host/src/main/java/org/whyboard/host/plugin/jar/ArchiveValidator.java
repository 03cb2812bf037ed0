package org.whyboard.host.plugin.jar;

import static org.whyboard.host.text.Messages.PLUGIN_JAR;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.whyboard.rules.Game;

/** The checks that need none of a plugin's code. Each throws InputException with its own words. */
public final class ArchiveValidator {
  /** The version of the rules API, against which {@code plugin.requires} is read. */
  public static final String API_VERSION = "1.1.0";

  /** The API and the bundled plugins only grow, so they still serve whoever asks for just this. */
  public static final String FIRST_VERSION = "1.0.0";

  /** A class file's major version is its Java release plus this. */
  private static final int CLASS_VERSION_OFFSET = 44;

  private ArchiveValidator() {}

  public static void validate(PluginArchive jar) {
    checkVersions(jar);
    String api = Game.class.getPackageName().replace('.', '/') + "/";
    long room = (long) PluginArchive.MOST_MEGABYTES_UNPACKED * PluginArchive.MEGABYTE;
    for (ZipArchive part : jar.classPath()) {
      for (String entry : part.names()) {
        if (entry.endsWith(".class") && (entry.startsWith(api) || entry.startsWith("org/pf4j/"))) {
          throw PLUGIN_JAR.error("bundles-api", jar.fileName(), entry);
        }
        room -= unpack(jar, part, entry, room);
      }
    }
  }

  private static void checkVersions(PluginArchive jar) {
    Descriptor descriptor = jar.descriptor();
    if (!descriptor.version().matches("\\d{1,9}\\.\\d{1,9}\\.\\d{1,9}([-+][0-9A-Za-z.+-]+)?")) {
      throw PLUGIN_JAR.error("descriptor.bad-version", jar.fileName(), descriptor.version());
    }
    if (!new SinglePluginManager(jar).meetsRequires()) {
      String requires = descriptor.forPf4j().getRequires();
      throw PLUGIN_JAR.error("newer-api", jar.fileName(), requires, API_VERSION);
    }
  }

  /** Returns an entry's true size, since a JAR's directory can claim any. */
  private static long unpack(PluginArchive jar, ZipArchive part, String entry, long room) {
    try (InputStream in = Objects.requireNonNull(part.open(entry))) {
      byte[] head = in.readNBytes(8);
      long size = head.length + in.skip(room + 1);
      while (size <= room && in.read() >= 0) {
        size += 1 + in.skip(room + 1 - size);
      }
      if (size > room) {
        throw PLUGIN_JAR.error(
            "too-large-unpacked", jar.fileName(), PluginArchive.MOST_MEGABYTES_UNPACKED);
      }
      checkJava(jar, entry, head);
      return size;
    } catch (IOException e) {
      throw PLUGIN_JAR.error("damaged", jar.fileName(), entry);
    }
  }

  private static void checkJava(PluginArchive jar, String entry, byte[] head) {
    boolean loadable = entry.endsWith(".class") && !entry.startsWith("META-INF/");
    if (loadable && head.length == 8 && head[0] == (byte) 0xCA && head[1] == (byte) 0xFE) {
      int needed = ((head[6] & 0xff) << 8 | (head[7] & 0xff)) - CLASS_VERSION_OFFSET;
      int running = Runtime.version().feature();
      if (needed > running) {
        throw PLUGIN_JAR.error("newer-java", jar.fileName(), needed, running);
      }
    }
  }
}
