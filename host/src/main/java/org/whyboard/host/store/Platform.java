package org.whyboard.host.store;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operating system's habits, worked out from system properties and the environment. */
public record Platform(
    Function<String, @Nullable String> property, Function<String, @Nullable String> environment) {

  public static Platform current() {
    return new Platform(System::getProperty, System::getenv);
  }

  public boolean isWindows() {
    return is("windows");
  }

  public boolean isMac() {
    return is("mac");
  }

  /** Sets the properties that AWT reads as it starts, unless the user has set them. */
  public void prepareDesktop(Properties properties) {
    if (isMac()) {
      properties.putIfAbsent("apple.laf.useScreenMenuBar", "true");
      properties.putIfAbsent("apple.awt.application.name", "Whyboard");
    }
  }

  DataFolder dataFolder() {
    Path program = programFolder();
    return program != null && hasPortableMarker(program)
        ? new DataFolder(program.resolve("data"), program)
        : new DataFolder(usualPlace(), program);
  }

  /** Windows hides extensions, so a file that its owner named portable.txt may have two. */
  private static boolean hasPortableMarker(Path program) {
    return Stream.of("portable", "portable.txt", "portable.txt.txt")
        .anyMatch(name -> Files.isRegularFile(program.resolve(name)));
  }

  @Nullable Path programFolder() {
    return programFolder(Platform::mountedFrom);
  }

  @Nullable Path programFolder(UnaryOperator<Path> mountedFrom) {
    String launcher = property.apply("jpackage.app-path");
    if (launcher == null) {
      return jarFolder();
    }
    Path folder = Path.of(launcher).toAbsolutePath().getParent();
    if (folder != null && folder.endsWith(Path.of("Contents", "MacOS"))) {
      Path bundle = folder.resolve("../..").normalize();
      // A Mac runs a downloaded application from a hidden mount of it, with nothing beside it.
      boolean translocated = bundle.toString().contains("/AppTranslocation/");
      // Files added inside an application bundle would break its signature.
      return (translocated ? mountedFrom.apply(bundle) : bundle).getParent();
    }
    return folder != null && folder.endsWith("bin") && !isWindows() ? folder.getParent() : folder;
  }

  private static Path mountedFrom(Path bundle) {
    try {
      Path source = Path.of(Files.getFileStore(bundle).name());
      return Files.isDirectory(source.resolve("Contents")) ? source : bundle;
    } catch (IOException e) {
      return bundle;
    }
  }

  private static @Nullable Path jarFolder() {
    CodeSource source = Platform.class.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return null;
    }
    try {
      Path jar = Path.of(source.getLocation().toURI());
      return Files.isRegularFile(jar) ? jar.getParent() : null;
    } catch (URISyntaxException | RuntimeException e) {
      return null;
    }
  }

  private Path usualPlace() {
    Path home = FileNames.path(String.valueOf(property.apply("user.home")));
    if (isWindows()) {
      return variable("APPDATA", home.resolve("AppData/Roaming")).resolve("Whyboard");
    }
    if (isMac()) {
      return home.resolve("Library/Application Support/Whyboard");
    }
    return variable("XDG_DATA_HOME", home.resolve(".local/share")).resolve("whyboard");
  }

  private Path variable(String name, Path otherwise) {
    String value = environment.apply(name);
    return value != null && new File(value).isAbsolute() ? FileNames.path(value) : otherwise;
  }

  private boolean is(String system) {
    return String.valueOf(property.apply("os.name")).toLowerCase(Locale.ROOT).startsWith(system);
  }
}
