package org.whyboard.host.ui.app;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordFile;

/**
 * Where the open record came from.
 *
 * @param source the text that it was read from, if any
 * @param index its place there, counted from 0
 * @param row its id in the library, or nothing
 */
record Origin(@Nullable RecordFile source, int index, String row) {
  static final Origin NOWHERE = new Origin(null, 0, "");

  static Origin in(RecordFile source, int index) {
    Path file = source.path();
    return new Origin(source, index, file == null ? "" : rowOf(file));
  }

  static String rowOf(Path file) {
    return "file:" + file.toAbsolutePath().normalize();
  }

  /** Returns where Save writes. The library's records have no file, so none is overwritten. */
  @Nullable Path file() {
    return source == null ? null : source.path();
  }
}
