package org.whyboard.host.plugin.jar;

import static org.whyboard.host.text.Messages.PLUGIN_JAR;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultPluginClasspath;
import org.pf4j.IndexedExtensionFinder;
import org.whyboard.host.store.Disk;
import org.whyboard.rules.InputException;

/**
 * A private copy, in memory, of a plugin's JAR, or of its ZIP with {@code classes/} and {@code
 * lib/}. What was shown for consent is therefore what is checked, installed and run, whatever
 * happens to the file meanwhile.
 */
public final class PluginArchive {
  static final int MEGABYTE = 1 << 20;
  static final int MOST_MEGABYTES = 50;
  static final int MOST_MEGABYTES_UNPACKED = 200;

  private static final String CLASSES = DefaultPluginClasspath.CLASSES_DIR + "/";
  private static final String LIB = DefaultPluginClasspath.LIB_DIR + "/";

  private final String fileName;
  private final byte[] bytes;
  private final ZipArchive archive;
  private final boolean zip;
  private final List<ZipArchive> classPath = new ArrayList<>();
  private final Descriptor descriptor;

  /** Takes over a JAR's bytes, and throws InputException if they are no plugin. */
  public PluginArchive(String fileName, byte[] bytes) {
    this.fileName = fileName;
    this.bytes = bytes;
    if (bytes.length == 0) {
      throw damage(new EOFException(), "empty", fileName);
    } else if (!ZipArchive.startsLikeZip(bytes)) {
      throw PLUGIN_JAR.error("not-a-jar", fileName);
    }
    try {
      archive = new ZipArchive(bytes);
    } catch (IOException e) {
      throw damage(e, "truncated", fileName);
    }
    if (archive.claimedSize() > (long) MOST_MEGABYTES_UNPACKED * MEGABYTE) {
      throw PLUGIN_JAR.error("too-large-unpacked", fileName, MOST_MEGABYTES_UNPACKED);
    }
    byte[] properties = smallEntry(Descriptor.FILE);
    classPath.add(archive);
    zip = hasZipLayout(archive.names());
    if (zip) {
      addLibraries();
      archive.moveToRoot(CLASSES);
    }
    descriptor =
        properties != null
            ? Descriptor.ofProperties(properties, fileName)
            : Descriptor.ofManifest(
                Objects.requireNonNullElse(smallEntry(JarFile.MANIFEST_NAME), new byte[0]),
                fileName);
  }

  /** Reads a file, and throws InputException if it is no plugin. */
  public static PluginArchive read(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    if (Files.size(file) > (long) MOST_MEGABYTES * MEGABYTE) {
      throw PLUGIN_JAR.error("too-large", name, MOST_MEGABYTES);
    }
    if (!Files.isRegularFile(file)) {
      throw PLUGIN_JAR.error("not-a-jar", name);
    }
    return new PluginArchive(name, Disk.current().whenFree(file, () -> Files.readAllBytes(file)));
  }

  /** Returns whether a file was refused as a bad copy, and not as some other kind of file. */
  public static boolean isDamage(InputException refusal) {
    return refusal.getCause() instanceof IOException;
  }

  public static boolean hasPluginSuffix(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") || name.endsWith(".zip");
  }

  /** Returns the ending that suits the contents, whatever the file was called. */
  public String suffix() {
    return zip ? ".zip" : ".jar";
  }

  public String fileName() {
    return fileName;
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  public int size() {
    return bytes.length;
  }

  public String sha256() {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  public void writeTo(OutputStream out) throws IOException {
    // In slices, because a channel copies whatever it is given into a native buffer.
    for (int at = 0; at < bytes.length; at += MEGABYTE) {
      out.write(bytes, at, Math.min(MEGABYTE, bytes.length - at));
    }
  }

  /** Writes one JAR with all the classes, for compiling against. */
  public void writeAsJar(OutputStream out) throws IOException {
    if (!zip) {
      writeTo(out);
      return;
    }
    ArchiveValidator.validate(this);
    ZipOutputStream jar = new ZipOutputStream(out);
    for (String name : entries()) {
      jar.putNextEntry(new ZipEntry(name));
      try (InputStream in = Objects.requireNonNull(open(name))) {
        in.transferTo(jar);
      }
    }
    jar.finish();
  }

  /** Returns the names of everything on the class path. */
  public Set<String> entries() {
    Set<String> names = new LinkedHashSet<>();
    classPath.forEach(part -> names.addAll(part.names()));
    return names;
  }

  /** Opens the first entry on the class path that has a name. */
  public @Nullable InputStream open(String entry) throws IOException {
    for (ZipArchive part : classPath) {
      if (part.names().contains(entry)) {
        return part.open(entry);
      }
    }
    return null;
  }

  List<ZipArchive> classPath() {
    return classPath;
  }

  public boolean listsExtensions() {
    return !new SinglePluginManager(this).getExtensionClassNames(descriptor.id()).isEmpty();
  }

  /** A JAR may have folders with the same names, but it has classes outside them too. */
  private static boolean hasZipLayout(Set<String> names) {
    boolean found = false;
    for (String name : names) {
      if (name.startsWith(CLASSES) || isLibrary(name)) {
        found = true;
      } else if (name.equals(IndexedExtensionFinder.EXTENSIONS_RESOURCE)
          || (name.endsWith(".class") && !isHidden(name))) {
        return false;
      }
    }
    return found;
  }

  private static boolean isLibrary(String name) {
    return name.startsWith(LIB)
        && !isHidden(name)
        && name.toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  /** macOS packs a hidden "._" twin of each file. */
  private static boolean isHidden(String name) {
    return name.contains("/.");
  }

  /** Libraries stay in memory as the JAR does, so together they have the same limit. */
  private void addLibraries() {
    int room = MOST_MEGABYTES * MEGABYTE;
    for (String name :
        archive.names().stream().filter(PluginArchive::isLibrary).sorted().toList()) {
      try (InputStream in = Objects.requireNonNull(archive.open(name))) {
        byte[] library = in.readNBytes(room + 1);
        room -= library.length;
        if (room < 0) {
          throw PLUGIN_JAR.error("too-large", fileName, MOST_MEGABYTES);
        }
        classPath.add(new ZipArchive(library));
      } catch (IOException e) {
        throw damage(e, "damaged", fileName, name);
      }
    }
  }

  private byte @Nullable [] smallEntry(String name) {
    try (InputStream in = archive.open(name)) {
      return in == null ? null : in.readNBytes(MEGABYTE);
    } catch (IOException e) {
      throw damage(e, "damaged", fileName, name);
    }
  }

  private static InputException damage(IOException cause, String key, Object... arguments) {
    InputException refusal = PLUGIN_JAR.error(key, arguments);
    refusal.initCause(cause);
    return refusal;
  }
}
