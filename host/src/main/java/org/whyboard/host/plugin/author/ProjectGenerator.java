package org.whyboard.host.plugin.author;

import static org.whyboard.host.text.Messages.PLUGIN_AUTHOR;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.PluginDependencies;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;

/**
 * Writes a small working variant of any game. Its one rule closes a cell on which a first move of
 * that game ends, so the change shows at once and needs no knowledge of the game.
 */
public final class ProjectGenerator {
  /** What was written: the variant's id, the file with its rule, and a move that it refuses. */
  public record Generated(String id, Path rulesFile, String refusedMove) {}

  private static final Pattern PLACEHOLDER = Pattern.compile("%([a-zA-Z]+)%");

  private final Path folder;
  private final Map<String, String> values = new HashMap<>();

  private ProjectGenerator(Path folder) {
    this.folder = folder;
  }

  public static Generated write(Path folder, InstalledGame base, Games games) throws IOException {
    requireEmpty(folder);
    Class<?> type = base.game().getClass();
    if (Modifier.isFinal(type.getModifiers()) || type.getCanonicalName() == null) {
      throw PLUGIN_AUTHOR.error("closed-base", base.id(), type.getName());
    }
    List<Move> moves =
        PluginExecutor.call(base.game(), job -> Referee.of(base.game()).start().moves());
    if (moves.isEmpty()) {
      throw PLUGIN_AUTHOR.error("no-first-move", base.id());
    }
    Move move = moves.get(moves.size() - 1);
    VariantNames names =
        VariantNames.of(
            Objects.toString(folder.toAbsolutePath().normalize().getFileName(), ""),
            id -> games.repository().available(id) != null || games.find(id).isPresent(),
            type.getSimpleName());
    InstalledPlugin plugin = Objects.requireNonNull(games.repository().plugin(base.pluginId()));
    List<InstalledPlugin> bases =
        new ArrayList<>(new PluginDependencies(games.repository()).all(plugin.descriptor()));
    bases.add(plugin);

    ProjectGenerator scaffold = new ProjectGenerator(folder);
    scaffold.describe(names, base, move);
    scaffold.values.put("dependencies", scaffold.mavenDependencies(bases));
    return new Generated(names.id(), scaffold.writeFiles(names), move.toString());
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        if (files.anyMatch(file -> !String.valueOf(file.getFileName()).startsWith("."))) {
          throw PLUGIN_AUTHOR.error("not-empty", folder);
        }
      }
    } else if (Files.exists(folder)) {
      throw PLUGIN_AUTHOR.error("not-empty", folder);
    }
  }

  private void describe(VariantNames names, InstalledGame base, Move move) {
    Class<?> type = base.game().getClass();
    values.put("id", names.id());
    values.put("title", escaped(names.title()));
    values.put("class", names.className());
    values.put("package", names.packageName());
    values.put("api", ArchiveValidator.API_VERSION);
    values.put("basePlugin", base.pluginId());
    values.put("baseName", escaped(base.name().in(Locale.ROOT)));
    values.put("baseImport", type.getCanonicalName());
    values.put("baseClass", type.getSimpleName());
    values.put("cell", escaped(move.to().name()));
    values.put("rule", "closed-" + move.to().name().toLowerCase(Locale.ROOT));
    values.put("move", escaped(move.toString()));
  }

  /** Somebody else's plugin is in no Maven repository, so the project gets a copy of it. */
  private String mavenDependencies(List<InstalledPlugin> bases) throws IOException {
    StringBuilder xml = new StringBuilder();
    for (InstalledPlugin base : bases) {
      values.put("artifact", base.id());
      values.put("artifactVersion", base.descriptor().version());
      xml.append(fill(base.origin().isForeign() ? "dependency-copied" : "dependency"));
      if (base.origin().isForeign()) {
        Path lib = Files.createDirectories(folder.resolve("lib"));
        AtomicFile.write(lib.resolve(base.id() + ".jar"), base.jar()::writeAsJar);
      }
    }
    return xml.toString().stripTrailing();
  }

  private Path writeFiles(VariantNames names) throws IOException {
    String name = names.packageName() + "/" + names.className();
    save("pom", "pom.xml");
    save("plugin", PluginProject.RESOURCES + "/plugin.properties");
    save("texts", PluginProject.RESOURCES + "/" + name + ".properties");
    save("same-rules", PluginProject.SOURCES + "/" + names.packageName() + "/SameRules.java");
    save("test", "src/test/java/" + name + "Test.java");
    return save("game", PluginProject.SOURCES + "/" + name + ".java");
  }

  private Path save(String template, String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    return Files.writeString(file, fill(template));
  }

  private String fill(String template) throws IOException {
    try (InputStream in =
        ProjectGenerator.class.getResourceAsStream("template/" + template + ".txt")) {
      String text = new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
      return PLACEHOLDER
          .matcher(text)
          .replaceAll(
              found ->
                  Matcher.quoteReplacement(Objects.requireNonNull(values.get(found.group(1)))));
    }
  }

  /** Escapes text for a Java string, which suits a properties file too. */
  private static String escaped(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\R", " ");
  }
}
