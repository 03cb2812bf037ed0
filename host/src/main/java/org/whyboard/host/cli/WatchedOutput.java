package org.whyboard.host.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.whyboard.host.store.FileErrors;

/** Notices a full disk, which a PrintStream cannot tell from a reader that has simply gone. */
final class WatchedOutput extends FilterOutputStream {
  private volatile boolean diskFull;

  WatchedOutput(OutputStream out) {
    super(out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      if (FileErrors.isDiskFull(e)) {
        diskFull = true;
      }
      throw e;
    }
  }

  boolean metFullDisk() {
    return diskFull;
  }
}
