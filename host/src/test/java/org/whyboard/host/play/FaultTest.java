package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

class FaultTest {
  private volatile Runnable mischief = () -> {};
  private final List<PluginFault> faults = new ArrayList<>();

  private SessionFixture table(Duration deadline) {
    SessionFixture table =
        new SessionFixture(Document.of(GameRecord.of(Referee.of(new Unreliable()))), deadline);
    table.session.onFault(faults::add);
    return table;
  }

  @Test
  void aPluginThatThrowsIsNamedAndTheMovesCanStillBeSaved() {
    SessionFixture table = table(Duration.ofMinutes(1));
    table.play("f4-f1");
    mischief =
        () -> {
          throw new IllegalStateException("broken");
        };

    Snapshot now = table.play("g4-i4", "g3-g1");

    assertThat(faults).hasSize(1);
    assertThat(String.valueOf(now.remark())).contains("Unreliable", "broken");
    assertThat(RecordWriter.write(now.record())).contains("1. f4-f1").doesNotContain("g4");
    mischief = () -> {};
    table.play("g4-i4");
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
  }

  @Test
  void aPluginThatThrowsDuringWhatIfEndsTheThinkingAndLeavesTheIdea() {
    SessionFixture table = table(Duration.ofMinutes(1));
    table.play("f4-f1");
    mischief =
        () -> {
          throw new IllegalStateException("broken");
        };

    table.session.whatIf().ask();

    assertThat(table.now().awaitsReply()).isFalse();
    assertThat(faults).hasSize(1);
    assertThat(table.place()).isEqualTo("f4-f1");
  }

  @Test
  void anUndoShowsUpEvenIfThePluginThenFails() {
    SessionFixture table = table(Duration.ofMinutes(1));
    int revision = table.play("f4-f1", "g4-i4").revision();
    mischief =
        () -> {
          throw new IllegalStateException("broken");
        };

    table.session.editor().undo();

    assertThat(table.now().revision()).isNotEqualTo(revision);
    assertThat(table.now().record().nodes()).contains(table.now().node());
  }

  @Test
  void aPluginThatHangsNeverBlocksTheCaller() {
    GameRecord record = GameRecord.of(Referee.of(new Unreliable()));
    Node first = record.root().play(record.start().move(0));
    CompletableFuture<String> end = new CompletableFuture<>();
    SessionFixture table = new SessionFixture(Document.of(record), Duration.ofMillis(200));
    table.session.onFault(faults::add);
    mischief = end::join;
    try {
      table.session.navigator().goTo(first);
      assertThat(table.session.isIdle()).isFalse();
      assertThat(CompletableFuture.supplyAsync(() -> RecordWriter.write(record)))
          .succeedsWithin(Duration.ofSeconds(20))
          .asString()
          .contains("1. " + first.move());
      assertThat(table.now().node()).isSameAs(record.root());
      assertThat(faults).singleElement().matches(PluginFault::isHang);
    } finally {
      end.complete("");
    }
  }

  private final class Unreliable implements Game {
    private final Game sound = TestGames.game("outwit");

    @Override
    public String id() {
      return "unreliable";
    }

    @Override
    public RuleCard card() {
      return sound.card();
    }

    @Override
    public Rules rules(Settings settings) {
      Rules rules = sound.rules(settings);
      return new Rules() {
        @Override
        public Board board() {
          return rules.board();
        }

        @Override
        public Position start() {
          return rules.start();
        }

        @Override
        public void moves(Position position, Moves moves) {
          rules.moves(position, moves);
        }

        @Override
        public void play(Move move, Turn turn) {
          mischief.run();
          rules.play(move, turn);
        }

        @Override
        public void stuck(Turn turn) {
          rules.stuck(turn);
        }
      };
    }
  }
}
