package org.whyboard.host.ui.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;

import java.awt.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JTable;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JComboBoxFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.homework.Pupil;
import org.whyboard.host.marking.TypedGames;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.app.AppFixture;

class RecordsWindowTest {
  private static final String OUTWIT = "[Variant \"outwit\"]\n";

  @Test
  void searchesAFileOfManyGamesAndOpensOne(@TempDir Path folder) throws IOException {
    StringBuilder games = new StringBuilder();
    for (int table = 1; table <= 300; table++) {
      String light = table == 250 ? "Zoë" : "Group " + table;
      games.append("[Event \"Table " + table + "\"][Light \"" + light + "\"][Dark \"<html><b>B\"]");
      games.append(OUTWIT).append("1. f4-f1 g4-i4 *\n\n");
    }
    Path file = Files.writeString(folder.resolve("club.pdn"), games);
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.open(file);
      app.await("the list", () -> !named(app, "collection.list").isEmpty());
      JList<?> list = app.window().list("collection.list").target();
      assertThat(ask(() -> list.getModel().getSize())).isEqualTo(300);
      app.screenshot("collection");
      app.window().textBox("collection.search").setText("ZOE table");
      app.window().label("collection.count").requireText("1 of 300 games");
      app.window().list("collection.list").clickItem(0);
      app.await("game 250", () -> app.document().index() == 249);
      assertThat(app.snapshot().record().tag("Light")).isEqualTo("Zoë");

      app.open(Files.writeString(folder.resolve("one.pdn"), OUTWIT + "f4-f1"));
      app.await("the list to go", () -> !list.isShowing());
    }
  }

  @Test
  void marksAClassAndShowsAMistakeOnTheBoard(@TempDir Path folder) throws IOException {
    List<Path> files =
        List.of(
            write(folder, "a.pdn", OUTWIT + "[Light \"Group 1\"][Dark \"Group 2\"] f4-f1 g4-i4"),
            write(folder, "b.pdn", OUTWIT + "[Event \"=1+1\"] f4-f1 g4-i4 g3-g2 *"),
            write(folder, "c.txt", "1. f4-f1 f1-f4 *\n1. f4-fl *"),
            write(folder, "d.pdn", ""));
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.menu("teach.mark");
      DialogFixture marking = app.dialog("marking");
      app.screenshot("marking-empty");
      app.drop(files.toArray(Path[]::new));
      JTable table = marking.table("marking.table").target();
      app.await("five verdicts", () -> table.getRowCount() == 5);
      assertThat(column(table, 3)).containsExactly("", "2. g3-g2", "1... f1-f4", "1. f4-fl", "");
      assertThat(column(table, 0)).contains("b.pdn", "Game 2 of c.txt");
      assertThat(app.isShowing("5 games checked: 1 legal, 4 with problems, 0 with no moves."))
          .isTrue();
      app.screenshot("marking");

      marking.button("marking.open").click();
      assertRefusedOnBoard(app, 2, "slide-all-the-way");
      app.screenshot("marking-board");

      app.menu("teach.mark");
      app.dialog("marking").table("marking.table").selectRows(2);
      marking.button("marking.open").click();
      assertRefusedOnBoard(app, 1, "not-your-piece");
    }
  }

  @Test
  void aBrokenRuleLeadsToItsCardAndToAnExample(@TempDir Path folder) throws IOException {
    List<Path> files =
        TypedGames.write(
            folder, "a.pdn", OUTWIT + "1. f4-f1 (1. f4-f2) f1-f4", "b.pdn", OUTWIT + "1. f4-f3");
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.drop(files.toArray(Path[]::new));
      DialogFixture marking = app.dialog("marking");
      JTable games = marking.table("marking.table").target();
      app.await("the verdicts", () -> games.getRowCount() == 2);
      marking.tabbedPane("marking.tabs").selectTab(1);
      assertThat(column(marking.table("marking.rules").target(), 3))
          .containsExactly("2 of 2", "1 of 2");
      app.screenshot("marking-rules");
      marking.button("button.marking.card").click();
      app.dialog("rules").button("close").click();
      marking.button("marking.open").click();
      assertRefusedOnBoard(app, 0, "slide-all-the-way");
    }
  }

  @Test
  void reviewsAClassAndHandsTheGamesBack(@TempDir Path folder) throws IOException {
    List<Path> files =
        TypedGames.write(
            folder,
            "a.pdn",
            TypedGames.THROWN_AWAY,
            "b.pdn",
            TypedGames.WON,
            "c.pdn",
            TypedGames.ILLEGAL);
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      DialogFixture marking = review(app, files);
      app.await("the reviews", () -> app.showing("button.marking.print") != null);
      marking.label("marking.review.status").requireText("3 of 3 games reviewed.");
      JTable table = marking.table("marking.table").target();
      assertThat(column(table, 4)).startsWith("1. a10-a4?? (proved)", "None found");
      assertThat(ask(table::getSelectedRow)).isEqualTo(2);
      app.screenshot("marking-reviewed");

      marking.button("marking.save").click();
      app.chooseFile(folder.resolve("list.csv"));
      app.await("the list", () -> app.isShowing("Saved list.csv."));
      assertThat(folder.resolve("list.csv")).content(UTF_8).contains(",Zoë,proved,1,0,");
      marking.button("button.marking.copies").click();
      app.chooseFile(Files.createDirectory(folder.resolve("back")));
      app.await("the copies", () -> app.isShowing("Saved 3 copies"));
      assertThat(folder.resolve("back/a (reviewed).pdn")).content(UTF_8).contains("a10-a4??");

      marking.button("button.marking.print").click();
      app.await("a page for each game", () -> reads(app, "export.page", "Page 1 of 3"));
      app.dialog("export").button("close").click();

      marking.button("marking.open").click();
      app.awaitNotice("You are marking c.pdn");
      app.await("its review", () -> app.isShowing("Light could have won at once"));
      app.window().button(JButtonMatcher.withText("Show the illegal move").andShowing()).click();
      assertRefusedOnBoard(app, 1, "not-your-piece");
    }
  }

  @Test
  void closingStopsTheReviewAndKeepsTheFinishedGames(@TempDir Path folder) throws IOException {
    String slow = OUTWIT + "1. f4-f1 g4-i4 *\n\n";
    List<Path> files = TypedGames.write(folder, "a.pdn", TypedGames.WON, "b.pdn", slow.repeat(100));
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      DialogFixture marking = review(app, files);
      JTable table = marking.table("marking.table").target();
      app.await("the first review", () -> table.getColumnCount() == 6);
      app.screenshot("marking-reviewing");
      marking.button("close").click();
      app.menu("teach.mark");
      app.await("the offer to go on", () -> reads(app, "button.marking.review", "Review the rest"));
      assertThat(column(table, 4)).startsWith("None found").endsWith("");
    }
  }

  @Test
  void marksHandInsAndShowsAnAnswerOnTheBoard(@TempDir Path folder) throws IOException {
    Path ann = write(folder, "a.pdn", Pupil.perfect().handIn("<html><b>Ann"));
    Path ben = write(folder, "b.pdn", Pupil.patchy().handIn("Ben"));
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.drop(ann, ben, write(folder, "c.pdn", ""));
      DialogFixture marking = app.dialog("marking");
      app.await("the table", () -> app.isShowing("2 hand-ins marked."));
      assertThat(column(marking.table("marking.pupils").target(), 0))
          .containsExactly("<html><b>Ann", "Ben");
      assertThat(column(marking.table("marking.answers").target(), 3))
          .containsExactly("Right first time", "Not right yet");
      assertThat(app.isShowing("cannot be read: c.pdn")).isTrue();
      marking.table("marking.answers").click(TableCell.row(1).column(4), MouseButton.LEFT_BUTTON);
      marking.button("marking.open").requireDisabled();
      marking.table("marking.answers").click(TableCell.row(1).column(0), MouseButton.LEFT_BUTTON);
      assertThat(marking.textBox("marking.answer").text()).contains("Ben (b.pdn)", "“f3” is wrong");
      app.screenshot("marking-answers");

      marking.button("marking.save").click();
      app.chooseFile(folder.resolve("marks.csv"));
      app.await("the table", () -> app.isShowing("Saved marks.csv."));
      assertThat(folder.resolve("marks.csv")).content(UTF_8).contains("\nBen,b.pdn,1,2,");

      marking.button("marking.open").click();
      app.awaitNotice("You are marking b.pdn");
      assertThat(app.snapshot().node().shapes()).anyMatch(shape -> shape.to().name().equals("f3"));
      app.screenshot("marking-answer-board");
    }
  }

  @Test
  void aHandInThatIsOpenedAloneIsMarkedAndJoinsTheOthers(@TempDir Path folder) throws IOException {
    String other = Pupil.LESSON.replace("Stops", "Other").replace("g4-h4", "g4-g3");
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.drop(write(folder, "a.pdn", Pupil.patchy().handIn("Ann")));
      app.await("its marks", () -> app.isShowing("One hand-in marked."));
      app.drop(write(folder, "b.pdn", new Pupil(other).at("1.1").solve().handIn("Ben")));
      app.await("both", () -> app.isShowing("2 hand-ins marked."));
      DialogFixture marking = app.dialog("marking");
      JTable pupils = marking.table("marking.pupils").target();
      assertThat(column(pupils, 0)).containsExactly("Ben");
      marking.comboBox("marking.lesson").selectItem(0);
      assertThat(column(pupils, 0)).containsExactly("Ann");
      marking.button("marking.clear").click();
      app.await("the answers to go", () -> !pupils.isShowing());
    }
  }

  private static DialogFixture review(AppFixture app, List<Path> files) {
    app.drop(files.toArray(Path[]::new));
    DialogFixture marking = app.dialog("marking");
    app.await("the verdicts", () -> app.showing("button.marking.review") != null);
    marking.button("button.marking.review").click();
    return marking;
  }

  private static boolean reads(AppFixture app, String name, String text) {
    Component part = app.showing(name);
    return (part instanceof JLabel label && label.getText().equals(text))
        || (part instanceof JButton button && button.getText().equals(text));
  }

  private static void assertRefusedOnBoard(AppFixture app, int ply, String rule) {
    app.await(
        "a refusal after ply " + ply,
        () -> {
          Snapshot now = app.session().now();
          return now.refusal() != null && now.node().ply() == ply;
        });
    assertThat(Objects.requireNonNull(app.snapshot().refusal()).reason().id()).isEqualTo(rule);
  }

  private static List<String> column(JTable table, int column) {
    return ask(
        () ->
            IntStream.range(0, table.getRowCount())
                .mapToObj(row -> table.getValueAt(row, column).toString())
                .toList());
  }

  private static Collection<Component> named(AppFixture app, String name) {
    return app.robot().finder().findAll(each -> name.equals(each.getName()) && each.isShowing());
  }

  private static Path write(Path folder, String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void typedGamesAreNotMarkedByTheRulesOfWhateverIsOnTheBoard(@TempDir Path folder)
      throws IOException {
    Path[] files = {
      write(folder, "a.txt", "1. f4-f1 g4-i4 2. i1-g1"), write(folder, "b.txt", "1. f4-f3")
    };
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "game44")) {
      app.drop(files);
      app.await("the verdicts", () -> app.isShowing("1 legal, 1 with problems"));
      JComboBoxFixture game = app.dialog("marking").comboBox("marking.game");
      game.requireSelection("Outwit");

      game.selectItem("Game 44");
      app.await("the teacher's word to count", () -> app.isShowing("0 legal"));
    }
  }
}
