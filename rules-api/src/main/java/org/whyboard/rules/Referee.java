package org.whyboard.rules;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The only caller of a game's {@link Rules}. It keeps the order of turns and the house rules that
 * every game has, and hands out the {@link State} from which a game is played.
 *
 * <pre>{@code
 * Referee referee = Referee.of(game, "draw-after=60");
 * State start = referee.start();
 * for (Step step : start.play(0).steps()) {
 *   System.out.println(step.text().in(Locale.ENGLISH));
 * }
 * }</pre>
 */
public final class Referee {
  private final Game game;
  private final String gameId;
  private final Settings settings;
  private final Rules rules;
  private final Board board;
  private final Texts texts;
  private final int drawAfter;
  private final int moveLimit;

  /** Room for the moves of a typical position, so that the list seldom has to grow. */
  private final int capacity;

  private Referee(Game game, Settings settings) {
    this.game = game;
    this.gameId = game.id();
    this.settings = settings;
    this.texts = Texts.of(game.getClass());
    this.rules = game.rules(settings);
    this.board = rules.board();
    this.drawAfter = settings.drawAfter();
    this.moveLimit = rules.moveLimit();
    this.capacity = Math.min(64, board.cells().size() / Math.max(2, board.seats().size()));
  }

  /** Returns the referee of a game with its default options. */
  public static Referee of(Game game) {
    return of(game, "");
  }

  /**
   * Returns the referee of a game.
   *
   * @param game the game
   * @param options {@code name=value} pairs separated by spaces
   * @throws InputException if an option is unknown or has an impossible value
   */
  public static Referee of(Game game, String options) {
    return new Referee(game, Settings.read(game, options));
  }

  /** Returns the game. */
  public Game game() {
    return game;
  }

  /** Returns the game's id, without calling the game again. */
  public String gameId() {
    return gameId;
  }

  /** Returns the options in force. */
  public Settings settings() {
    return settings;
  }

  /** Returns the board. Its cells and seats belong to this referee alone. */
  public Board board() {
    return board;
  }

  /** Returns the game's words. */
  public Texts texts() {
    return texts;
  }

  /** Returns the game's rule card, followed by the rules that every game has. */
  public RuleCard card() {
    return game.card().withCommonRules(board);
  }

  /** Returns the game's name. */
  public Text name() {
    return texts.gameName();
  }

  /** Returns a region's name, or its id if the game gives it none. */
  public Text name(Region region) {
    return new Text(texts, "region." + region.id(), Map.of(), region.id());
  }

  /** Returns a seat's name. */
  public Text name(Seat seat) {
    return texts.name(seat);
  }

  /** Returns a piece's name with its seat, such as "Red king". */
  public Text name(Piece piece) {
    return texts.name(piece);
  }

  /** Returns a rule's heading. */
  public Text name(Reason reason) {
    return texts.text(reason.id() + ".title");
  }

  /** Returns what a rule says, as on the rule card. Its {@code {0}} is {@code draw-after}. */
  public Text describe(Reason reason) {
    return texts.text(reason.id() + ".rule", drawAfter);
  }

  /** Starts a game from the usual position. */
  public State start() {
    return start(rules.start());
  }

  /**
   * Starts a game from a set-up on this referee's board.
   *
   * @throws InputException with the first of its {@link #problems}, if it has any
   */
  public State start(Position position) {
    List<Problem> problems = problems(position);
    if (!problems.isEmpty()) {
      throw new InputException(problems.get(0).text());
    }
    return new State(this, null, position, null, drawAfter > 0, null);
  }

  /** Returns everything that makes a set-up impossible: nothing, if a game can start from it. */
  public List<Problem> problems(Position position) {
    if (position.board() != board) {
      throw new IllegalArgumentException("The position is on another referee's board");
    }
    Problems problems = new Problems(texts);
    problems.checkSet(position);
    rules.check(position, problems);
    return problems.list();
  }

  /** Returns whether two seats are the same, or partners by the rules. */
  public boolean onSameSide(Seat one, Seat other) {
    return one == other || rules.arePartners(one, other);
  }

  /** Returns the game's guess of how well a seat stands; see {@link Rules#estimate}. */
  public int estimate(Position position, Seat seat) {
    return rules.estimate(position, seat);
  }

  /** Returns how many moves a seat needs at least to win; see {@link Rules#fewestMovesToWin}. */
  public int fewestMovesToWin(Position position, Seat seat) {
    return rules.fewestMovesToWin(position, seat);
  }

  /** Returns what the game counts for each seat, which may be nothing; see {@link Rules#score}. */
  public List<Score> scores(Position position) {
    Scores scores = new Scores(board, texts);
    rules.score(position, scores);
    return scores.list();
  }

  /** Returns the {@link State#ply} at which a game ends at the latest, or 0 if there is none. */
  public int moveLimit() {
    return moveLimit;
  }

  boolean equatesRoutes() {
    return rules.equatesRoutes();
  }

  Turn play(Position origin, @Nullable Move move, int ply, @Nullable List<Step> steps) {
    Seat mover = origin.toMove();
    if (move == null) {
      mover = board.seats().get(Math.floorMod(mover.index - 1, board.seats().size()));
    }
    Turn turn = new Turn(origin, origin, mover, texts, steps);
    if (move != null) {
      rules.play(move, turn);
    }
    if (turn.outcome == null) {
      rules.judge(turn);
    }
    if (ply == moveLimit && ply > 0 && turn.outcome == null) {
      rules.judgeAtLimit(turn);
      if (turn.outcome == null) {
        throw new IllegalStateException("Rules.judgeAtLimit must win or draw");
      }
    }
    if (turn.passed) {
      throw new IllegalStateException("Only Rules.stuck may pass");
    }
    return turn;
  }

  Moves moves(Position position, boolean playing) {
    Moves moves = new Moves(board, playing ? capacity : 0, null);
    if (playing) {
      rules.moves(position, moves);
    }
    return moves;
  }

  /** Asks what becomes of a seat that has no move, and returns the seat whose turn it then is. */
  Seat unstick(Turn turn, Seat stuck, int passes) {
    turn.seat = stuck;
    turn.passed = false;
    rules.stuck(turn);
    if (turn.outcome != null) {
      return stuck;
    }
    if (!turn.passed) {
      throw new IllegalStateException("Rules.stuck must pass, win or draw");
    }
    if (passes == board.seats().size()) {
      turn.draw(Reason.NOBODY_MOVES);
    }
    return stuck.next;
  }

  void applyHouseRules(Turn turn, boolean thirdTime, int quiet) {
    if (thirdTime) {
      turn.draw(Reason.REPETITION);
    } else if (quiet >= drawAfter) {
      turn.end(List.of(), Reason.NO_PROGRESS, Map.of("count", quiet));
    }
  }

  Refusal inquire(Position position, Inquiry inquiry) {
    Moves moves = new Moves(board, capacity, inquiry);
    rules.moves(position, moves);
    return inquiry.conclude(moves);
  }
}
