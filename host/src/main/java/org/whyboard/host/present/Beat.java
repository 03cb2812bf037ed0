package org.whyboard.host.present;

import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;

/** Which of the things that happen at a move a class has come to, counted from 0. */
public record Beat(Node node, int index) {
  public static Beat of(Presentation slides) {
    return new Beat(slides.walk().node(), slides.walk().beat());
  }

  /** Returns the slide at which a class would go on, if it stopped now at a move. */
  public static Beat at(Node node, Presentation slides) {
    return new Beat(node, slides.tour.node().equals(node) ? slides.tour.beat() : 0);
  }

  /** Takes a presentation here. A question is asked again. */
  public Presentation resume(Presentation slides) {
    return slides.at(slides.tour.at(new RecordCursor(node)).nearestBeat(index));
  }
}
