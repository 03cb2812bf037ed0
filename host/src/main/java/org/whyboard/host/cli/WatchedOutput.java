package org.whyboard.host.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.whyboard.host.store.Disk;

/** Notices that output goes nowhere, and tells a full disk from a reader that has simply gone. */
final class WatchedOutput extends FilterOutputStream {
  private volatile boolean failed;
  private volatile boolean diskFull;

  WatchedOutput(OutputStream out) {
    super(out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (failed) {
      return; // A buffer would try the same bytes again for every line.
    }
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      diskFull = Disk.current().stores(out);
      failed = true;
    }
  }

  boolean hasFailed() {
    return failed;
  }

  boolean metFullDisk() {
    return diskFull;
  }
}
