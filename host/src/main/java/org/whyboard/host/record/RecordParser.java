package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordProblem.BadMove;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Reads one record as one game. It sets the board up, has {@link ProseParser} find the moves among
 * the words, and has {@link TreeBuilder} play them.
 */
final class RecordParser {
  /**
   * A reading, and how well the record fits the game that it was read as.
   *
   * @param doubted whether it seems to be of another game
   */
  record Fit(Reading reading, boolean doubted) {
    int plies() {
      return reading.plies();
    }

    boolean isPlausible() {
      return !doubted && reading.record() != null;
    }

    boolean replays() {
      return isPlausible() && reading.mainLineProblem() == null;
    }

    boolean isBetterThan(Fit other) {
      RecordProblem problem = reading.mainLineProblem();
      // A move from an empty square speaks for no game.
      boolean tells = isPlausible() && (problem == null || !"no-piece".equals(problem.rule()));
      return plies() > other.plies() || (plies() == other.plies() && tells && !other.isPlausible());
    }
  }

  private final GameLookup games;
  private final Referee referee;
  private final boolean guessed;
  private final RecordText text;
  private final Movetext movetext;
  private final @Nullable Dialect dialect;
  private final MoveReader moves;

  private RecordParser(
      GameLookup games,
      Referee referee,
      boolean guessed,
      RecordText text,
      Movetext movetext,
      @Nullable Dialect dialect) {
    this.games = games;
    this.referee = referee;
    this.guessed = guessed;
    this.text = text;
    this.movetext = movetext;
    this.dialect = dialect;
    moves = new MoveReader(dialect);
  }

  /** The game is guessed if only the look of the moves or of the set-up tells it. */
  static Fit read(
      GameLookup games,
      Referee referee,
      boolean guessed,
      RecordText text,
      Movetext moves,
      Job job) {
    Dialect usual = referee.game().dialect();
    Dialect stated = usual == null ? null : usual.forRecord(text.tags());
    Fit fit = new RecordParser(games, referee, guessed, text, moves, stated).parse(job);
    if (fit.replays() || fit.plies() > 0 || Objects.equals(stated, usual)) {
      return fit;
    }
    // Some game sites state one numbering of the squares, and use the usual one.
    Fit second = new RecordParser(games, referee, guessed, text, moves, usual).parse(job);
    return second.plies() > 1 ? second : fit;
  }

  private Fit parse(Job job) {
    Setup setup;
    State start;
    try {
      setup = setup();
      start = referee.start(setup.position());
    } catch (InputException e) {
      Text cause = guessed ? otherGame(e.text()) : e.text();
      return new Fit(Reading.refused(text, movetext.lineOf(Tags.FEN), cause, null), guessed);
    }
    try {
      Reading reading = read(start, setup, PdnStyle.of(referee.board(), dialect), job);
      RecordProblem doubt = guessed ? doubt(reading, start) : null;
      if (doubt == null) {
        return new Fit(reading, false);
      }
      // The guess was wrong, so nothing may be rewritten in that game's way.
      GameRecord asWritten = read(start, setup, null, job).record();
      return new Fit(new Reading(text, asWritten, List.of(doubt), null, true), true);
    } catch (InputException pastLimit) {
      return new Fit(Reading.failed(text, pastLimit.text()), false);
    }
  }

  /** What a record starts from, and its FEN tag as it is to be saved. */
  private record Setup(Position position, int moveNumber, String text) {}

  private Setup setup() {
    String fen = Tags.setup(text.tags());
    if (fen == null) {
      return new Setup(referee.start().position(), 1, "");
    } else if (dialect == null) {
      return new Setup(referee.board().position(fen), 1, fen);
    }
    Position position = dialect.readSetup(referee.board(), fen);
    return new Setup(
        dialect.saysWhoMoves(fen) ? position : withFirstMover(position),
        dialect.firstMoveNumber(fen),
        dialect.rewriteSetup(position, fen));
  }

  private Position withFirstMover(Position position) {
    String first = movetext.firstMove();
    List<Cell> path = first == null ? List.of() : moves.pathOrNone(referee.start(), first);
    return path.isEmpty() || position.isEmpty(path.get(0))
        ? position
        : position.withToMove(position.pile(path.get(0)).top().seat());
  }

  private Reading read(State start, Setup setup, @Nullable PdnStyle style, Job job) {
    GameRecord record =
        new GameRecord(start, tags(setup, style != null), style, setup.moveNumber());
    Labels labels = new Labels(referee, text.tags());
    Board board = referee.board();
    boolean numbers = board.isNumbered() || (dialect != null && !board.isPlacing());
    Movetext body = movetext.on(board);
    List<RecordProblem> problems = new ArrayList<>(body.problems());
    Remarks remarks = new Remarks(start, moves);
    List<Token> tokens = new ProseParser(body, labels, remarks, board, numbers).parse();
    TreeBuilder builder = new TreeBuilder(record, tokens, moves, labels, remarks, problems);
    record.finishReading(movetext.heading(), builder.build(job));
    for (FalseClaim claim : games.falseClaims(record, job)) {
      int line = claim.tag() == null ? builder.lineOf(claim) : movetext.lineOf(claim.tag());
      problems.add(new RecordProblem(Math.max(line, movetext.lineOf("")), claim.cause()));
    }
    problems.sort(Comparator.comparingInt(RecordProblem::line));
    return new Reading(text, record, List.copyOf(problems), null, guessed);
  }

  /** Completes the tags, so that the record says what it is, unless that is only a guess. */
  private Map<String, String> tags(Setup setup, boolean pdn) {
    Map<String, String> tags = new LinkedHashMap<>();
    text.tags().forEach((name, value) -> tags.put(pdn ? capitalised(name) : name, value));
    if (!guessed) {
      GameRecord.namingTags(referee)
          .forEach(
              (name, value) ->
                  tags.merge(
                      Tags.spelling(tags, name),
                      value,
                      (old, fresh) -> old.isBlank() ? fresh : old));
    }
    if (pdn && !setup.text().isEmpty()) {
      tags.put(Tags.spelling(tags, Tags.FEN), setup.text());
    }
    return tags;
  }

  private static String capitalised(String name) {
    char first = name.charAt(0);
    return first < 'a' || first > 'z' ? name : Character.toUpperCase(first) + name.substring(1);
  }

  /**
   * A sister game goes wrong at its first move, because the other side starts or the board is
   * larger. Later mistakes are the player's own.
   */
  private @Nullable RecordProblem doubt(Reading reading, State start) {
    RecordProblem problem = reading.mainLineProblem();
    BadMove move = problem == null ? null : problem.move();
    if (problem == null || move == null || move.after().ply() > 0) {
      return null;
    }
    for (Token token : movetext.tokens()) {
      try {
        if (token.is(Kind.MOVE)) {
          moves.path(start, token.text());
        }
      } catch (InputException e) {
        return new RecordProblem(token.line(), otherGame(e.text()));
      }
    }
    return "not-your-piece".equals(problem.rule())
        ? new RecordProblem(
            problem.line(),
            otherGame(
                RECORD.text(
                    "game.other-starter", referee.name(start.position().toMove()), move.written())))
        : null;
  }

  private Text otherGame(Text sign) {
    String key = "game.other";
    Text other =
        dialect != null && referee.texts().has(key) ? referee.texts().text(key) : RECORD.text(key);
    return RECORD.text("game.doubted", other, referee.name(), sign);
  }
}
