package org.whyboard.host.plugin.jar;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.whyboard.host.text.Language;

/** What a plugin says about itself in {@code plugin.properties}. Reading it runs no code. */
public final class Descriptor {
  public static final String FILE = "plugin.properties";

  private static final int LONGEST_ID = 64;

  private final Properties properties = new Properties();
  private final PluginDescriptor forPf4j;

  /** Reads a descriptor; {@code source} names its JAR or folder in messages. */
  public Descriptor(byte[] bytes, String source) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\uFFFD') >= 0) {
      text = new String(bytes, StandardCharsets.ISO_8859_1);
    }
    try {
      properties.load(new StringReader(text.replace('\uFEFF', ' ')));
      forPf4j =
          new DefaultPluginDescriptor(
              get("plugin.id"),
              get("plugin.description"),
              null,
              get("plugin.version"),
              "*",
              get("plugin.provider"),
              get("plugin.license")) {
            @Override
            public String getPluginClass() {
              String named = get("plugin.class");
              return named.isEmpty() ? org.pf4j.Plugin.class.getName() : named;
            }
          };
      for (String dependency : get("plugin.dependencies").split(",", -1)) {
        if (!dependency.isBlank()) {
          forPf4j.getDependencies().add(new PluginDependency(dependency.strip()));
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      throw Messages.error("descriptor.unreadable", source);
    }
    if (!isId(id())) {
      throw Messages.error(id().isEmpty() ? "descriptor.no-id" : "descriptor.bad-id", source, id());
    }
    if (version().isEmpty()) {
      throw Messages.error("descriptor.no-version", source);
    }
  }

  /** Returns whether a word can be a plugin's id, and so a file's name on every platform. */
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

  public String provider() {
    return forPf4j.getProvider();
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
    String name = translated("plugin.description");
    return name.isEmpty() ? id() : name;
  }

  /** Returns a sentence or two about the plugin in the reader's language, or nothing. */
  public String summary() {
    return translated("whyboard.summary");
  }

  /** Returns a value as one line of plain text, or the empty string if there is none. */
  public String get(String key) {
    char[] value = properties.getProperty(key, "").toCharArray();
    for (int i = 0; i < value.length; i++) {
      // A line break, terminal escape or reversal could fake part of the question before
      // installing.
      char c = value[i];
      value[i] = Character.isISOControl(c) || (c >= '\u2028' && c <= '\u202E') ? ' ' : c;
    }
    return new String(value).strip();
  }

  PluginDescriptor forPf4j() {
    return forPf4j;
  }

  private String translated(String key) {
    String translation = get(key + "." + Language.current().getLanguage());
    return translation.isEmpty() ? get(key) : translation;
  }
}
