package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial as a reader would: types its commands, and saves its code where it says. */
class PluginTutorialTest {
  private static final Pattern BLOCK =
      Pattern.compile("(?s)(?:Replace `([^`]+)` with:\\s+)?```(\\w+)\\n(.*?)```");
  private static final String PROMPT = "$ whyboard ";

  @TempDir Path root;

  private final List<Integer> statuses = new ArrayList<>();

  @Test
  void leadsFromANewPluginToAChangedRuleExplained() throws IOException {
    Matcher block = BLOCK.matcher(Files.readString(Path.of("../docs/writing-a-plugin.md")));
    while (block.find()) {
      if (block.group(2).equals("console")) {
        type(block.group(3));
      } else {
        assertThat(root.resolve(block.group(1))).exists();
        Files.writeString(root.resolve(block.group(1)), block.group(3));
      }
    }

    // The two refused moves and the check that finds words missing are meant to fail.
    assertThat(statuses).containsExactly(0, 0, 0, 1, 0, 1, 0, 0, 0, 1);
  }

  private void type(String session) {
    String printed = "";
    for (String line : session.lines().toList()) {
      if (line.startsWith(PROMPT)) {
        CliRun run = CliRun.of(root.resolve("data"), arguments(line.substring(PROMPT.length())));
        statuses.add(run.status());
        printed = run.out() + run.err();
        assertThat(printed.lines().filter(each -> each.startsWith("Note:"))).hasSizeLessThan(2);
      } else {
        assertThat(printed).contains(line.replace("…", "").strip());
      }
    }
  }

  /** Puts the plugin's folder in the temporary one, as if the reader had changed to it. */
  private String[] arguments(String command) {
    return Stream.of(command.split(" "))
        .map(
            word ->
                command.startsWith("plugin") && word.startsWith("short-steps")
                    ? root.resolve(word).toString()
                    : word)
        .toArray(String[]::new);
  }
}
