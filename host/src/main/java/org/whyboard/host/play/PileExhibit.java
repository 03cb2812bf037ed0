package org.whyboard.host.play;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Step;

/** Chooses the piles that a slide shows large. One that is only looked at has not changed. */
public final class PileExhibit {
  /** More would be too small to read. */
  private static final int MOST = 6;

  /** On these slides a class thinks about a position, so it is shown all of a few piles. */
  private static final Set<Voice> PONDERING =
      Set.of(Voice.CHAPTER, Voice.COMMENT, Voice.QUESTION, Voice.PUZZLE, Voice.HINT);

  private static final int FEW = 3;

  private PileExhibit() {}

  /** Returns the piles that a slide's steps change, or else those that it talks about. */
  public static List<PileChange> of(Snapshot now, Slide slide) {
    Cell inspected = now.inspected();
    if (inspected != null) {
      return List.of(still(inspected, now.position().pile(inspected)));
    } else if (!now.referee().board().isStacking()
        || now.coversSlide()
        || slide.voice() == Voice.TITLE
        || slide.voice() == Voice.RECAP
        || !slide.statements().isEmpty()) {
      return List.of();
    }
    List<PileChange> piles = changed(now.playedSteps()).toList();
    Step step = now.currentStep();
    if (piles.isEmpty() && step != null) {
      // A step that moves nothing, such as a change of owner, speaks of what earlier ones did.
      piles =
          changed(now.steps().subList(0, now.stepsDone()))
              .filter(change -> step.cells().contains(change.to()))
              .toList();
    }
    return fewer(piles.isEmpty() ? talkedAbout(slide) : piles);
  }

  /** A pile that only goes to another cell is plain to see on the board. */
  private static Stream<PileChange> changed(List<Step> steps) {
    return PileChange.of(steps).stream().filter(PileChange::differs);
  }

  private static List<PileChange> talkedAbout(Slide slide) {
    Position position = slide.scene().position();
    List<Cell> piles =
        position.board().cells().stream().filter(cell -> position.pile(cell).height() > 1).toList();
    List<Cell> marked = slide.scene().overlays().stream().flatMap(PileExhibit::cellsOf).toList();
    List<String> words =
        Stream.concat(Stream.of(slide.sentence()), slide.points().stream())
            .flatMap(text -> Stream.of(Language.say(text).split("[^\\p{L}0-9]+")))
            .toList();
    List<Cell> meant =
        piles.stream()
            .filter(cell -> marked.contains(cell) || words.contains(cell.name()))
            .toList();
    boolean all = meant.isEmpty() && piles.size() <= FEW && PONDERING.contains(slide.voice());
    return (all ? piles : meant).stream().map(cell -> still(cell, position.pile(cell))).toList();
  }

  private static Stream<Cell> cellsOf(Overlay overlay) {
    if (overlay instanceof Overlay.Drawn drawn && drawn.from() == drawn.to()) {
      return Stream.of(drawn.to());
    }
    return overlay instanceof Overlay.Marked marked && marked.mark() == Overlay.Mark.FOCUS
        ? Stream.of(marked.cell())
        : Stream.empty();
  }

  private static PileChange still(Cell cell, Pile pile) {
    return new PileChange(cell, cell, pile, pile);
  }

  /** The first is the pile that moved. Of the rest, those that are used up tell least. */
  private static List<PileChange> fewer(List<PileChange> piles) {
    return piles.stream()
        .filter(one -> piles.size() <= MOST || one.equals(piles.get(0)) || !one.after().isEmpty())
        .limit(MOST)
        .toList();
  }
}
