package org.whyboard.host.present;

import org.whyboard.host.record.Node;

/** Which of the things that happen at a move a class has come to, counted from 0. */
public record Beat(Node node, int index) {
  public static Beat of(Presentation slides) {
    return new Beat(slides.walk().node(), slides.walk().beat());
  }
}
