package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.Move;

class AdviserTest {
  private static Advice hint(SessionFixture table) {
    table.session.adviser().hint();
    return requireNonNull(table.now().advice());
  }

  @Test
  void aHintRingsAPlacingAndThePieceThatItTakes() {
    SessionFixture table = SessionFixture.of("reversi", "");
    Move move = hint(table).line().moves().get(0);
    assertThat(table.now().overlay())
        .containsExactly(new Shape(Shape.Colour.BLUE, move.to(), move.to()));

    table = SessionFixture.at("morris", "white a1:w d1:w d3:b b6:b reserve:w5,b5");
    assertThat(Scenes.suggesting(table.legal("g1xd3")))
        .containsExactly(
            new Shape(Shape.Colour.BLUE, table.cell("g1"), table.cell("g1")),
            new Shape(Shape.Colour.RED, table.cell("d3"), table.cell("d3")));
  }

  @Test
  void adviceStaysThroughItsLineAndGoesWithTheNextMove() {
    SessionFixture table = SessionFixture.of("english", "");
    Advice first = hint(table);
    table.session.adviser().stepThrough(first);
    assertThat(table.now().advice()).isSameAs(first);

    Advice second = hint(table);
    table.session.adviser().stepThrough(second);
    assertThat(requireNonNull(table.now().preview()).moves())
        .startsWith(first.line().moves().get(0), second.line().moves().get(0));
    assertThat(table.now().state().ply()).isEqualTo(2);

    table.session.navigator().toMainLine();
    assertThat(table.play("11-15").advice()).isNull();
  }

  @Test
  void aSearchEndsWhenTheBoardMovesOn() {
    SessionFixture table = SessionFixture.of("outwit", "1. f4-f1");
    table.session.adviser().solve(3);
    assertThat(table.session.now().searching()).isNotNull();
    table.session.navigator().toEnd();

    assertThat(table.later().searching()).isNull();
    assertThat(table.now().advice()).isNull();
  }
}
