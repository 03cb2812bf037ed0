package org.whyboard.host.plugin.jar;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Properties;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** PF4J's other form of descriptor, in which {@code plugin.id} is the manifest's Plugin-Id. */
final class ManifestDescriptor {
  private ManifestDescriptor() {}

  /** Returns the same facts as a properties file, or null if the manifest describes no plugin. */
  static byte @Nullable [] asProperties(byte @Nullable [] manifest) {
    if (manifest == null) {
      return null;
    }
    try {
      Properties properties = new Properties();
      new Manifest(new ByteArrayInputStream(manifest))
          .getMainAttributes()
          .forEach(
              (name, value) ->
                  properties.setProperty(
                      name.toString().toLowerCase(Locale.ROOT).replace('-', '.'),
                      value.toString()));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      properties.store(out, null);
      return properties.containsKey("plugin.id") ? out.toByteArray() : null;
    } catch (IOException unreadable) {
      return null;
    }
  }
}
