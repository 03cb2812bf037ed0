package org.whyboard.host.present;

import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.record.Node;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** What an author says about a puzzle's moves, for a class that has just played them. */
final class SolutionNotes {
  private static final int LETTERS_PER_SLIDE = 420;

  private SolutionNotes() {}

  /**
   * Returns the move that ends a puzzle's solution, or null if there is none or if the class has to
   * go through the line again to be asked the questions on it.
   */
  static @Nullable Node end(Chapter chapter) {
    Node solving = LessonCheck.solving(chapter);
    boolean asks =
        solving != null
            && chapter.record().nodes().stream()
                .filter(node -> node.parent() != null && isCovered(node, solving))
                .anyMatch(node -> !node.equals(solving) && Commentary.asks(node));
    return asks ? null : solving;
  }

  private static boolean isCovered(Node node, Node solving) {
    return node.mainLineAncestor().ply() < solving.ply() || node.equals(solving);
  }

  /** Returns the comments on the solution and then on other tries, each after its move. */
  static List<Slide> slides(Node solving, State state) {
    Slide empty =
        Slide.of(Voice.COMMENT, PRESENT.text("solution.notes"), state)
            .showing(Commentary.behind(state, Commentary.shapesAfter(solving)));
    List<Slide> slides = new ArrayList<>();
    List<Text> points = new ArrayList<>();
    int letters = 0;
    for (Node node : solving.record().nodes()) {
      if (node.parent() == null || !isCovered(node, solving)) {
        continue;
      }
      String words = ClassText.introduction(node) + "\n\n" + ClassText.comment(node);
      boolean first = true;
      for (String part : Sentences.slides(words)) {
        if (letters + part.length() > LETTERS_PER_SLIDE && !points.isEmpty()) {
          slides.add(empty.noting(List.copyOf(points)));
          points.clear();
          letters = 0;
        }
        points.add(first ? labelled(node, part) : Text.verbatim(part));
        letters += part.length();
        first = false;
      }
    }
    slides.addAll(points.isEmpty() ? List.of() : List.of(empty.noting(points)));
    return slides;
  }

  private static Text labelled(Node node, String words) {
    Node start = node.variationStart();
    String moves =
        node.path().stream()
            .skip((start == null ? node : start).ply() - 1L)
            .map(one -> String.valueOf(one.move()))
            .collect(Collectors.joining(" "));
    String number = Objects.requireNonNullElse(start, node).numberText();
    return PRESENT.text(start == null ? "solution.move" : "solution.try", number, moves, words);
  }
}
