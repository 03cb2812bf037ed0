package org.whyboard.host.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where settings, installed plugins and recovery files live. Asking for a path creates nothing. */
public final class DataFolder {
  private final Path root;
  private final @Nullable Path program;

  DataFolder(Path root, @Nullable Path program) {
    this.root = root.toAbsolutePath().normalize();
    this.program = program;
  }

  /** Returns the folder that somebody named. */
  public static DataFolder of(Path root) {
    return new DataFolder(root, Platform.current().programFolder());
  }

  /** Returns the folder beside the program in portable mode, or else the platform's usual place. */
  public static DataFolder standard() {
    return Platform.current().dataFolder();
  }

  public Path root() {
    return root;
  }

  public Path settings() {
    return root.resolve("settings.properties");
  }

  public Path plugins() {
    return root.resolve("plugins");
  }

  public Path recovery() {
    return root.resolve("recovery");
  }

  /** Returns the folder that holds the launcher or the JAR, or null when run from class files. */
  public @Nullable Path programFolder() {
    return program;
  }

  @Override
  public String toString() {
    return root.toString();
  }
}
