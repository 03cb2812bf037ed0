package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Board;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Reads records, checks every move, and goes on past problems. It waits for plugins, so keep it off
 * the event thread. Make a new one once the installed games have changed.
 */
public final class RecordReader {
  private static final int KEPT_REFEREES = 64;

  private record Rulebook(Game game, String options) {}

  private final GameLookup games;
  private final GameFinder finder;
  private final Map<Rulebook, Referee> referees = new ConcurrentHashMap<>();

  public RecordReader(GameLookup games) {
    this(games, null);
  }

  /** Makes a reader that takes records whose tags name no game to be of the game with this id. */
  public RecordReader(GameLookup games, @Nullable String gameId) {
    this.games = games;
    finder = new GameFinder(games, gameId);
  }

  /**
   * Reads every record in a text: at least one.
   *
   * @throws InputException if it has neither tags nor moves
   */
  public List<Reading> read(String text) {
    RecordSplitter splitter = new RecordSplitter(new StringReader(text));
    List<Reading> readings = new ArrayList<>();
    for (RecordText next = splitter.next(); next != null; next = splitter.next()) {
      readings.add(read(next));
    }
    if (readings.isEmpty()) {
      throw RECORD.error("text.empty");
    }
    return readings;
  }

  /** Reads one record. Whatever is wrong with it is among the reading's problems. */
  public Reading read(RecordText text) {
    List<RecordProblem> problems = new ArrayList<>();
    Movetext moves;
    try {
      moves = new Movetext(text, problems);
    } catch (InputException pastLimit) {
      return refused(text, text.line(), pastLimit.text(), null);
    }
    GameFinder.Found found = finder.find(text.tags(), setup(text.tags()), moves.firstMove());
    Game game = found.game();
    if (game == null) {
      return refused(text, moves.lineOf(Tags.VARIANT, text.line()), found.cause(), found.missing());
    }
    return games.call(game, job -> play(game, found.guessed(), text, moves, problems, job));
  }

  private Reading play(
      Game game,
      boolean guessed,
      RecordText text,
      Movetext moves,
      List<RecordProblem> problems,
      Job job) {
    String tagInHand = Tags.OPTIONS;
    try {
      Referee referee = referee(game, Tags.find(text.tags(), Tags.OPTIONS));
      tagInHand = Tags.FEN;
      GameRecord record = start(referee, text.tags(), moves.result());
      tagInHand = "";
      new TreeBuilder(record, moves.tokens(), problems).build(job);
      record.finishReading(moves.heading());
      for (FalseClaim claim : games.falseClaims(record, job)) {
        String tag = claim.tag() == null ? "" : claim.tag();
        problems.add(new RecordProblem(moves.lineOf(tag, text.line()), claim.cause()));
      }
      if (guessed && !problems.isEmpty()) {
        doubtGame(referee.board(), moves, problems);
      }
      problems.sort(Comparator.comparingInt(RecordProblem::line));
      return new Reading(text, record, List.copyOf(problems), null);
    } catch (InputException e) {
      return refused(text, moves.lineOf(tagInHand, text.line()), e.text(), null);
    }
  }

  private Referee referee(Game game, @Nullable String options) {
    if (referees.size() > KEPT_REFEREES) {
      referees.clear();
    }
    Rulebook rules = new Rulebook(game, options == null ? "" : options);
    Referee known = referees.get(rules);
    Referee referee = known != null ? known : Referee.of(game, rules.options);
    referees.put(rules, referee);
    return referee;
  }

  /** Some programs put the position in Setup, where others put only a 1. */
  private static @Nullable String setup(Map<String, String> tags) {
    String fen = Tags.find(tags, Tags.FEN);
    String setup = Tags.find(tags, "Setup");
    if (fen != null && !fen.isBlank()) {
      return fen;
    }
    return setup != null && setup.contains(":") ? setup : null;
  }

  /** Completes the tags, so that the record says what it is wherever it is saved. */
  private static GameRecord start(Referee referee, Map<String, String> written, String result) {
    Dialect dialect = referee.game().dialect();
    Map<String, String> tags = new LinkedHashMap<>();
    written.forEach((name, value) -> tags.put(dialect == null ? name : capitalised(name), value));
    GameRecord.namingTags(referee).forEach((name, value) -> putIfBlank(tags, name, value));
    String setup = setup(tags);
    State start;
    if (setup == null) {
      start = referee.start();
    } else if (dialect == null) {
      start = referee.start(referee.board().position(setup));
    } else {
      Position position = dialect.readSetup(referee.board(), setup);
      start = referee.start(position);
      tags.put(Tags.spelling(tags, Tags.FEN), dialect.writeSetup(position));
    }
    String stated = Tags.find(tags, Tags.RESULT);
    String tidy = stated == null ? "" : Notation.tidyResult(stated);
    if (!tidy.isEmpty()) {
      tags.put(Tags.spelling(tags, Tags.RESULT), tidy.equals(Results.OPEN) ? "" : tidy);
    }
    putIfBlank(tags, Tags.RESULT, result);
    return new GameRecord(start, tags);
  }

  private static void putIfBlank(Map<String, String> tags, String name, String value) {
    tags.merge(Tags.spelling(tags, name), value, (old, fresh) -> old.isBlank() ? fresh : old);
  }

  private static String capitalised(String name) {
    char first = name.charAt(0);
    return first < 'a' || first > 'z' ? name : Character.toUpperCase(first) + name.substring(1);
  }

  /** A game on a larger board goes wrong at its first move, long before a cell gives it away. */
  private static void doubtGame(Board board, Movetext moves, List<RecordProblem> problems) {
    if (problems.stream().allMatch(problem -> problem.rule() == null)) {
      return;
    }
    for (Token token : moves.tokens()) {
      try {
        if (token.is(Kind.MOVE)) {
          board.path(token.text());
        }
      } catch (InputException e) {
        problems.add(new RecordProblem(token.line(), RECORD.text("game.other-board", e.text())));
        return;
      }
    }
  }

  private static Reading refused(RecordText text, int line, Text cause, @Nullable String missing) {
    return new Reading(text, null, List.of(new RecordProblem(line, cause)), missing);
  }
}
