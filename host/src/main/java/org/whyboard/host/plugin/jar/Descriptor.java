package org.whyboard.host.plugin.jar;

import static org.whyboard.host.text.Messages.PLUGIN_JAR;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.pf4j.PropertiesPluginDescriptorFinder;
import org.whyboard.host.text.Language;

/** PF4J's descriptor of a plugin, and the keys that Whyboard adds. Reading it runs no code. */
public final class Descriptor {
  public static final String FILE = PropertiesPluginDescriptorFinder.DEFAULT_PROPERTIES_FILE_NAME;

  private static final int LONGEST_ID = 64;

  /** PF4J's finders want a path, but here they are handed what is already in memory. */
  private static final Path NOWHERE = Path.of("");

  private final PluginDescriptor forPf4j;
  private final Function<String, @Nullable String> values;

  private Descriptor(
      PluginDescriptor forPf4j, Function<String, @Nullable String> values, String source) {
    this.forPf4j = forPf4j;
    this.values = values;
    String id = get(PropertiesPluginDescriptorFinder.PLUGIN_ID);
    if (!isId(id)) {
      throw PLUGIN_JAR.error(id.isEmpty() ? "descriptor.no-id" : "descriptor.bad-id", source, id);
    }
    if (forPf4j.getVersion() == null) {
      throw PLUGIN_JAR.error("descriptor.no-version", source);
    }
  }

  /** Reads a {@code plugin.properties}; {@code source} names its JAR or folder in messages. */
  public static Descriptor ofProperties(byte[] bytes, String source) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\uFFFD') >= 0) {
      text = new String(bytes, StandardCharsets.ISO_8859_1);
    }
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(text.replace('\uFEFF', ' ')));
    } catch (IOException | IllegalArgumentException e) {
      throw PLUGIN_JAR.error("descriptor.unreadable", source);
    }
    for (String key : properties.stringPropertyNames()) {
      properties.setProperty(key, oneLine(properties.getProperty(key)));
    }
    PropertiesPluginDescriptorFinder finder =
        new PropertiesPluginDescriptorFinder() {
          @Override
          protected Properties readProperties(Path unused) {
            return properties;
          }
        };
    return new Descriptor(finder.find(NOWHERE), properties::getProperty, source);
  }

  /** Reads a manifest, in which a key such as {@code plugin.id} is written Plugin-Id. */
  static Descriptor ofManifest(byte[] bytes, String source) {
    Manifest manifest;
    try {
      manifest = new Manifest(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw PLUGIN_JAR.error("no-descriptor", source);
    }
    Attributes attributes = manifest.getMainAttributes();
    if (attributes.getValue(ManifestPluginDescriptorFinder.PLUGIN_ID) == null) {
      throw PLUGIN_JAR.error("no-descriptor", source);
    }
    attributes.replaceAll((name, value) -> oneLine(value.toString()));
    ManifestPluginDescriptorFinder finder =
        new ManifestPluginDescriptorFinder() {
          @Override
          protected Manifest readManifest(Path unused) {
            return manifest;
          }
        };
    return new Descriptor(
        finder.find(NOWHERE), key -> attributes.getValue(key.replace('.', '-')), source);
  }

  /** Returns whether a word can be a plugin's id. A new plugin's is also no device's name. */
  public static boolean isId(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (!((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c == '-' && i > 0))) {
        return false;
      }
    }
    return !word.isEmpty() && word.length() <= LONGEST_ID;
  }

  public String id() {
    return forPf4j.getPluginId();
  }

  public String version() {
    return forPf4j.getVersion();
  }

  public boolean isOlderThan(Descriptor other) {
    return new PluginVersionManager().compareVersions(version(), other.version()) < 0;
  }

  public String provider() {
    return get(PropertiesPluginDescriptorFinder.PLUGIN_PROVIDER);
  }

  public List<PluginDependency> dependencies() {
    return List.copyOf(forPf4j.getDependencies());
  }

  /** Returns whether this plugin cannot run without another. */
  public boolean needs(String otherId) {
    for (PluginDependency dependency : forPf4j.getDependencies()) {
      if (!dependency.isOptional() && dependency.getPluginId().equals(otherId)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the name in the reader's language. */
  public String name() {
    String name = translated(PropertiesPluginDescriptorFinder.PLUGIN_DESCRIPTION);
    return name.isEmpty() ? id() : name;
  }

  /** Returns a sentence or two about the plugin in the reader's language, or nothing. */
  public String summary() {
    return translated("whyboard.summary");
  }

  /** Returns a value as one line of plain text, or the empty string if there is none. */
  public String get(String key) {
    return Objects.requireNonNullElse(values.apply(key), "");
  }

  public PluginDescriptor forPf4j() {
    return forPf4j;
  }

  private String translated(String key) {
    String translation = get(key + "." + Language.current().getLanguage());
    return translation.isEmpty() ? get(key) : translation;
  }

  /** A line break, terminal escape or reversal could fake part of the request for consent. */
  private static String oneLine(String value) {
    char[] chars = value.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      chars[i] = Character.isISOControl(c) || (c >= '\u2028' && c <= '\u202E') ? ' ' : c;
    }
    return new String(chars).strip();
  }
}
