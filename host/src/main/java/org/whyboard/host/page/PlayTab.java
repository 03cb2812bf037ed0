package org.whyboard.host.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Level;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Opponent;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** A game against a friend or the computer. A new one puts the last aside, to be handed in. */
final class PlayTab extends Tab {
  private final State start;

  /** The position on the other tab, or null if there is none to play on from. */
  private final Supplier<@Nullable State> here;

  private final List<PlayedGame> earlier = new ArrayList<>();
  private String opponent = PlayedGame.FRIEND;
  private String seat;
  private long seed;

  /** The game as it was last written, and the revision that it then had. */
  private String text = "";

  private int written = -1;

  PlayTab(State start, Supplier<@Nullable State> here, long firstSeed, Scheduler scheduler) {
    super(scheduler);
    this.start = start;
    this.here = here;
    seat = start.position().toMove().id();
    seed = firstSeed;
    Opponent.silent(
        session, any -> requireNonNullElse(PlayedGame.level(opponent), Level.EASY), () -> seed++);
    session.listen(PlayTab::keepOnMainLine);
    open(GameRecord.of(start.referee(), start.position()));
  }

  /** After going back and playing on, the new moves are the game and the old ones a variation. */
  private static void keepOnMainLine(Snapshot now) {
    if (now.cause() == Cause.PLAYED && !now.node().isMainLine()) {
      now.node().makeMainLine();
    }
  }

  /** Takes up the last of some games, which has been read again unless it was damaged. */
  void resume(List<PlayedGame> games, @Nullable GameRecord last) {
    earlier.addAll(games);
    if (last != null) {
      PlayedGame game = earlier.remove(earlier.size() - 1);
      opponent = game.opponent();
      seat = game.seat();
      open(last);
    }
  }

  private void open(GameRecord record) {
    written = -1;
    session.open(Document.of(record), record.root().end());
    Set<Seat> others = new HashSet<>(record.referee().board().seats());
    if (PlayedGame.level(opponent) != null && others.removeIf(one -> one.id().equals(seat))) {
      session.whenIdle(() -> session.computer().choose(others));
    }
  }

  /** Returns every game that has a move, and then the one on the board. */
  List<PlayedGame> games() {
    if (written != session.now().revision()) {
      written = session.now().revision();
      text = RecordWriter.write(session.now().record());
    }
    List<PlayedGame> games = new ArrayList<>(earlier);
    games.add(new PlayedGame(opponent, seat, text));
    return games;
  }

  /** Returns the games that are worth handing in. */
  List<PlayedGame> played() {
    return session.now().record().root().next() == null ? List.copyOf(earlier) : games();
  }

  boolean isOver() {
    return session.now().state().outcome() != null;
  }

  @Override
  String view() {
    return "play";
  }

  private ListedMoves moves() {
    return new ListedMoves(session.now().record());
  }

  @Override
  void act(String verb, String argument) {
    switch (verb) {
      case "new" -> begin(argument.split(" ", -1));
      case "take-back" -> takeBack();
      default -> moves().act(session.navigator(), verb, argument);
    }
  }

  private void begin(String[] choices) {
    if (choices.length != 3) {
      return;
    }
    State from = choices[2].equals("here") ? requireNonNullElse(here.get(), start) : start;
    List<PlayedGame> kept = played();
    earlier.clear();
    earlier.addAll(kept);
    opponent = PlayedGame.level(choices[0]) == null ? PlayedGame.FRIEND : choices[0];
    boolean seated =
        from.referee().board().seats().stream().anyMatch(one -> one.id().equals(choices[1]));
    seat = seated ? choices[1] : from.position().toMove().id();
    open(GameRecord.of(from.referee(), from.position()));
  }

  /** Returns the last move up to a node that a person made, or null. */
  private @Nullable Node ownMove(Node from) {
    Node node = from;
    while (node.parent() != null && session.now().computerSeats().contains(node.seat())) {
      node = requireNonNull(node.parent());
    }
    return node.parent() == null ? null : node;
  }

  private void takeBack() {
    Node own = ownMove(session.now().record().root().end());
    if (own != null) {
      session.navigator().goTo(own);
      session.editor().deleteMove();
      session.computer().resume();
    }
  }

  @Override
  void describe(Snapshot now, JsonBuilder screen, Pictures pictures) {
    Level level = PlayedGame.level(opponent);
    screen
        .part("status", status(now, Headline.of(now).sayDetails()))
        .words(
            "heading",
            level == null
                ? PAGE.text("against.friend")
                : PAGE.text("against.computer", level.title(), name(now.referee())))
        .text("progress", String.join("  ·  ", RecordWords.rules(now.referee())))
        .parts("why", why(now))
        .part("play", form())
        .parts(
            "buttons",
            List.of(
                button("back-move", now.hasPreviousMove()),
                button("forward-move", now.hasNextStep()),
                button("take-back", ownMove(now.record().root().end()) != null),
                button("turn", true)));
  }

  @Override
  void list(Snapshot now, JsonBuilder screen) {
    screen.parts("moves", moves().describe(now));
  }

  private Text name(Referee referee) {
    List<Seat> seats = referee.board().seats();
    return referee.name(
        seats.stream().filter(one -> one.id().equals(seat)).findFirst().orElse(seats.get(0)));
  }

  /** The computer replies faster than anybody reads, so the words of the whole round stay. */
  private List<JsonBuilder> why(Snapshot now) {
    List<JsonBuilder> why = new ArrayList<>();
    if (!now.isHandling() && now.currentStep() == null && now.node().parent() != null) {
      List<Node> path = now.node().path();
      Node own = ownMove(now.node());
      int seats = now.referee().board().seats().size();
      int from = Math.max(path.size() - seats, own == null ? 0 : own.ply() - 1);
      path.subList(from, path.size() - 1).forEach(move -> why.add(Why.of(move)));
    }
    why.add(Why.of(now));
    return why;
  }

  private JsonBuilder form() {
    Referee referee = start.referee();
    List<JsonBuilder> opponents = new ArrayList<>();
    opponents.add(
        new JsonBuilder().text("id", PlayedGame.FRIEND).words("label", PAGE.text("friend")));
    for (Level level : PlayedGame.LEVELS) {
      opponents.add(
          new JsonBuilder()
              .text("id", level.id())
              .words("label", PAGE.text("computer", level.title())));
    }
    List<JsonBuilder> seats =
        referee.board().seats().stream()
            .map(one -> new JsonBuilder().text("id", one.id()).words("label", referee.name(one)))
            .toList();
    return new JsonBuilder()
        .parts("seats", seats)
        .parts("opponents", opponents)
        .flag("here", here.get() != null)
        .text("opponent", opponent)
        .text("seat", seat);
  }
}
