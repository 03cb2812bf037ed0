package org.whyboard.host.play;

import java.time.Duration;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.TestScheduler;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;

/** A session whose thread is the test's. */
final class Table {
  final Session session;
  final TestScheduler scheduler;

  Table(GameRecord record, Duration deadline) {
    scheduler = new TestScheduler(deadline);
    session = new Session(scheduler);
    session.open(record);
    now();
  }

  Table(GameRecord record) {
    this(record, Duration.ofMinutes(1));
  }

  static GameRecord read(String text) {
    return new RecordReader(TestGames.games()).read(text).get(0).require();
  }

  static Table of(String game, String moves) {
    return new Table(read("[Variant \"" + game + "\"] " + moves + " *"));
  }

  static Table at(String game, String position) {
    return of(game, "[FEN \"" + position + "\"]");
  }

  /** Lets every command take effect. */
  Snapshot now() {
    scheduler.deliver();
    return Objects.requireNonNull(session.snapshot());
  }

  Cell cell(String name) {
    return now().referee().board().cell(name);
  }

  Snapshot click(String... cells) {
    Stream.of(cells).map(this::cell).toList().forEach(session::choose);
    return now();
  }

  Snapshot play(String... moves) {
    Board board = now().referee().board();
    Stream.of(moves).forEach(move -> session.attempt(board.path(move)));
    return now();
  }

  Move legal(String move) {
    return now().state().matching(now().referee().board().path(move)).get(0);
  }

  String mainLine() {
    return now().record().mainLine().stream()
        .map(node -> String.valueOf(node.move()))
        .collect(Collectors.joining(" "));
  }

  /** Returns the move that is shown and, after a slash, its step from 1. */
  String place() {
    Snapshot now = now();
    return now.state().lastMove() + (now.currentStep() == null ? "" : "/" + now.stepsDone());
  }
}
