package org.whyboard.host.ui.export;

import java.util.Locale;
import org.whyboard.rules.Text;

/** What the window can export, with the formats that each comes in. */
enum Product {
  DIAGRAM,
  STEPS,
  GAME,
  WORKSHEET,
  KEY,
  BOARD,
  WEB,
  RECORD;

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  Text label() {
    return Messages.text(id());
  }

  boolean isPicture() {
    return this == DIAGRAM || this == STEPS;
  }

  boolean isPdf() {
    return !isPicture() && this != WEB && this != RECORD;
  }
}
