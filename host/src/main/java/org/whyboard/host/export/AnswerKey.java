package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Text;

/** Prints the answers to a {@link Worksheet}, under the same numbers. */
public final class AnswerKey {
  private static final double DIAGRAM = 156;
  private static final double INDENT = DIAGRAM + 16;

  private final Pdf pdf;
  private final PageFlow flow;
  private final List<GameRecord> records;
  private final Consumer<Text> problems;

  /** The chapters whose teacher's notes have been printed. */
  private final Set<GameRecord> noted = new HashSet<>();

  private int number;

  private AnswerKey(Pdf pdf, List<GameRecord> records, Consumer<Text> problems) {
    this.pdf = pdf;
    this.flow = new PageFlow(pdf);
    this.records = records;
    this.problems = problems;
  }

  /** Returns the PDF for the teacher. It searches, and reports each puzzle that proves unsound. */
  public static byte[] pdf(List<GameRecord> records, PrintOptions options, Consumer<Text> problems)
      throws IOException {
    Handout handout = Handout.of(records, options);
    String kind = EXPORT.say("key.title");
    try (Pdf pdf = new Pdf(options.paper(), kind + " · " + Headings.title(records))) {
      new AnswerKey(pdf, records, problems).print(handout, options);
      return pdf.finish();
    }
  }

  private void print(Handout handout, PrintOptions options) throws IOException {
    String subtitle = Headings.sheet("key.title", records.get(0).referee(), options);
    flow.title(Headings.title(records), subtitle);
    BlockList head = flow.blockList();
    Lesson.of(records).aims().forEach(aim -> head.text(EXPORT.say("aim", aim), PrintStyle.BODY));
    if (handout.leftOut() > 0) {
      head.gap(3).text(EXPORT.say("key.left-out", handout.leftOut()), PrintStyle.SMALL);
    }
    flow.add(head.gap(8));
    for (int part = 1; part <= handout.parts().size(); part++) {
      if (part > 1) {
        flow.skip(12);
        flow.reserve(DIAGRAM + 100);
        flow.title(EXPORT.say("sheet.part", part), EXPORT.say("key.later", part - 1));
      }
      printPart(handout.parts().get(part - 1));
    }
    if (handout.leftOut() == 0 && options.questions() instanceof QuestionSource.Own) {
      for (GameRecord record : records) {
        if (!noted.contains(record) && !notes(new Chapter(record)).isEmpty()) {
          flow.addAbove(heading(record), List.of(Block.gap(40)));
          printNotes(record);
        }
      }
    }
  }

  private void printPart(List<Exercise> exercises) throws IOException {
    GameRecord chapter = null;
    for (Exercise exercise : exercises) {
      Origin origin = exercise.origin();
      GameRecord from = origin == null ? null : origin.node().record();
      List<Block> answer = answer(exercise);
      if (!Objects.equals(from, chapter)) {
        printNotes(chapter);
        chapter = from;
        flow.addAbove(heading(from), answer);
      }
      flow.add(answer);
      flow.skip(8);
    }
    printNotes(chapter);
  }

  private BlockList heading(@Nullable GameRecord record) {
    if (record != null && records.size() == 1) {
      return flow.blockList();
    }
    String words =
        record == null ? EXPORT.say("key.new") : Headings.chapter(records, records.indexOf(record));
    return flow.blockList().text(words, PrintStyle.HEADING).gap(3);
  }

  private void printNotes(@Nullable GameRecord record) throws IOException {
    if (record != null && noted.add(record)) {
      for (String note : notes(new Chapter(record))) {
        flow.add(flow.blockList().quote(note, PrintStyle.BODY).gap(6));
      }
    }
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

  private List<Block> answer(Exercise exercise) {
    Exercise.Key solution = exercise.key().get();
    Optional.ofNullable(solution.problem()).ifPresent(problems);
    BlockList words = new BlockList(pdf, pdf.width() - INDENT);
    if (exercise.kind() != Exercise.Kind.SET_UP) {
      exercise.task().write(++number, true, words);
    }
    words.gap(2).text(solution.answer(), PrintStyle.STRONG).gap(3);
    solution.reasons().forEach(reason -> words.text(reason, PrintStyle.SMALL).gap(2));
    Block diagram = new BlockList(pdf, DIAGRAM).board(solution.scene(), DIAGRAM).whole();
    return PageFlow.beside(diagram, INDENT, words);
  }
}
