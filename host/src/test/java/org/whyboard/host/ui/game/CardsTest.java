package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;

import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import org.junit.jupiter.api.Test;
import org.whyboard.embed.WhyboardPanel.Part;
import org.whyboard.host.ui.app.AppFixture;

/** Which cards take room beside the board, and that the board takes no notice. */
class CardsTest {
  private static final String JUMP = "[FEN \"red a3:r b4:yw b8:y\"] 1... a3xc5";

  private static List<String> cards(PanelFixture ui) {
    ui.now();
    return ask(
        () ->
            Stream.of(ui.gamePanel.getComponents())
                .filter(each -> each instanceof SidePanel && each.isShowing())
                .map(Component::getName)
                .toList());
  }

  private static List<String> pictures(PanelFixture ui, String card) {
    Component within = ui.robot.finder().findByName(ui.gamePanel, card, false);
    return ask(
        () ->
            AppFixture.family(within)
                .filter(each -> each instanceof PileChangeView && each.isShowing())
                .map(each -> each.getAccessibleContext().getAccessibleName())
                .toList());
  }

  private static Rectangle board(PanelFixture ui) {
    ui.now();
    return ask(() -> ui.gamePanel.board().getBounds());
  }

  @Test
  void aCardAppearsWhenItHasSomethingToSayAndTheBoardStaysPut() {
    try (PanelFixture ui = new PanelFixture("outwit", "")) {
      Rectangle board = board(ui);
      assertThat(cards(ui)).containsExactly("why");
      ui.click("f4");
      assertThat(cards(ui)).containsExactly("why");
      ui.click("f1");
      assertThat(cards(ui)).containsExactly("why", "moves");
      ui.click("f1");
      assertThat(ui.words("story.event.0")).isEqualTo("Moves from f4 to f1.");
      assertThat(cards(ui)).containsExactly("why", "inspector", "moves");
      assertThat(board(ui)).isEqualTo(board);

      ui.press(KeyEvent.VK_ESCAPE);
      ui.window.button("moves.comment").click();
      assertThat(cards(ui)).containsExactly("why", "comment", "moves");
      ui.window.textBox("comment.text").requireFocused().enterText("a").deleteText();
      assertThat(cards(ui)).contains("comment");
      ui.press(KeyEvent.VK_ESCAPE);
      assertThat(cards(ui)).containsExactly("why", "moves");
      assertThat(board(ui)).isEqualTo(board);
    }
  }

  @Test
  void aLongResultDoesNotMoveTheBoard() {
    try (PanelFixture ui = new PanelFixture("game44", "[Options \"move-limit=2\"]")) {
      Rectangle board = board(ui);
      ui.click("g3", "h4", "b4", "c5");
      assertThat(ui.words("banner.details")).contains("The limit of 2 moves");
      assertThat(board(ui)).isEqualTo(board);
      ui.screenshot("long-result");
    }
  }

  @Test
  void aRecordsOwnOpeningWordsReplaceTheWelcome() {
    try (PanelFixture ui = new PanelFixture("outwit", "{Watch f4.} 1. f4-f1")) {
      assertThat(cards(ui)).containsExactly("comment", "moves");
      ui.click("f4", "f3");
      assertThat(cards(ui)).containsExactly("why", "comment", "moves");
      assertThat(ui.words("banner.details")).isNullOrEmpty();
    }
  }

  @Test
  void theInspectorsPicturesGoBesideTheSentencesOrElseOnItsOwnCard() {
    List<String> both = List.of("c5: Gains a piece", "b4: Was Yellow's, now White's");
    try (PanelFixture ui = new PanelFixture("game44", JUMP, Part.WHY, Part.INSPECTOR)) {
      ui.press(KeyEvent.VK_END);
      assertThat(cards(ui)).containsExactly("why");
      assertThat(pictures(ui, "why")).isEqualTo(both);
    }
    try (PanelFixture ui = new PanelFixture("game44", JUMP, Part.INSPECTOR)) {
      ui.press(KeyEvent.VK_END);
      assertThat(pictures(ui, "inspector")).isEqualTo(both);
    }
    try (PanelFixture ui = new PanelFixture("game44", JUMP, Part.WHY)) {
      ui.press(KeyEvent.VK_END);
      assertThat(pictures(ui, "why")).isEmpty();
    }
  }

  @Test
  void withoutTheMovesAnEmptyCommentCanStillBeClickedOn() {
    try (PanelFixture ui = new PanelFixture("outwit", "", Part.COMMENT)) {
      ui.window.textBox("comment.text").enterText("hi");
      assertThat(ui.now().node().comment()).isEqualTo("hi");
    }
  }

  @Test
  void cardsThatScrollComeToRest() {
    String moves = "d4-a4 d6-a6 " + "a4-i4 a6-i6 i4-a4 i6-a6 ".repeat(20);
    String comment = "{" + "Some words of a long comment. ".repeat(60) + "}";
    try (PanelFixture ui =
        new PanelFixture("outwit", "[FEN \"light d4:l d6:d\"] " + moves + comment)) {
      ui.press(KeyEvent.VK_END);
      ui.click("a4");
      ui.words("story.event.40");
      ui.screenshot("crowded");
      // Text that wraps asks for another layout later, which must not go on for ever.
      ui.await(ui.gamePanel::isValid);
      for (int i = 0; i < 50; i++) {
        assertThat(ask(ui.gamePanel::isValid)).isTrue();
      }
    }
  }

  /** Returns each move's row and column, counted from the first that is used. */
  private static List<String> places(PanelFixture ui) {
    List<AccessibleContext> moves = ui.moves();
    List<Rectangle> boxes =
        ask(
            () ->
                moves.stream()
                    .skip(1)
                    .map(move -> move.getAccessibleComponent().getBounds())
                    .toList());
    List<Integer> rows = boxes.stream().map(box -> box.y).distinct().sorted().toList();
    List<Integer> columns = boxes.stream().map(box -> box.x).distinct().sorted().toList();
    return boxes.stream().map(box -> rows.indexOf(box.y) + "/" + columns.indexOf(box.x)).toList();
  }

  @Test
  void movesStandInAColumnForEachSeat() {
    try (PanelFixture ui = new PanelFixture("outwit", "f4-f1!! f5-i5 (g4-i4? g3-d3) i1-g1")) {
      assertThat(places(ui)).containsExactly("0/0", "0/1", "1/1", "2/0", "3/0");
    }
    try (PanelFixture ui = new PanelFixture("game44", "g3-h4 b4-c5 d6xb4xd2 f8-e7 e1xc3 d2xf4")) {
      assertThat(places(ui)).containsExactly("0/0", "0/1", "0/2", "0/3", "1/0", "1/1");
    }
  }
}
