package org.whyboard.host.plugin.jar;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the program's own code, which {@code java.class.path} misses under a custom launcher. */
public final class CodeSources {
  private CodeSources() {}

  /** Returns a class path of the JARs or folders that hold whichever of some classes exist. */
  public static String classPath(String... classNames) {
    Set<String> entries = new LinkedHashSet<>();
    for (String name : classNames) {
      try {
        Class<?> type = Class.forName(name, false, CodeSources.class.getClassLoader());
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source != null) {
          entries.add(path(source));
        }
      } catch (ClassNotFoundException optional) {
        // Such as the logging binding, which an embedding program chooses for itself.
      }
    }
    return String.join(File.pathSeparator, entries);
  }

  private static String path(CodeSource source) {
    try {
      return Path.of(source.getLocation().toURI()).toString();
    } catch (URISyntaxException unescaped) {
      return new File(source.getLocation().getPath()).getPath();
    }
  }
}
