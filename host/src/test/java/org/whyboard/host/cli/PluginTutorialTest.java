package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows a tutorial as a reader would: types its commands, and saves its code where it says. */
class PluginTutorialTest {
  private static final Pattern BLOCK =
      Pattern.compile("(?s)(?:Replace `([^`]+)` with:\\s+)?```(\\w+)\\n(.*?)```");
  private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|\\S+");
  private static final String PROMPT = "$ whyboard ";

  @TempDir Path root;

  private final List<Integer> statuses = new ArrayList<>();

  @Test
  void leadsFromANewPluginToAChangedRuleExplained() throws IOException {
    follow("writing-a-plugin.md", "short-steps");

    // The two refused moves and the check that finds words missing are meant to fail.
    assertThat(statuses).containsExactly(0, 0, 0, 1, 0, 1, 0, 0, 0, 1);
  }

  @Test
  void leadsFromABlankGameToNoughtsAndCrossesExplained() throws IOException {
    follow("a-new-game.md", "noughts");

    assertThat(statuses).containsExactly(0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0);
    Path rules = root.resolve("noughts/src/main/java/noughtsgame/NoughtsGame.java");
    assertThat(Files.readAllLines(rules)).hasSizeLessThanOrEqualTo(60);
    // Of the 255,168 games of noughts and crosses, 127,872 fill the board.
    assertThat(CliRun.of(root.resolve("data"), "perft", "noughts", "9").lines())
        .last()
        .isEqualTo("127872");
  }

  private void follow(String page, String folder) throws IOException {
    Matcher block = BLOCK.matcher(Files.readString(Path.of("../docs", page)));
    while (block.find()) {
      if (block.group(2).equals("console")) {
        type(block.group(3), folder);
      } else {
        assertThat(root.resolve(block.group(1))).exists();
        Files.writeString(root.resolve(block.group(1)), block.group(3));
      }
    }
  }

  private void type(String session, String folder) {
    String printed = "";
    for (String line : session.lines().toList()) {
      if (line.startsWith(PROMPT)) {
        String command = line.substring(PROMPT.length());
        CliRun run = CliRun.of(root.resolve("data"), arguments(command, folder));
        statuses.add(run.status());
        printed = run.out() + run.err();
        assertThat(printed.lines().filter(each -> each.startsWith("Note:"))).hasSizeLessThan(2);
      } else {
        assertThat(printed).contains(line.replace("…", "").strip());
      }
    }
  }

  /** Puts the plugin's folder in the temporary one, as if the reader had changed to it. */
  private String[] arguments(String command, String folder) {
    return ARGUMENT
        .matcher(command)
        .results()
        .map(found -> found.group().replace("\"", ""))
        .map(
            word ->
                command.startsWith("plugin") && word.startsWith(folder)
                    ? root.resolve(word).toString()
                    : word)
        .toArray(String[]::new);
  }
}
