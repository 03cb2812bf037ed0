package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveAsTest {
  private static final String SECOND = "[Variant \"outwit\"]\n1.   g3-g1 {as typed} *\n";

  @TempDir Path data;
  @TempDir Path folder;

  @Test
  void choosingTheCollectionItselfKeepsItsOtherGames() throws IOException {
    Path file =
        Files.writeString(folder.resolve("class.pdn"), "[Variant \"outwit\"]\n*\n\n" + SECOND);
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.open(file);
      app.play("f4-f1");
      app.menu("file.save-as");
      app.replaceFile(folder.resolve("./class.pdn"));
      app.await("the save", () -> !app.session().isDirty());
    }
    assertThat(Files.readString(file)).contains("f4-f1").endsWith(SECOND);
  }
}
