package org.whyboard.host.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** Uses a page by chance, with a pupil's slips. The same seed gives the same actions. */
final class SeededPupil {
  /** Enough for any chapter, with all its wrong answers. */
  private static final int ROUNDS_PER_CHAPTER = 150;

  private final Pupil pupil;
  private final Random random;

  SeededPupil(Pupil pupil, long seed) {
    this.pupil = pupil;
    this.random = new Random(seed);
  }

  /** Plays a friend for up to so many moves, and then the computer. */
  void plays(int plies) {
    pupil.does("view play");
    for (int ply = 0; ply < plies && now().state().outcome() == null; ply++) {
      if (ply % 12 == 3) {
        pupil.does("turn");
      }
      if (random.nextInt(4) == 0) {
        slips();
      }
      Move move = anyMove();
      // Frames are most of the bytes, so they are asked for where most is going on.
      boolean watched = ply < 2 || (move.isCapture() && random.nextInt(3) == 0);
      pupil.does(watched ? "motion on" : "motion off");
      moves(move.cells());
      if (watched) {
        pupil.does("step " + random.nextInt(now().steps().size()), "last");
      }
    }
    pupil.does("motion off");
    for (String level : List.of("easy", "medium")) {
      pupil.does("new " + level + " " + pick(pupil.all("play.seats.id")) + " start");
      for (int round = 0; round < 2 + plies / 20 && now().state().outcome() == null; round++) {
        moves(anyMove().cells());
      }
      pupil.does("take-back");
    }
  }

  /** Goes through up to so many chapters of a lesson, or games of a file. */
  void studies(int chapters) {
    for (int chapter = 0; chapter < chapters; chapter++) {
      pupil.does(chapter % 3 == 1 ? "motion on" : "motion off");
      for (int round = 0; round < ROUNDS_PER_CHAPTER && now().chapter() == chapter; round++) {
        Presentation slides = now().presentation();
        if (slides == null ? !now().hasNextStep() : slides.hasEnded()) {
          break;
        } else if (slides == null) {
          reads();
        } else {
          learns(slides);
        }
      }
      if (chapter + 1 >= pupil.all("chapters.action").size()) {
        return;
      } else if (now().chapter() != chapter + 1) {
        pupil.does("chapter " + (chapter + 1));
      }
    }
  }

  /** Hands in, and then takes the saved work up again. */
  void handsIn() {
    pupil.does("name Zoë Groß-İnce <\"李\" \\ 🙂>", "view work");
    pupil.does("start 2 " + pupil.text("save"));
  }

  private void reads() {
    pupil.does(random.nextBoolean() ? "forward" : "forward-move");
    if (random.nextInt(12) == 0 && now().hasNextMove() && now().currentStep() == null) {
      slips();
      moves(anyMove().cells());
      pupil.does("return");
    }
  }

  private void learns(Presentation slides) {
    List<String> choices = pupil.all("slide.choices.action");
    List<String> buttons = pupil.buttons();
    int luck = random.nextInt(10);
    if (slides.task().isEmpty() && buttons.contains("forward")) {
      pupil.does(luck == 0 && buttons.contains("explain") ? "explain" : "forward");
    } else if (luck < 6 && !slides.task().isEmpty()) {
      answers(slides);
    } else if (luck == 6 && buttons.contains("reveal")) {
      pupil.does("reveal");
    } else if (luck < 9 && !choices.isEmpty()) {
      pupil.does(pick(choices));
    } else if (luck % 2 == 0 || now().state().moves().isEmpty()) {
      slips();
    } else {
      moves(anyMove().cells());
    }
  }

  /** Gives the answer to one of the questions about this position, or the author's next move. */
  private void answers(Presentation slides) {
    Node node = slides.restingPlace().node();
    List<Answer> answers = new ArrayList<>();
    for (Question question : StoredQuestions.usable(node)) {
      Stream.concat(Stream.of(question), Stream.ofNullable(question.followUp()))
          .forEach(asked -> answers.add(asked.solution()));
    }
    for (Node next : node.record().nodes()) {
      if (slides.isTesting() && next.parent() != null && follows(next, slides.slide().state())) {
        answers.add(new Answer.Played(next.move().cells()));
        break;
      }
    }
    Answer answer = answers.isEmpty() ? null : pick(answers);
    if (answer instanceof Answer.Square square) {
      pupil.taps(square.cell().name());
    } else if (answer instanceof Answer.Played played) {
      moves(played.path());
    } else if (answer instanceof Answer.Choice choice) {
      List<String> ids = slides.slide().choices().stream().map(Answer.Choice::id).toList();
      pupil.does("choice " + ids.indexOf(choice.id()));
    }
  }

  private static boolean follows(Node move, State state) {
    return move.parent().replay().position().equals(state.position());
  }

  /** Picks up a piece, most often one that can move, and tries to put it somewhere near. */
  private void slips() {
    List<Cell> cells = now().referee().board().cells();
    boolean own = random.nextInt(4) > 0 && !now().state().moves().isEmpty();
    Cell from = own ? anyMove().from() : pick(cells);
    if (now().state().moves().stream().anyMatch(Move::isPlacing)) {
      List<Cell> barred = cells.stream().filter(cell -> !startsMove(List.of(cell))).toList();
      pupil.taps(pick(barred, from).name());
    } else {
      List<Cell> barred =
          cells.stream()
              .filter(cell -> cell.distanceTo(from) <= 3 && !startsMove(List.of(from, cell)))
              .toList();
      pupil.does("lift " + from.name(), "drop " + pick(barred, from).name());
    }
    pupil.does("put-back");
  }

  private boolean startsMove(List<Cell> path) {
    return now().state().moves().stream()
        .map(Move::cells)
        .anyMatch(
            cells -> cells.size() >= path.size() && cells.subList(0, path.size()).equals(path));
  }

  private void moves(List<Cell> path) {
    path.forEach(cell -> pupil.taps(cell.name()));
    // A move that could go on is ended by a second tap.
    if (now().selection() != null) {
      pupil.taps(path.get(path.size() - 1).name());
    }
    if (now().isHandling()) {
      pupil.does("put-back");
    }
  }

  /** Captures are preferred, since they lead to piles, kings and endings. */
  private Move anyMove() {
    List<Move> moves = now().state().moves();
    return pick(moves.stream().filter(Move::isCapture).toList(), pick(moves));
  }

  private Snapshot now() {
    return pupil.session().now();
  }

  private <T> T pick(List<T> things) {
    return things.get(random.nextInt(things.size()));
  }

  private <T> T pick(List<T> things, T otherwise) {
    return things.isEmpty() ? otherwise : pick(things);
  }
}
