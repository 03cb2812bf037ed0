package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.TestScheduler;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;

/** A session without a window, whose thread is the test's. */
final class SessionFixture {
  final Session session;
  final TestScheduler scheduler;

  SessionFixture(Document document, Duration deadline) {
    scheduler = new TestScheduler(deadline);
    session = new Session(scheduler);
    session.open(document, document.records().get(0).root());
    now();
  }

  SessionFixture(GameRecord record) {
    this(Document.of(record), Duration.ofMinutes(1));
  }

  static GameRecord read(String text) {
    return new RecordReader(TestGames.games()).read(text).get(0).require();
  }

  /** Opens the text of a file, with all its chapters if it is a lesson. */
  static SessionFixture open(String text) {
    RecordFile file = RecordFile.of("test.pdn", text.getBytes(StandardCharsets.UTF_8));
    RecordReader reader = new RecordReader(TestGames.games());
    return new SessionFixture(
        Document.of(file.load(0, reader), file, reader), Duration.ofMinutes(1));
  }

  static SessionFixture of(String game, String moves) {
    return open("[Variant \"" + game + "\"] " + moves + " *");
  }

  static SessionFixture at(String game, String position) {
    return of(game, "[FEN \"" + position + "\"]");
  }

  /** Lets every command take effect. */
  Snapshot now() {
    scheduler.deliver();
    return session.now();
  }

  /** Lets time pass until nothing more happens by itself. */
  Snapshot later() {
    while (scheduler.tick()) {
      assertThat(now().node().ply()).as("moves made unasked").isLessThan(500);
    }
    return now();
  }

  Cell cell(String name) {
    return now().referee().board().cell(name);
  }

  Snapshot click(String... cells) {
    Stream.of(cells).map(this::cell).toList().forEach(session.input()::choose);
    return now();
  }

  Snapshot play(String... moves) {
    Board board = now().referee().board();
    Stream.of(moves).forEach(move -> session.input().attempt(board.path(move)));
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

  /** Returns what saving would write. */
  String written() {
    return RecordWriter.write(now().document().records());
  }

  /** Returns what tells the document that a save which begins now has worked. */
  Runnable beginSave() {
    RecordFile file = RecordFile.of("saved.pdn", written().getBytes(StandardCharsets.UTF_8));
    Document.Save save = session.document().beginSave();
    return () -> session.document().saved(save, file);
  }

  /** Returns the move that is shown and, after a slash, its step from 1. */
  String place() {
    Snapshot now = now();
    return now.state().lastMove() + (now.currentStep() == null ? "" : "/" + now.stepsDone());
  }

  SessionFixture presenting() {
    session.presenter().present();
    now();
    return this;
  }

  Presentation slides() {
    return requireNonNull(now().presentation());
  }

  Slide slide() {
    return Explanation.slide(now());
  }

  /** Returns the slide's voice and its sentence. */
  String said() {
    return slide().voice() + " " + slide().sentence();
  }

  String forward() {
    session.presenter().forward();
    return said();
  }

  String back() {
    session.presenter().back();
    return said();
  }

  String command(UnaryOperator<Presentation> command) {
    session.presenter().command((slides, job) -> command.apply(slides));
    return said();
  }

  String choose(int index) {
    session.presenter().command((slides, job) -> slides.choose(index, job));
    return said();
  }

  /** Presses Forward to the end, and returns what was said on the way. */
  List<String> clickThrough() {
    List<String> heard = new ArrayList<>();
    for (; !slides().hasEnded() && heard.size() < 2000; forward()) {
      heard.add(said());
    }
    return heard;
  }

  void forwardTo(String words) {
    for (int i = 0; i < 300 && !said().contains(words); i++) {
      forward();
    }
    assertThat(said()).contains(words);
  }
}
