package org.whyboard.rules.kit;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;

/**
 * Replays every line of a game's library. The host's forgiving reader is not part of the API, and a
 * record that ships with a plugin should be tidy, so this reads only what Whyboard itself writes.
 */
final class LibraryCheck {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\[(?<tag>\\w++)\\s*+\"(?<value>.*)\"\\s*+]"
              + "|\\{[^}]*+}|^%.*+|;.*+|\\d++\\.++|\\$\\d++|[!?]++"
              + "|(?<result>(?:\\*|1/2-1/2|[01](?:-[01])++)(?![\\w-]))"
              + "|(?<bracket>[()])|(?<move>[^\\s(){!?\\uFEFF]++)",
          Pattern.MULTILINE);

  private final Game game;
  private final Findings findings;
  private final Map<String, String> tags = new HashMap<>();
  private final Deque<State> outerLines = new ArrayDeque<>();
  private final StepCheck steps = new StepCheck();
  private @Nullable State state;

  LibraryCheck(Game game, Findings findings) {
    this.game = game;
    this.findings = findings;
  }

  void run() {
    for (String file : Library.files(game)) {
      String text = new String(Library.read(game, file), StandardCharsets.UTF_8);
      Matcher token = TOKEN.matcher(text);
      endRecord();
      try {
        while (token.find()) {
          accept(token);
        }
      } catch (InputException e) {
        long line = text.substring(0, token.end()).lines().count();
        findings.add(Fault.of("library", file + ":" + line, e.text()));
      }
      TranslationCheck.run(game, file, findings);
    }
  }

  private void accept(Matcher token) {
    if (token.group("tag") != null) {
      if (state != null) {
        endRecord();
      }
      tags.put(token.group("tag"), token.group("value"));
    } else if (token.group("result") != null) {
      current();
      endRecord();
    } else if ("(".equals(token.group("bracket"))) {
      outerLines.push(current());
      state = current().previous();
    } else if (")".equals(token.group("bracket"))) {
      state = outerLines.poll();
    } else if (token.group("move") != null) {
      play(current().playOn(), token.group("move"));
    }
  }

  private void play(State from, String move) {
    MoveAttempt attempt = from.attempt(from.referee().board().path(move));
    Refusal refusal = attempt.refusal();
    if (refusal != null) {
      throw new InputException(refusal.text());
    }
    state = attempt.state();
    steps.checkAlone(state, findings);
  }

  private State current() {
    if (state == null) {
      Referee referee = Referee.of(game, tags.getOrDefault("Options", ""));
      String setup = tags.get("FEN");
      Dialect dialect = game.dialect();
      if (setup == null) {
        state = referee.start();
      } else if (dialect == null) {
        state = referee.start(referee.board().position(setup));
      } else {
        state = referee.start(dialect.readSetup(referee.board(), setup));
      }
    }
    return state;
  }

  private void endRecord() {
    tags.clear();
    outerLines.clear();
    state = null;
  }
}
