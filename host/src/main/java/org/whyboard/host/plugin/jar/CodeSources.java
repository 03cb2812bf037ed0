package org.whyboard.host.plugin.jar;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the program's own code, which {@code java.class.path} misses under a custom launcher. */
public final class CodeSources {
  private CodeSources() {}

  /**
   * Returns the JARs or folders that hold whichever of some classes exist. The packaged program has
   * none: its classes are part of its runtime.
   */
  public static List<String> classPath(String... classNames) {
    Set<String> entries = new LinkedHashSet<>();
    for (String name : classNames) {
      try {
        Class<?> type = Class.forName(name, false, CodeSources.class.getClassLoader());
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source != null && !source.getLocation().getProtocol().equals("jrt")) {
          entries.add(path(source));
        }
      } catch (ClassNotFoundException optional) {
        // Such as the logging binding, which an embedding program chooses for itself.
      }
    }
    return List.copyOf(entries);
  }

  private static String path(CodeSource source) {
    try {
      return Path.of(source.getLocation().toURI()).toString();
    } catch (URISyntaxException unescaped) {
      return new File(source.getLocation().getPath()).getPath();
    }
  }
}
