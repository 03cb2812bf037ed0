package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.marking.GameReview.Done;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.store.Spreadsheet;
import org.whyboard.host.text.Language;

/** The columns of marking's lists, for the screen and for a spreadsheet. */
public final class MarkingLists {
  /**
   * One column.
   *
   * @param cell gives a number, or else what stands for its text
   */
  public record Column<R>(String id, Function<R, Object> cell) {
    public String heading() {
      return MARKING.say("column." + id);
    }
  }

  private MarkingLists() {}

  /** Returns the games' columns. The screen has no room for the moves read beside a review. */
  public static List<Column<MarkingRow>> games(Marking marking, ClassReview reviews) {
    List<Column<MarkingRow>> columns = checked(marking);
    if (!reviews.isEmpty()) {
      columns.removeIf(column -> column.id.equals("plies"));
      columns.add(reviewed("turning", reviews, GameReview::turningPoint));
      columns.add(reviewed("mistakes", reviews, GameReview::mistakes));
    }
    return columns;
  }

  /** Returns some games with one fact in each cell, for sorting and adding up. */
  public static Spreadsheet sheetOfGames(
      List<MarkingRow> rows, Marking marking, ClassReview reviews) {
    List<Column<MarkingRow>> columns = checked(marking);
    columns.add(new Column<>("detail", MarkingRow::detail));
    if (!reviews.isEmpty()) {
      columns.add(turning("turning", reviews, Done::move));
      columns.add(turning("turning.seat", reviews, Done::player));
      columns.add(turning("turning.basis", reviews, (done, turn) -> Done.basis(turn)));
      columns.add(done("mistakes.proved", reviews, done -> done.count(true)));
      columns.add(done("mistakes.estimated", reviews, done -> done.count(false)));
      columns.add(reviewed("review", reviews, GameReview::detail));
    }
    return sheet(columns, rows);
  }

  public static List<Column<BrokenRule>> rules() {
    return rules(rule -> MARKING.say("broken.count", rule.games().size(), rule.gamesPlayed()));
  }

  private static List<Column<BrokenRule>> rules(Function<BrokenRule, Object> games) {
    return List.of(
        new Column<>("broken.game", rule -> Language.say(rule.gameName())),
        new Column<>("broken.rule", rule -> Language.say(rule.name())),
        new Column<>("broken.times", BrokenRule::times),
        new Column<>("broken.games", games));
  }

  public static Spreadsheet sheetOfRules(Marking marking) {
    List<Column<BrokenRule>> columns = new ArrayList<>(rules(rule -> rule.games().size()));
    columns.add(new Column<>("broken.example", rule -> rule.detail(marking)));
    return sheet(columns, BrokenRule.in(marking));
  }

  private static List<Column<MarkingRow>> checked(Marking marking) {
    return new ArrayList<>(
        List.of(
            new Column<>("file", marking::nameWithEncoding),
            new Column<>("game", MarkingRow::who),
            new Column<>("plies", row -> row.grade() == Grade.UNREADABLE ? "" : row.plies()),
            new Column<>("move", MarkingRow::move),
            new Column<>("rule", MarkingRow::finding)));
  }

  private static Column<MarkingRow> reviewed(
      String id, ClassReview reviews, Function<GameReview, Object> cell) {
    return new Column<>(id, row -> Optional.ofNullable(reviews.of(row)).map(cell).orElse(""));
  }

  private static Column<MarkingRow> done(
      String id, ClassReview reviews, Function<Done, Object> cell) {
    return reviewed(id, reviews, result -> result instanceof Done done ? cell.apply(done) : "");
  }

  private static Column<MarkingRow> turning(
      String id, ClassReview reviews, BiFunction<Done, Verdict, Object> cell) {
    return done(
        id,
        reviews,
        done -> {
          Verdict turn = done.review().turningPoint();
          return turn == null ? "" : cell.apply(done, turn);
        });
  }

  private static <R> Spreadsheet sheet(List<Column<R>> columns, List<R> rows) {
    Spreadsheet sheet = new Spreadsheet();
    sheet.add(columns.stream().map(Column::heading).toList());
    rows.forEach(row -> sheet.add(columns.stream().map(column -> column.cell.apply(row)).toList()));
    return sheet;
  }
}
