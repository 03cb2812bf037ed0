package org.whyboard.host.plugin.jar;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A ZIP file held in memory and unpacked one entry at a time. The JDK's ZipFile needs a file, which
 * would mean a locked JAR on Windows or a temporary copy to clean up.
 */
final class ZipArchive {
  private static final int DIRECTORY_END = 0x06054b50;
  private static final int DIRECTORY_END_LENGTH = 22;
  private static final int DIRECTORY_ENTRY = 0x02014b50;
  private static final int DIRECTORY_ENTRY_LENGTH = 46;
  private static final int LONGEST_COMMENT = 0xffff;

  /** Where an entry starts, and the size that the directory claims for it. */
  private record Entry(int offset, long size) {}

  private final byte[] bytes;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  /** Reads the directory at the end, which a file that was cut short lacks. */
  ZipArchive(byte[] bytes) throws ZipException {
    this.bytes = bytes;
    int end = directoryEnd();
    long at = number(end + 16L, 4);
    for (long left = number(end + 10L, 2); left > 0; left--) {
      int nameLength = (int) number(at + 28, 2);
      long nameStart = at + DIRECTORY_ENTRY_LENGTH;
      long offset = number(at + 42, 4);
      if (number(at, 4) != DIRECTORY_ENTRY || nameStart + nameLength > end || offset > end) {
        throw new ZipException("damaged directory");
      }
      String name = new String(bytes, (int) nameStart, nameLength, StandardCharsets.UTF_8);
      entries.put(name, new Entry((int) offset, number(at + 24, 4)));
      at = nameStart + nameLength + number(at + 30, 2) + number(at + 32, 2);
    }
  }

  static boolean startsLikeZip(byte[] bytes) {
    return bytes.length >= 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] < ' ';
  }

  Set<String> names() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  /** Makes a folder's entries appear at the root, in place of any that have the same names. */
  void moveToRoot(String folder) {
    Map<String, Entry> moved = new LinkedHashMap<>(entries);
    moved.keySet().removeIf(name -> !name.startsWith(folder));
    entries.keySet().removeAll(moved.keySet());
    moved.forEach((name, entry) -> entries.put(name.substring(folder.length()), entry));
    entries.remove("");
  }

  long claimedSize() {
    long total = 0;
    for (Entry entry : entries.values()) {
      total += entry.size;
    }
    return total;
  }

  /** Opens an entry. Reading it to its end verifies its checksum. */
  @Nullable InputStream open(String name) throws IOException {
    Entry entry = entries.get(name);
    if (entry == null) {
      return null;
    }
    ZipInputStream in =
        new ZipInputStream(
            new ByteArrayInputStream(bytes, entry.offset, bytes.length - entry.offset),
            StandardCharsets.ISO_8859_1);
    ZipEntry header;
    try {
      header = in.getNextEntry();
    } catch (IllegalArgumentException malformedName) {
      header = null;
    }
    if (header == null) {
      in.close();
      throw new ZipException(name);
    }
    return in;
  }

  private int directoryEnd() throws ZipException {
    int last = bytes.length - DIRECTORY_END_LENGTH;
    for (int at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
      if (number(at, 4) == DIRECTORY_END && at + number(at + 20L, 2) <= last) {
        return at;
      }
    }
    throw new ZipException("no directory");
  }

  private long number(long at, int length) throws ZipException {
    if (at + length > bytes.length) {
      throw new ZipException("cut short");
    }
    long value = 0;
    for (int i = length - 1; i >= 0; i--) {
      value = value << 8 | (bytes[(int) at + i] & 0xff);
    }
    return value;
  }
}
