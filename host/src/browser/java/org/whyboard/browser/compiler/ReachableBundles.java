package org.whyboard.browser.compiler;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/**
 * Names the bundles that travel in the engine: each compiled class's own, and its package's. TeaVM
 * passes over those that do not exist.
 */
public final class ReachableBundles implements ResourcesPolicy {
  private static final List<String> LANGUAGES = List.of("", "_de", "_fr");

  @Override
  public String[] supplyResources(Collection<? extends String> classNames) {
    return classNames.stream()
        .filter(name -> name.startsWith("org.whyboard."))
        .map(name -> name.replace('.', '/'))
        .flatMap(path -> Stream.of(path, path.substring(0, path.lastIndexOf('/')) + "/Messages"))
        .flatMap(base -> LANGUAGES.stream().map(language -> base + language + ".properties"))
        .toArray(String[]::new);
  }
}
