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
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Writes a plugin's folder that builds, passes the conformance kit and plays as it is. */
public final class ProjectGenerator {
  /** What was written: the game's id, the file with its rules, and a move that shows them. */
  public record Generated(String id, Path rulesFile, String move) {}

  private static final Pattern PLACEHOLDER = Pattern.compile("%([a-zA-Z]+)%");
  private static final String BLANK_MOVE = "b2";

  private final Path folder;
  private final ProjectNames names;
  private final Map<String, String> values = new HashMap<>();

  private ProjectGenerator(Path folder, Games games, String noun, Class<?> base) {
    this.folder = folder;
    this.names =
        ProjectNames.of(
            Objects.toString(folder.toAbsolutePath().normalize().getFileName(), ""),
            noun,
            id -> games.repository().available(id) != null || games.find(id).isPresent(),
            base.getSimpleName());
    values.put("id", names.id());
    values.put("title", escaped(names.title()));
    values.put("class", names.className());
    values.put("package", names.packageName());
    values.put("api", ArchiveValidator.API_VERSION);
  }

  /** Writes a very small game that builds on no other. */
  public static Generated writeBlank(Path folder, Games games) throws IOException {
    requireEmpty(folder);
    ProjectGenerator project = new ProjectGenerator(folder, games, "game", Game.class);
    project.values.put("basePlugin", "");
    project.values.put("dependencies", "");
    return project.writeFiles("blank", BLANK_MOVE);
  }

  /**
   * Writes a variant of any game. Its one rule closes a cell on which a first move of that game
   * ends, so the change shows at once and needs no knowledge of the game.
   */
  public static Generated write(Path folder, InstalledGame base, Games games) throws IOException {
    requireEmpty(folder);
    Class<?> type = base.game().getClass();
    if (Modifier.isFinal(type.getModifiers()) || type.getCanonicalName() == null) {
      throw PLUGIN_AUTHOR.error("closed-base", base.id(), type.getName());
    }
    State start = PluginExecutor.call(base.game(), job -> Referee.of(base.game()).start());
    if (start.moveCount() == 0) {
      throw PLUGIN_AUTHOR.error("no-first-move", base.id());
    }
    Move move = start.move(start.moveCount() - 1);
    InstalledPlugin plugin = Objects.requireNonNull(games.repository().plugin(base.pluginId()));
    List<InstalledPlugin> bases =
        new ArrayList<>(new PluginDependencies(games.repository()).all(plugin.descriptor()));
    bases.add(plugin);

    ProjectGenerator project = new ProjectGenerator(folder, games, "variant", type);
    project.describe(base, start.referee().board(), move.to());
    project.values.put("dependencies", project.mavenDependencies(bases));
    project.save("same-rules", project.source("SameRules"));
    return project.writeFiles("variant", move.toString());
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

  private void describe(InstalledGame base, Board board, Cell closed) {
    Class<?> type = base.game().getClass();
    values.put("basePlugin", base.pluginId());
    values.put("baseName", escaped(base.name().in(Locale.ROOT)));
    values.put("baseImport", type.getCanonicalName());
    values.put("baseClass", type.getSimpleName());
    values.put("cell", escaped(closed.name()));
    values.put("rule", "closed-" + closed.name().toLowerCase(Locale.ROOT));
    values.put("spot", board.lines().isEmpty() ? "square" : "point");
    values.put("attempt", board.isPlacing() ? "play on {culprit}" : "move from {from} to {to}");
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

  private Generated writeFiles(String template, String move) throws IOException {
    values.put("move", escaped(move));
    String name = names.packageName() + "/" + names.className();
    save("pom", "pom.xml");
    save("plugin", PluginProject.RESOURCES + "/plugin.properties");
    save(template + "-texts", PluginProject.RESOURCES + "/" + name + ".properties");
    save(template + "-test", "src/test/java/" + name + "Test.java");
    return new Generated(names.id(), save(template, source(names.className())), move);
  }

  private String source(String className) {
    return PluginProject.SOURCES + "/" + names.packageName() + "/" + className + ".java";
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
