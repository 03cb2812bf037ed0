package org.whyboard.host.ui.present;

import java.util.List;
import java.util.Set;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.play.Selection;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.demo.Scenes;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * A show, worked out for the event thread to read without running any rules.
 *
 * @param scene the slide's scene, or the piece in hand with where it may go
 * @param fleeting whether the show goes on by itself after a moment
 * @param idea the moves that are being tried, if the record could keep them
 */
record Cue(
    Show show,
    Slide slide,
    Scene scene,
    Text heading,
    Text progress,
    boolean fleeting,
    List<State> idea) {
  private static final Text NOTHING = Text.verbatim("");

  static Cue of(Show show) {
    Slide slide = show.slide();
    Selection held = show.held();
    Scene scene = held == null ? slide.scene() : Scenes.of(slide.state().position(), held);
    return new Cue(
        show, slide, scene, heading(show), progress(show), show.active().isFleeting(), show.idea());
  }

  /** Returns whether another cue shows the same moment, perhaps with a piece picked up. */
  boolean isSameSlide(Cue other) {
    return show.active() == other.show.active() && show.ended() == other.show.ended();
  }

  private static Text heading(Show show) {
    Show.Detour detour = show.detour();
    Tour tour = show.tour();
    if (detour != null || tour == null) {
      return detour == null ? show.title() : detour.title();
    }
    if (Set.of(Voice.TITLE, Voice.CHAPTER, Voice.GAME).contains(show.slide().voice())) {
      return show.slide().state().referee().texts().text("game.name");
    }
    Chapter chapter = tour.script().chapter(tour.chapter());
    boolean alone = tour.script().lesson().chapters().size() == 1;
    Text name = alone && chapter.title().isEmpty() ? show.title() : chapter.name(tour.chapter());
    if (chapter.isPuzzle() && tour.node().parent() != null) {
      return Messages.text("solution", name);
    }
    return chapter.grade() == 0
        ? name
        : Messages.text("graded", name, chapter.grade(), Chapter.HARDEST);
  }

  private static Text progress(Show show) {
    if (show.main() instanceof Drill drill) {
      return drill.progress();
    }
    Tour tour = show.active() instanceof Tour active ? active : null;
    if (tour == null) {
      return NOTHING;
    }
    int chapters = tour.script().lesson().chapters().size();
    String move = tour.node().toString();
    if (chapters == 1) {
      return Text.verbatim(move);
    }
    String key = move.isEmpty() ? "progress" : "progress.move";
    return Messages.text(key, tour.chapter() + 1, chapters, move);
  }
}
