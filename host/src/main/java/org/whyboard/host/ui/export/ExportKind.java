package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.Locale;
import org.whyboard.rules.Text;

/** What the window can export, with the formats that each comes in. */
enum ExportKind {
  DIAGRAM,
  STEPS,
  GAME,
  REVIEW,
  PLAN,
  WORKSHEET,
  KEY,
  SCORESHEET,
  BOARD,
  WEB,
  RECORD;

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  Text label() {
    return UI_EXPORT.text(id());
  }

  boolean isPicture() {
    return this == DIAGRAM || this == STEPS;
  }

  boolean asksQuestions() {
    return this == WORKSHEET || this == KEY;
  }

  boolean holdsChapters() {
    return asksQuestions() || this == GAME || this == PLAN || this == WEB || this == RECORD;
  }

  boolean isPdf() {
    return !isPicture() && this != WEB && this != RECORD;
  }
}
