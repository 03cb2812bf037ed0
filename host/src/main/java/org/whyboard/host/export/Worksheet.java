package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** Prints the pupils' sheet. It is never handed an answer. */
public final class Worksheet {
  private static final double LARGEST_DIAGRAM = 190;
  private static final double SMALLEST_DIAGRAM = 150;
  private static final int DIAGRAMS_TO_A_PAGE = 3;
  private static final int MOST_TO_A_DIAGRAM = 3;
  private static final double GAP = 10;
  private static final double PILE_COLUMN = 64;

  /** Room for a line to cut along, a part's title and its name line. */
  private static final double PART_OPENING = 125;

  private final Pdf pdf;
  private final PageFlow flow;
  private final Handout handout;
  private final boolean hasChapters;
  private double side;
  private int number;

  private Worksheet(Pdf pdf, Handout handout, boolean hasChapters) {
    this.pdf = pdf;
    this.flow = new PageFlow(pdf);
    this.handout = handout;
    this.hasChapters = hasChapters;
  }

  /** Returns the PDF for pupils, which has no answers, hints or teacher's notes. */
  public static byte[] pdf(List<GameRecord> records, PrintOptions options) throws IOException {
    Handout handout = Handout.of(records, options);
    String kind = EXPORT.say("sheet.title");
    try (Pdf pdf = new Pdf(options.paper(), kind + " · " + Headings.title(records))) {
      new Worksheet(pdf, handout, records.size() > 1).print(records, options);
      return pdf.finish();
    }
  }

  private void print(List<GameRecord> records, PrintOptions options) throws IOException {
    Referee referee = records.get(0).referee();
    flow.title(Headings.title(records), Headings.sheet("sheet.title", referee, options));
    flow.add(nameLine().legend(referee).gap(6));
    double share = Math.floor(flow.room() / DIAGRAMS_TO_A_PAGE) - GAP;
    side = Math.max(SMALLEST_DIAGRAM, Math.min(LARGEST_DIAGRAM, share));
    for (int part = 1; part <= handout.parts().size(); part++) {
      List<List<Block>> items =
          byPosition(handout.parts().get(part - 1)).stream().map(this::ask).toList();
      if (part > 1) {
        openPart(part, Block.height(items.get(0)));
      }
      for (List<Block> item : items) {
        flow.add(item);
        flow.skip(GAP);
      }
    }
  }

  private BlockList nameLine() {
    double third = pdf.width() / 3;
    Block name = new BlockList(pdf, 2 * third - 16).blank(EXPORT.say("sheet.name")).whole();
    Block date = new BlockList(pdf, third).blank(EXPORT.say("sheet.date")).whole();
    return flow.blockList().add(name.over(date.indented(2 * third))).gap(12);
  }

  /** Sets a later part apart, so that a teacher can hold it back. */
  private void openPart(int part, double firstItem) throws IOException {
    if (part == 2 || flow.room() < PART_OPENING + firstItem) {
      flow.newPage();
    } else {
      // Further parts are short, and a page each would waste a class set of paper.
      flow.add(flow.blockList().cut(EXPORT.say("sheet.cut")));
    }
    flow.title(EXPORT.say("sheet.part", part), EXPORT.say("sheet.later", part - 1));
    flow.add(nameLine());
  }

  /** Groups the exercises that can share a diagram, which saves a class a lot of paper. */
  private static List<List<Exercise>> byPosition(List<Exercise> exercises) {
    List<List<Exercise>> groups = new ArrayList<>();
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
      groups.get(groups.size() - 1).add(exercise);
    }
    return groups;
  }

  private List<Block> ask(List<Exercise> exercises) {
    Exercise first = exercises.get(0);
    Set<Overlay> overlays = new LinkedHashSet<>();
    exercises.forEach(exercise -> overlays.addAll(exercise.task().scene().overlays()));
    Position position = first.task().scene().position();
    Scene scene = Scene.of(position).with(List.copyOf(overlays));
    Block piles = piles(scene);
    double indent = side + 14;
    double width = pdf.width() - indent - (piles.height() > 0 ? PILE_COLUMN + 8 : 0);
    BlockList words = new BlockList(pdf, width);
    Origin origin = handout.wordsFor(first);
    if (origin != null) {
      // Over the first of many questions, a chapter's title would pass for that of them all.
      boolean titled = handout.standAlone() || first.kind().isOpen();
      words.text(hasChapters && titled ? origin.title() : "", PrintStyle.HEADING);
      words.text(origin.comment(), PrintStyle.BODY).gap(words.blocks().isEmpty() ? 0 : 6);
    }
    for (Exercise exercise : exercises) {
      if (exercise.kind() != Exercise.Kind.SET_UP) {
        boolean leads = exercise.equals(first);
        write(exercise.task(), leads, words.gap(leads ? 0 : GAP));
      }
    }
    Block line = new BlockList(pdf, width).blank("").whole();
    if (first.kind() == Exercise.Kind.QUESTION && words.whole().height() + line.height() <= side) {
      words.add(line);
    }
    Block diagram = new BlockList(pdf, side).board(scene, side).whole();
    return PageFlow.beside(diagram.over(piles.indented(pdf.width() - PILE_COLUMN)), indent, words);
  }

  private void write(Exercise.Task task, boolean withStatus, BlockList words) {
    task.write(++number, withStatus, words);
    if (!task.choices().isEmpty()) {
      String boxes =
          task.choices().stream()
              .map(choice -> "☐\u00A0" + choice.replace(' ', '\u00A0') + "\u00A0\u00A0\u00A0")
              .collect(Collectors.joining(" "));
      words.gap(4).text(boxes, PrintStyle.BODY);
    }
    task.blanks().forEach(words::blank);
  }

  /** Pupils cannot inspect a pile on paper, so those that are asked about are drawn enlarged. */
  private Block piles(Scene scene) {
    Position position = scene.position();
    List<Cell> cells =
        scene.overlays().stream()
            .filter(Overlay.Marked.class::isInstance)
            .map(overlay -> ((Overlay.Marked) overlay).cell())
            .filter(cell -> position.pile(cell).height() > 1)
            .distinct()
            .toList();
    Figures figures = new Figures(position.board(), null, Palette.PRINT);
    BlockList column = new BlockList(pdf, PILE_COLUMN);
    for (Cell cell : cells) {
      column.text(EXPORT.say("sheet.pile", cell.name()), PrintStyle.SMALL).gap(3);
      Figure figure = figures.pile(position.pile(cell), 8);
      double room = Math.max(30, side / cells.size() - 46);
      column.figure(figure, Math.min(48, room / figure.bounds().getHeight())).gap(6);
    }
    return column.whole();
  }
}
