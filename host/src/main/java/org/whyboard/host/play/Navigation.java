package org.whyboard.host.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/** Takes a session's board from move to move and from step to step. */
final class Navigation {
  private final Stage stage;

  Navigation(Stage stage) {
    this.stage = stage;
  }

  /** Queues a jump to wherever a route leads from the spot that will then be shown. */
  void jump(Function<Spot, @Nullable Spot> route, int step) {
    stage.then(
        place ->
            visit(route.apply(place.spot()), found -> found.atStep(step), /* onwards= */ false));
  }

  void advance(Function<Spot, @Nullable Spot> route) {
    stage.then(place -> visit(route.apply(place.spot()), found -> found, /* onwards= */ true));
  }

  void nextMove() {
    stage.then(
        place -> {
          if (place.stepsDone() < place.steps().size()) {
            goOn(place, place.atStep(Snapshot.WHOLE_MOVE));
          } else {
            visit(place.spot().next(), found -> found, /* onwards= */ true);
          }
        });
  }

  void nextStep() {
    stage.then(
        place -> {
          if (place.stepsDone() < place.steps().size()) {
            goOn(place, place.atStep(place.stepsDone()));
          } else {
            visit(place.spot().next(), found -> found.atStep(0), /* onwards= */ true);
          }
        });
  }

  void previousStep() {
    stage.then(
        place -> {
          if (place.stepsDone() > 1) {
            stage.show(place.atStep(place.stepsDone() - 2), Cause.NAVIGATED, List.of());
          } else {
            visit(place.spot().previous(), Navigation::lastStep, /* onwards= */ false);
          }
        });
  }

  private static Place lastStep(Place place) {
    return place.atStep(Integer.MAX_VALUE);
  }

  void showStep(int step) {
    stage.then(
        place -> {
          Place next = place.atStep(step);
          boolean single = next.step() != Snapshot.WHOLE_MOVE;
          stage.show(
              next, Cause.NAVIGATED, single ? List.of(next.steps().get(next.step())) : List.of());
        });
  }

  private void goOn(Place from, Place to) {
    stage.show(to, Cause.NAVIGATED, to.steps().subList(from.stepsDone(), to.stepsDone()));
  }

  /** Goes somewhere from within a command. Going onwards animates the steps. */
  void visit(@Nullable Spot spot, UnaryOperator<Place> settle, boolean onwards) {
    if (spot != null && spot.node().record().equals(stage.place().spot().node().record())) {
      // An earlier command may have deleted the move since this one was given.
      Node kept = Spot.lastInTree(spot.node());
      Spot there = kept.equals(spot.node()) ? spot : new Spot(kept);
      stage.ask(
          () -> settle.apply(Place.of(there)),
          found ->
              stage.show(
                  found,
                  Cause.NAVIGATED,
                  found.steps().subList(0, onwards ? found.stepsDone() : 0)));
    }
  }

  void show(RecordProblem problem) {
    RecordProblem.BadMove move = problem.move();
    if (move != null) {
      jump(spot -> new Spot(move.after()), Snapshot.WHOLE_MOVE);
    }
    stage.then(
        place -> {
          Refusal refusal = move == null ? null : move.refusal();
          boolean there = move != null && place.spot().node().equals(move.after());
          stage.answer(
              move != null && refusal != null && there
                  ? Hand.refused(attempted(place, move.written(), refusal), refusal)
                  : Hand.remarking(null, problem.describe()));
        });
  }

  private static List<Cell> attempted(Place place, String written, Refusal refusal) {
    try {
      return place.position().board().path(written);
    } catch (InputException inAnotherNotation) {
      return refusal.cells().subList(0, 1);
    }
  }

  /** Finds the next step of this line that uses a rule, starting again at its top if need be. */
  void find(Reason rule) {
    stage.then(
        place ->
            stage.ask(
                () -> search(place, rule),
                found -> {
                  Text name = place.state().referee().name(rule);
                  if (found.isEmpty()) {
                    stage.answer(Hand.remarking(null, Messages.text("remark.not-found", name)));
                  } else {
                    Place hit = found.get();
                    Hand wrapped = Hand.remarking(null, Messages.text("remark.wrapped", name));
                    stage.show(
                        hit,
                        isLater(hit, place) ? Hand.EMPTY : wrapped,
                        Cause.NAVIGATED,
                        List.of(hit.steps().get(hit.step())));
                  }
                }));
  }

  private static Optional<Place> search(Place from, Reason rule) {
    Place first = null;
    for (Spot spot : from.spot().line()) {
      Place place = Place.of(spot);
      for (int step = 0; step < place.steps().size(); step++) {
        if (place.steps().get(step).reason().equals(rule)) {
          Place hit = place.atStep(step);
          if (isLater(hit, from)) {
            return Optional.of(hit);
          }
          first = first == null ? hit : first;
        }
      }
    }
    return Optional.ofNullable(first);
  }

  private static boolean isLater(Place one, Place other) {
    int plies = one.state().ply() - other.state().ply();
    return plies > 0 || (plies == 0 && one.stepsDone() > other.stepsDone());
  }
}
