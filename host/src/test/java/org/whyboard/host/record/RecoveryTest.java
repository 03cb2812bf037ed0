package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.store.DataFolder;

class RecoveryTest {
  private static final UnsavedWork DRAFT =
      new UnsavedWork("[Event \"Zoë\"]\n*\n", Path.of("a b.pdn"), 3, 7);

  /** Another copy of the program, which keeps a draft and then waits to be killed. */
  static final class OtherCopy {
    private OtherCopy() {}

    public static void main(String[] arguments) throws IOException {
      try (Recovery recovery = new Recovery(DataFolder.of(Path.of(arguments[0])))) {
        recovery.keep(DRAFT);
        System.out.println("kept");
        System.in.readAllBytes();
      }
    }
  }

  @Test
  void workIsLostOnlyOnceItsProcessIsDead(@TempDir Path folder) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process other =
        new ProcessBuilder(java, "-cp", classPath, OtherCopy.class.getName(), folder.toString())
            .start();
    try (Recovery recovery = new Recovery(DataFolder.of(folder))) {
      assertThat(other.inputReader().readLine()).isEqualTo("kept");
      assertThat(recovery.lost()).isEmpty();
      other.destroyForcibly().waitFor();
      List<Recovery.Lost> lost = recovery.lost();
      assertThat(lost).extracting(Recovery.Lost::draft).containsExactly(DRAFT);
      recovery.discard(lost.get(0));
      assertThat(folder.resolve("recovery")).isEmptyDirectory();
    } finally {
      other.destroyForcibly();
    }
  }

  @Test
  void onlyOneWindowIsOfferedLostWork(@TempDir Path folder) {
    DataFolder data = DataFolder.of(folder);
    try (Recovery second = new Recovery(data);
        Recovery third = new Recovery(data)) {
      try (Recovery first = new Recovery(data)) {
        first.keep(DRAFT);
        assertThat(second.lost()).isEmpty();
      }
      assertThat(second.lost()).hasSize(1);
      assertThat(third.lost()).isEmpty();
    }
  }

  @Test
  void clearedWorkLeavesNothing(@TempDir Path folder) {
    try (Recovery recovery = new Recovery(DataFolder.of(folder))) {
      recovery.keep(DRAFT);
      recovery.clear();
      assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }
  }
}
