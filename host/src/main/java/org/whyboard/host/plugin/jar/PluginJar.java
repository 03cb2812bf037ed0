package org.whyboard.host.plugin.jar;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * A private copy of a plugin's JAR, in memory. What was shown for consent is therefore what is
 * checked, installed and run, whatever happens to the file meanwhile.
 */
public final class PluginJar {
  static final int MEGABYTE = 1 << 20;
  static final int MOST_MEGABYTES = 50;
  static final int MOST_MEGABYTES_UNPACKED = 200;

  private final String fileName;
  private final byte[] bytes;
  private final Archive archive;
  private final Descriptor descriptor;

  /** Takes over a JAR's bytes, and throws InputException if they are no plugin. */
  public PluginJar(String fileName, byte[] bytes) {
    this.fileName = fileName;
    this.bytes = bytes;
    if (!Archive.startsLikeZip(bytes)) {
      throw Messages.error("not-a-jar", fileName);
    }
    try {
      archive = new Archive(bytes);
    } catch (IOException e) {
      throw Messages.error("truncated", fileName);
    }
    if (archive.claimedSize() > (long) MOST_MEGABYTES_UNPACKED * MEGABYTE) {
      throw Messages.error("too-large-unpacked", fileName, MOST_MEGABYTES_UNPACKED);
    }
    byte[] properties = smallEntry(Descriptor.FILE);
    descriptor =
        properties != null
            ? Descriptor.ofProperties(properties, fileName)
            : Descriptor.ofManifest(
                Objects.requireNonNullElse(smallEntry(JarFile.MANIFEST_NAME), new byte[0]),
                fileName);
  }

  /** Reads a file, and throws InputException if it is no plugin. */
  public static PluginJar read(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    if (Files.size(file) > (long) MOST_MEGABYTES * MEGABYTE) {
      throw Messages.error("too-large", name, MOST_MEGABYTES);
    }
    if (!Files.isRegularFile(file)) {
      throw Messages.error("not-a-jar", name);
    }
    return new PluginJar(name, Files.readAllBytes(file));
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

  public Set<String> entries() {
    return archive.names();
  }

  public @Nullable InputStream open(String entry) throws IOException {
    return archive.open(entry);
  }

  public boolean listsExtensions() {
    return !new SoloManager(this).getExtensionClassNames(descriptor.id()).isEmpty();
  }

  private byte @Nullable [] smallEntry(String name) {
    try (InputStream in = archive.open(name)) {
      return in == null ? null : in.readNBytes(MEGABYTE);
    } catch (IOException e) {
      throw Messages.error("damaged", fileName, name);
    }
  }
}
