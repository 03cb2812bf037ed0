package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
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

  /** Returns tables of pupils by question. If there are several, each stands under its title. */
  public static Spreadsheet sheetOfAnswers(List<LessonMarks> lessons) {
    Spreadsheet sheet = new Spreadsheet();
    for (int i = 0; i < lessons.size(); i++) {
      if (i > 0) {
        sheet.add(List.of());
      }
      if (lessons.size() > 1) {
        sheet.add(List.of(lessons.get(i).title()));
      }
      addAnswers(sheet, lessons.get(i));
    }
    return sheet;
  }

  /** Returns the columns that stand before those of the tasks. */
  public static List<Column<PupilRow>> totals() {
    return List.of(
        new Column<>("pupil", PupilRow::name),
        new Column<>("first", PupilRow::rightFirstTime),
        new Column<>("right", PupilRow::rightInTheEnd));
  }

  private static void addAnswers(Spreadsheet sheet, LessonMarks lesson) {
    List<Column<PupilRow>> leading = new ArrayList<>(totals());
    leading.add(1, new Column<>("file", PupilRow::origin));
    List<Object> headings = new ArrayList<>(leading.stream().map(Column::heading).toList());
    IntStream.range(0, lesson.tasks().size()).mapToObj(lesson::heading).forEach(headings::add);
    headings.add(MARKING.say("column.notes"));
    sheet.add(headings);
    for (PupilRow pupil : lesson.pupils()) {
      List<Object> cells = new ArrayList<>();
      leading.forEach(column -> cells.add(column.cell.apply(pupil)));
      pupil.answers().forEach(answer -> cells.add(answer.words()));
      cells.add(pupil.notes());
      sheet.add(cells);
    }
    for (List<Object> counts : classCounts(lesson, leading.size())) {
      counts.add("");
      sheet.add(counts);
    }
  }

  /** Returns the two rows under a table in which so many columns stand before the tasks. */
  public static List<List<Object>> classCounts(LessonMarks lesson, int leading) {
    List<Object> first = new ArrayList<>(Collections.nCopies(leading, ""));
    List<Object> right = new ArrayList<>(first);
    first.set(0, MARKING.say("class.first"));
    right.set(0, MARKING.say("class.right"));
    for (int task = 0; task < lesson.tasks().size(); task++) {
      first.add(lesson.rightFirstTime(task));
      right.add(lesson.rightInTheEnd(task));
    }
    return List.of(first, right);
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
