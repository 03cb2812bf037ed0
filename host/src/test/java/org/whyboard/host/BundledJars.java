package org.whyboard.host;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.plugin.Games;

/** The packaged plugins, as the build put them among the host's resources. */
final class BundledJars {
  private BundledJars() {}

  static List<Path> all() throws IOException {
    Path one = Path.of(URI.create(Games.class.getResource("bundled/outwit.jar").toString()));
    try (Stream<Path> files = Files.list(one.getParent())) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
