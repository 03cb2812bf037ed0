package org.whyboard.host.store;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The hidden file that a save is written to first. Ctrl+C deletes it. After a kill nobody claims
 * it, which is how a later save knows it from one that is still being written.
 */
final class TemporaryFile implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("(\\.whyboard-\\p{XDigit}+\\.tmp)(\\.lock)?");

  private static final int BLOCK = 1 << 16;

  private final Path path;
  private final Disk disk;
  private final String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
  private final Thread onExit = new Thread(this::delete);
  private @Nullable FileClaim claim;

  private TemporaryFile(Path target, Disk disk) {
    this.disk = disk;
    path = target.resolveSibling(".whyboard-" + unique + ".tmp");
  }

  static TemporaryFile beside(Path target, Disk disk) throws IOException {
    TemporaryFile file = new TemporaryFile(target, disk);
    try {
      file.create();
    } catch (IOException e) {
      file.close();
      throw e;
    }
    return file;
  }

  private synchronized void create() throws IOException {
    try {
      Runtime.getRuntime().addShutdownHook(onExit);
    } catch (IllegalStateException ending) {
      // A last save on the way out goes ahead.
    }
    claim = FileClaim.tryOn(path);
    Files.createFile(path);
  }

  static void deleteAbandoned(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".whyboard-*")) {
      for (Path file : files) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (name.matches()) {
          deleteIfAbandoned(file.resolveSibling(name.group(1)));
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // Litter harms no save.
    }
  }

  private static void deleteIfAbandoned(Path file) {
    try {
      FileClaim claim = FileClaim.tryOn(file);
      if (claim != null) {
        delete(file, claim);
      }
    } catch (IOException e) {
      // It is another user's.
    }
  }

  /** Takes a file's permissions, group and owner, and returns whether it got the last two. */
  boolean takeAttributesOf(Path file) throws IOException {
    PosixFileAttributeView own = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (own == null) {
      return hasOwnerOf(file);
    }
    PosixFileAttributes wanted = Files.readAttributes(file, PosixFileAttributes.class);
    try {
      own.setPermissions(wanted.permissions());
      own.setGroup(wanted.group());
      own.setOwner(wanted.owner());
    } catch (IOException e) {
      // Only root may give a file away, and a USB stick has none of these.
    }
    PosixFileAttributes got = own.readAttributes();
    return got.owner().equals(wanted.owner()) && got.group().equals(wanted.group());
  }

  private boolean hasOwnerOf(Path file) {
    try {
      return Files.getOwner(path).equals(Files.getOwner(file));
    } catch (IOException noOwnersOnThisDrive) {
      return true;
    }
  }

  void fill(AtomicFile.Content content) throws IOException {
    try {
      try (OutputStream out =
          new InBlocks(disk.whenFree(path, () -> Files.newOutputStream(path, WRITE)))) {
        content.writeTo(out);
      }
      try (FileChannel channel = disk.whenFree(path, () -> FileChannel.open(path, WRITE))) {
        channel.force(true);
      }
    } catch (IOException e) {
      throw disk.explain(path, e);
    }
  }

  /** Windows refuses a large write whole, and a disk would then not look full. */
  private static final class InBlocks extends BufferedOutputStream {
    InBlocks(OutputStream out) {
      super(out, BLOCK);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      for (int done = 0; done < length; done += BLOCK) {
        super.write(bytes, offset + done, Math.min(BLOCK, length - done));
      }
    }
  }

  synchronized void renameTo(Path target) throws IOException {
    disk.whenFree(target, () -> move(target));
  }

  private Path move(Path target) throws IOException {
    try {
      return Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (AtomicMoveNotSupportedException e) {
      return Files.move(path, target, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  /**
   * Overwrites a file, which so keeps its owner and links. Ctrl+C waits for this, and an interrupt
   * does not stop a RandomAccessFile. A kill leaves the whole new content under a visible name.
   */
  synchronized void copyInto(Path target) throws IOException {
    Path spare = target.resolveSibling("whyboard-saved-" + unique + extension(target));
    try (RandomAccessFile to =
        disk.whenFree(target, () -> new RandomAccessFile(target.toFile(), "rw"))) {
      long old = to.length();
      renameTo(spare);
      try (RandomAccessFile from = new RandomAccessFile(spare.toFile(), "r")) {
        grow(from, to, old, spare);
        try {
          copy(from, to, 0, Math.min(old, from.length()));
          to.setLength(from.length());
          to.getFD().sync();
        } catch (IOException e) {
          throw new FileErrors.HalfWritten(spare, e);
        }
      }
    }
    disk.delete(spare);
  }

  /** The new end goes first, so that a full disk is met while the old content is still whole. */
  private void grow(RandomAccessFile from, RandomAccessFile to, long old, Path spare)
      throws IOException {
    try {
      copy(from, to, old, from.length());
    } catch (IOException e) {
      IOException why = disk.explain(spare, e);
      to.setLength(old);
      from.close(); // Windows deletes no open file.
      disk.delete(spare);
      throw why;
    }
  }

  private static void copy(RandomAccessFile from, RandomAccessFile to, long start, long end)
      throws IOException {
    byte[] block = new byte[BLOCK];
    from.seek(start);
    to.seek(start);
    for (long at = start; at < end; at += block.length) {
      int count = (int) Math.min(block.length, end - at);
      from.readFully(block, 0, count);
      to.write(block, 0, count);
    }
  }

  private static String extension(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?s).*?(\\.\\w+)?\\z", "$1");
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException ending) {
      // The hook finds nothing left to delete.
    }
  }

  private synchronized void delete() {
    delete(path, claim);
    claim = null;
  }

  private static void delete(Path file, @Nullable FileClaim claim) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      // The next save in this folder tries again.
    }
    if (claim != null) {
      claim.release();
    }
  }
}
