package org.whyboard.host.plugin;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import org.whyboard.host.plugin.jar.PluginArchive;

/** The plugins that travel inside the program. */
final class BundledPlugins {
  private static final Properties INDEX = index();

  /** The ids of those that are there from the start. */
  static final List<String> STANDARD = List.of(INDEX.getProperty("standard", "").split(" "));

  /** The ids of those that wait to be installed. */
  static final List<String> CATALOGUE = List.of(INDEX.getProperty("catalogue", "").split(" "));

  private static final List<String> RESERVED =
      List.of(INDEX.getProperty("reserved", "").split(" "));

  private BundledPlugins() {}

  /** Returns whether nobody else's plugin or game may have an id. */
  static boolean reserves(String id) {
    return RESERVED.contains(id);
  }

  static boolean has(String id) {
    return STANDARD.contains(id) || CATALOGUE.contains(id);
  }

  static PluginArchive jar(String id) {
    String name = id.concat(".jar");
    try (InputStream in = open(name)) {
      return new PluginArchive(name, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Properties index() {
    try (InputStream in = open("index.properties")) {
      Properties index = new Properties();
      index.load(in);
      return index;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InputStream open(String name) throws IOException {
    // Asking the module skips the search through the JDK's own modules that a class loader makes.
    InputStream in =
        BundledPlugins.class
            .getModule()
            .getResourceAsStream("org/whyboard/host/plugin/bundled/".concat(name));
    if (in == null) {
      throw new FileNotFoundException(name);
    }
    return in;
  }
}
