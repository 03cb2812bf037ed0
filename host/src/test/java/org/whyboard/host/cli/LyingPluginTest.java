package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A variant of Outwit whose explanations do not match its moves. */
class LyingPluginTest {
  private static final String SOURCE =
      """
      package liarvariant;

      import org.whyboard.outwit.*;
      import org.whyboard.rules.*;

      @org.pf4j.Extension
      public class LiarVariant extends Outwit {
        @Override
        public String id() {
          return "liar";
        }

        @Override
        public Rules rules(Settings settings) {
          return new OutwitRules(OutwitRules.standardBoard().build()) {
            @Override
            protected void travel(Move move, Turn turn) {
              if (move.toString().equals("f4-f1")) {
                turn.move(move.from(), board().cell("e4"), SLIDE);
              } else {
                super.travel(move, turn);
              }
            }
          };
        }
      }
      """;

  private static Path jar;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    Path data = folder.resolve("data");
    Path project = folder.resolve("liar");
    CliRun.of(data, "plugin", "new", project.toString(), "--from", "outwit");
    Files.writeString(project.resolve("src/main/java/liarvariant/LiarVariant.java"), SOURCE);
    CliRun build = CliRun.of(data, "plugin", "build", project.toString());
    assertThat(build.status()).as(build.err()).isZero();
    jar = project.resolve("target/liar.jar");
  }

  @Test
  void theCheckNamesTheMoveAndShowsTheShortestGame(@TempDir Path data) {
    CliRun check = CliRun.of(data, "plugin", "check", jar.toString());

    assertThat(check.status()).isEqualTo(1);
    assertThat((check.out() + check.err()).lines())
        .filteredOn(line -> line.contains("f4-e4"))
        .singleElement()
        .asString()
        .contains("the move f4-f1", "Light slides the chip from f4 to e4.")
        .endsWith("Shortest game found that shows it: f4-f1");
  }

  @Test
  void onceInstalledItLoadsWhateverTheKitSays(@TempDir Path data) throws IOException {
    Files.copy(jar, Files.createDirectory(data.resolve("plugins")).resolve("liar.jar"));

    assertThat(CliRun.of(data, "moves", "liar").lines()).contains("f4-f1");
  }
}
