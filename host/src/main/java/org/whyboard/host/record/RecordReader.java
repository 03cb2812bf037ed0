package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordParser.Fit;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

/**
 * Reads records, checks every move, and goes on past problems. It waits for plugins, so keep it off
 * the event thread. Make a new one once the installed games have changed.
 *
 * <p>A text goes through {@link Lexer}, {@link RecordSplitter} and {@link Movetext}, which know no
 * game. {@link GameFinder} names the game or {@link GameGuesser} tries several, and {@link
 * RecordParser} does the rest.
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
    Movetext moves;
    try {
      moves = new Movetext(text);
    } catch (InputException pastLimit) {
      return Reading.failed(text, pastLimit.text());
    }
    GameFinder.Found found = finder.find(text.tags());
    if (found == null) {
      return new GameGuesser(games, finder, text, moves, game -> read(text, moves, game, true))
          .read()
          .asGuessed();
    }
    Game game = found.game();
    return game == null
        ? Reading.refused(text, moves.lineOf(Tags.VARIANT), found.cause(), found.missing())
        : read(text, moves, game, false).reading();
  }

  private Fit read(RecordText text, Movetext moves, Game game, boolean guessed) {
    return games.call(
        game,
        job -> {
          Referee referee;
          try {
            referee = referee(game, Tags.find(text.tags(), Tags.OPTIONS));
          } catch (InputException e) {
            return new Fit(
                Reading.refused(text, moves.lineOf(Tags.OPTIONS), e.text(), null), false);
          }
          RecordText named = SheetFields.withPlayers(text, referee);
          return RecordParser.read(games, referee, guessed, named, moves, job);
        });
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
}
