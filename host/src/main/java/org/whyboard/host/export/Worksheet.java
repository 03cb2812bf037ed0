package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Tags;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Prints the pupils' sheet or its answer key. Both number their questions alike. */
public final class Worksheet {
  private static final double DIAGRAM = 156;
  private static final int MOST_TO_A_DIAGRAM = 3;
  private static final double PILE_WIDTH = 36;
  private static final double INDENT = DIAGRAM + 16;

  /** Room for a line to cut along, a part's title, a chapter's heading and one diagram. */
  private static final double PART_OPENING = DIAGRAM + 125;

  private final Pdf pdf;
  private final PageFlow flow;
  private final boolean isKey;
  private final Consumer<Text> problems;
  private int number;

  private Worksheet(Pdf pdf, boolean isKey, Consumer<Text> problems) {
    this.problems = problems;
    this.pdf = pdf;
    this.flow = new PageFlow(pdf);
    this.isKey = isKey;
  }

  /** Returns the PDF for pupils, which has no answers, hints or teacher's notes. */
  public static byte[] pdf(List<GameRecord> records, Paper paper) throws IOException {
    return print(records, paper, false, problem -> {});
  }

  /** Returns the PDF for the teacher. It searches, and reports each puzzle that proves unsound. */
  public static byte[] key(List<GameRecord> records, Paper paper, Consumer<Text> problems)
      throws IOException {
    return print(records, paper, true, problems);
  }

  private static byte[] print(
      List<GameRecord> records, Paper paper, boolean isKey, Consumer<Text> problems)
      throws IOException {
    List<List<Exercise>> exercises = Exercises.of(records);
    String kind = EXPORT.say(isKey ? "key.title" : "sheet.title");
    try (Pdf pdf = new Pdf(paper, kind + " · " + Headings.title(records))) {
      Worksheet sheet = new Worksheet(pdf, isKey, problems);
      sheet.head(records, kind);
      for (int i = 0; i < records.size(); i++) {
        sheet.chapter(records, i, part(exercises.get(i), 1));
      }
      int parts = exercises.stream().flatMap(List::stream).mapToInt(Exercise::part).max().orElse(1);
      for (int part = 2; part <= parts; part++) {
        sheet.sequel(records, exercises, part);
      }
      return pdf.finish();
    }
  }

  private static List<Exercise> part(List<Exercise> exercises, int part) {
    return exercises.stream().filter(exercise -> exercise.part() == part).toList();
  }

  /** Sets a later part apart, so that a teacher can hold it back. */
  private void sequel(List<GameRecord> records, List<List<Exercise>> exercises, int part)
      throws IOException {
    if (part == 2 || flow.room() < PART_OPENING) {
      flow.newPage();
    } else {
      // Further parts are short, and a page each would waste a class set of paper.
      flow.add(isKey ? flow.passage().gap(12) : flow.passage().cut(EXPORT.say("sheet.cut")));
    }
    flow.title(
        EXPORT.say("sheet.part", part), EXPORT.say(isKey ? "key.later" : "sheet.later", part - 1));
    for (int i = 0; i < records.size(); i++) {
      List<Exercise> held = part(exercises.get(i), part);
      if (!held.isEmpty()) {
        section(heading(records, i), held);
      }
    }
  }

  private void head(List<GameRecord> records, String kind) throws IOException {
    Referee referee = records.get(0).referee();
    Lesson lesson = Lesson.of(records);
    String subtitle = kind + " · " + Headings.game(referee);
    if (isKey && lesson.minutes() > 0) {
      subtitle += " · " + EXPORT.say("key.minutes", lesson.minutes());
    }
    flow.title(Headings.title(records), subtitle);
    Passage head = flow.passage();
    if (isKey) {
      lesson.aims().forEach(aim -> head.text(EXPORT.say("aim", aim), PrintStyle.BODY).gap(3));
    } else {
      double third = pdf.width() / 3;
      Block name = new Passage(pdf, 2 * third - 16).blank(EXPORT.say("sheet.name")).whole();
      Block date = new Passage(pdf, third).blank(EXPORT.say("sheet.date")).whole();
      head.add(name.over(date.indented(2 * third))).gap(12).legend(referee);
    }
    flow.add(head.gap(8));
  }

  private void chapter(List<GameRecord> records, int index, List<Exercise> exercises)
      throws IOException {
    Chapter chapter = new Chapter(records.get(index));
    List<String> notes = isKey ? notes(chapter) : List.of();
    // A set-up with no moves and no questions is one for pupils to play from.
    boolean isSetUp = exercises.isEmpty() && isSetUp(chapter.record());
    if (exercises.isEmpty() && notes.isEmpty() && !isSetUp) {
      return;
    }
    Passage opening = heading(records, index);
    // A game's opening comment may tell how it ends; a chapter's is written to be read first.
    String comment =
        Lesson.isChapter(chapter.record().tags()) ? ClassText.comment(chapter.record().root()) : "";
    if (isSetUp) {
      Scene start = Scene.of(chapter.record().start().position());
      add(opening, List.of(illustrated(start, beside().text(comment, PrintStyle.BODY))));
    } else {
      section(opening.text(comment, PrintStyle.BODY).gap(5), exercises);
    }
    for (String note : notes) {
      flow.add(flow.passage().quote(note, PrintStyle.BODY).gap(6));
    }
  }

  private static boolean isSetUp(GameRecord record) {
    return record.tag(Tags.FEN) != null && record.root().next() == null;
  }

  private Passage heading(List<GameRecord> records, int index) {
    return records.size() > 1
        ? flow.passage().text(Headings.chapter(records, index), PrintStyle.HEADING).gap(3)
        : flow.passage();
  }

  private void section(Passage opening, List<Exercise> exercises) throws IOException {
    List<List<Block>> items = new ArrayList<>();
    if (isKey) {
      exercises.forEach(exercise -> items.add(answer(exercise)));
    } else {
      byPosition(exercises).forEach(tasks -> items.add(ask(tasks)));
    }
    add(opening, items);
  }

  private void add(Passage opening, List<List<Block>> items) throws IOException {
    flow.addAbove(opening, items.isEmpty() ? List.of(Block.gap(40)) : items.get(0));
    for (List<Block> item : items) {
      flow.add(item);
      flow.skip(8);
    }
  }

  /** Groups the tasks that can share a diagram, which saves a class a lot of paper. */
  private static List<List<Exercise.Task>> byPosition(List<Exercise> exercises) {
    List<List<Exercise.Task>> groups = new ArrayList<>();
    Position shown = null;
    for (Exercise exercise : exercises) {
      Position position = exercise.task().scene().position();
      boolean alone = exercise.task().alone();
      if (alone
          || !position.equals(shown)
          || groups.get(groups.size() - 1).size() == MOST_TO_A_DIAGRAM) {
        groups.add(new ArrayList<>());
        shown = alone ? null : position;
      }
      groups.get(groups.size() - 1).add(exercise.task());
    }
    return groups;
  }

  /** Returns the teacher's notes, but for those that stand beside their discussion question. */
  private static List<String> notes(Chapter chapter) {
    List<String> notes = new ArrayList<>();
    for (Node node : chapter.nodes()) {
      boolean asked = !chapter.isPuzzle() || node.parent() == null;
      for (String note : asked ? Discussion.otherNotes(node) : LessonCommand.NOTE.at(node)) {
        notes.add(
            node.parent() == null
                ? EXPORT.say("key.note", note)
                : EXPORT.say("key.note-at", Moment.label(node), note));
      }
    }
    return notes;
  }

  private List<Block> ask(List<Exercise.Task> tasks) {
    Passage words = beside();
    Set<Overlay> overlays = new LinkedHashSet<>();
    for (Exercise.Task task : tasks) {
      prompt(task, task.equals(tasks.get(0)), words);
      if (!task.choices().isEmpty()) {
        String boxes =
            task.choices().stream()
                .map(choice -> "☐\u00A0" + choice.replace(' ', '\u00A0') + "\u00A0\u00A0\u00A0")
                .collect(Collectors.joining(" "));
        words.gap(2).text(boxes, PrintStyle.BODY);
      }
      task.blanks().forEach(words::blank);
      for (Overlay overlay : task.scene().overlays()) {
        if (overlays.add(overlay) && overlay instanceof Overlay.Marked subject) {
          showPile(task.scene().position(), subject.cell(), words);
        }
      }
      words.gap(10);
    }
    return illustrated(
        Scene.of(tasks.get(0).scene().position()).with(List.copyOf(overlays)), words);
  }

  /** Pupils cannot inspect a pile on paper, so the one that is asked about is drawn enlarged. */
  private void showPile(Position position, Cell cell, Passage words) {
    Pile pile = position.pile(cell);
    if (pile.height() > 1) {
      Figure figure = new Figures(position.board(), null, Palette.PRINT).pile(pile, 4);
      words.gap(8).text(EXPORT.say("sheet.pile", cell.name()), PrintStyle.SMALL).gap(2);
      words.figure(figure, PILE_WIDTH);
    }
  }

  private List<Block> answer(Exercise exercise) {
    Exercise.Key solution = exercise.key().get();
    Optional.ofNullable(solution.problem()).ifPresent(problems);
    Passage words = beside();
    prompt(exercise.task(), true, words);
    words.gap(2).text(solution.answer(), PrintStyle.STRONG).gap(3);
    solution.reasons().forEach(reason -> words.text(reason, PrintStyle.BODY.scaled(0.9)).gap(2));
    return illustrated(solution.scene(), words);
  }

  private Passage beside() {
    return new Passage(pdf, pdf.width() - INDENT);
  }

  private void prompt(Exercise.Task task, boolean withStatus, Passage words) {
    words.text(task.heading().apply(++number), PrintStyle.STRONG);
    words
        .text(withStatus ? task.status() : "", PrintStyle.SMALL)
        .gap(2)
        .text(task.prompt(), PrintStyle.BODY);
  }

  private List<Block> illustrated(Scene scene, Passage words) {
    Block diagram = new Passage(pdf, DIAGRAM).board(scene, DIAGRAM).whole();
    return PageFlow.beside(diagram, INDENT, words);
  }
}
