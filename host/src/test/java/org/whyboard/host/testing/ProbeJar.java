package org.whyboard.host.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.whyboard.host.plugin.author.CompilerError;
import org.whyboard.host.plugin.author.PluginBuilder;
import org.whyboard.host.plugin.author.PluginProject;
import org.whyboard.host.plugin.jar.PluginArchive;

/**
 * Builds a stranger's plugin: a copy of Outwit that misbehaves as its descriptor says. See
 * probe/Probe.java.txt among the test resources, which is compiled once for all tests.
 */
public final class ProbeJar {
  private static final Map<String, byte[]> COMPILED = compile();

  private final Properties descriptor = new Properties();
  private final Map<String, byte[]> entries = new LinkedHashMap<>(COMPILED);
  private boolean described = true;
  private String suffix = ".jar";

  private ProbeJar() {}

  public static ProbeJar withId(String id) {
    return new ProbeJar()
        .listing("probe.Probe")
        .set("plugin.id", id)
        .set("plugin.version", "1.0.0")
        .set("plugin.description", "Probe " + id)
        .set("plugin.provider", "Tests")
        .set("plugin.dependencies", "outwit");
  }

  /** Returns a plugin with a second game, add-on, whose superclass is in the optional "opt". */
  public static ProbeJar withAddOn(String id) {
    return withId(id)
        .set("plugin.dependencies", "outwit, opt?")
        .without("probe/Shared.class")
        .listing("probe.AddOn\nprobe.Probe");
  }

  public ProbeJar listing(String extensions) {
    return with("META-INF/extensions.idx", extensions.getBytes(StandardCharsets.UTF_8));
  }

  /** Names a plugin class that writes its starts and stops to a file. */
  public ProbeJar loggingTo(Path log) {
    return set("plugin.class", "probe.Recorder").set("probe.log", log.toString());
  }

  public ProbeJar set(String key, String value) {
    descriptor.setProperty(key, value);
    return this;
  }

  public ProbeJar with(String entry, byte[] content) {
    entries.put(entry, content);
    return this;
  }

  public ProbeJar without(String entry) {
    described &= !entry.equals("plugin.properties");
    entries.remove(entry);
    return this;
  }

  public byte[] entry(String name) {
    return entries.get(name).clone();
  }

  /** Packs the plugin as PF4J's ZIP, with the rules of its game in a library. */
  public ProbeJar asZip() throws IOException {
    String rules = "probe/Probe$1.class";
    byte[] library = zip(Map.of(rules, entries.remove(rules)));
    Map<String, byte[]> classes = Map.copyOf(entries);
    entries.clear();
    classes.forEach((name, content) -> entries.put("classes/" + name, content));
    suffix = ".zip";
    return with("classes/", new byte[0]).with("lib/rules.jar", library);
  }

  public byte[] bytes() throws IOException {
    Map<String, byte[]> all = new LinkedHashMap<>(entries);
    if (described) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      descriptor.store(text, null);
      all.put("plugin.properties", text.toByteArray());
    }
    return zip(all);
  }

  public static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** Writes ID.jar, or ID.zip, in a folder. */
  public Path writeIn(Path folder) throws IOException {
    return writeAs(folder.resolve(descriptor.getProperty("plugin.id") + suffix));
  }

  public Path writeAs(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes());
  }

  private static Map<String, byte[]> compile() {
    try {
      Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "probe");
      Path sources = Files.createDirectories(folder.resolve("src/main/java/probe"));
      for (String name : List.of("Probe.java", "Shared.java", "AddOn.java", "Recorder.java")) {
        try (InputStream source = ProbeJar.class.getResourceAsStream("/probe/" + name + ".txt")) {
          Files.copy(source, sources.resolve(name));
        }
      }
      Files.writeString(
          Files.createDirectories(folder.resolve("src/main/resources"))
              .resolve("plugin.properties"),
          "plugin.id=probe\nplugin.version=1.0.0\nplugin.dependencies=outwit");
      Path file = folder.resolve("probe.jar");
      List<CompilerError> errors =
          PluginBuilder.build(new PluginProject(folder), file, TestGames.games().repository());
      if (!errors.isEmpty()) {
        throw new IllegalStateException(errors.toString());
      }
      PluginArchive jar = PluginArchive.read(file);
      Map<String, byte[]> entries = new LinkedHashMap<>();
      for (String name : jar.entries()) {
        try (InputStream in = jar.open(name)) {
          entries.put(name, in.readAllBytes());
        }
      }
      entries.remove("plugin.properties");
      entries.put("probe/Probe.properties", "game.name=Probe".getBytes(StandardCharsets.UTF_8));
      return entries;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
