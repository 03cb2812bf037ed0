package org.whyboard.host.ui.present;

import java.util.List;
import org.whyboard.rules.Text;

/**
 * What only the teacher may see about a slide.
 *
 * @param upcoming the sentence that the next click shows, where that is already known
 * @param minutes the time planned for this chapter, or 0
 */
record Briefing(List<Text> notes, List<Text> key, List<Text> upcoming, int minutes) {
  static final Briefing NONE = new Briefing(List.of(), List.of(), List.of(), 0);

  /** Runs the rules, and searches if the class is at a puzzle. */
  static Briefing of(Show show) {
    Tour tour = show.tour();
    boolean searches = show.detour() == null && tour != null && tour.current() instanceof Solving;
    return new Briefing(
        tour == null ? List.of() : tour.script().notes(tour.chapter(), tour.node()),
        show.active().key(),
        searches || show.ended() ? List.of() : List.of(show.next().slide().sentence()),
        tour == null ? 0 : tour.script().chapter(tour.chapter()).minutes());
  }
}
