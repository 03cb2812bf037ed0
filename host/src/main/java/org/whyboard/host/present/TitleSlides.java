package org.whyboard.host.present;

import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.record.Node;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** The slides that frame a lesson: its title, each chapter's opening, an activity and the recap. */
final class TitleSlides {
  /** A longer opening would be too small under a title, so it gets slides of its own. */
  private static final int LONGEST_OPENING = 340;

  private static final int LONGEST_INSTRUCTIONS = 900;

  private TitleSlides() {}

  /** Returns all that is said before a chapter's first move or task. */
  static List<Slide> opening(Lesson lesson, int index, State state) {
    Chapter chapter = lesson.chapters().get(index);
    Node root = chapter.record().root();
    List<Slide> slides = new ArrayList<>();
    boolean named = chapter.record().tag(Lesson.TAG) != null;
    if (index == 0 && named && (!chapter.isPuzzle() || !lesson.aims().isEmpty())) {
      slides.add(
          Slide.of(Voice.TITLE, Text.verbatim(lesson.title()), state)
              .noting(verbatim(lesson.aims())));
    }
    boolean repeats = !slides.isEmpty() && chapter.title().equals(lesson.title());
    boolean titled = !chapter.isPuzzle() && !repeats && (index > 0 || !chapter.title().isEmpty());
    String words = ClassText.comment(root);
    Slide title =
        Slide.of(named || index > 0 ? Voice.CHAPTER : Voice.GAME, chapter.name(index), state);
    if (chapter.isActivity() && words.length() <= LONGEST_INSTRUCTIONS) {
      slides.add(activity(chapter, title, words));
    } else if (titled && words.length() <= LONGEST_OPENING && MarkText.explained(root).isEmpty()) {
      slides.add(title.noting(verbatim(Sentences.paragraphs(words))).annotated(root.shapes()));
    } else {
      slides.addAll(titled ? List.of(title) : List.of());
      slides.addAll(chapter.goal() == null ? Commentary.remarks(root, state) : List.of());
      if (words.isBlank() && !root.shapes().isEmpty() && !chapter.isPuzzle()) {
        slides.add(Slide.turn(state).annotated(root.shapes()));
      }
      slides.addAll(chapter.isActivity() ? List.of(activity(chapter, title, "")) : List.of());
    }
    return slides;
  }

  private static Slide activity(Chapter chapter, Slide title, String instructions) {
    Slide slide =
        title
            .saying(Voice.ACTIVITY, title.sentence())
            .noting(verbatim(Sentences.of(instructions)))
            .annotated(chapter.record().root().shapes());
    return chapter.minutes() == 0 ? slide : slide.having(new Extra.Timer(chapter.minutes()));
  }

  /** Returns the slide after the last: what to remember, or else what the class can now do. */
  static Slide ending(Lesson lesson, State state) {
    List<String> recap = lesson.recap();
    if (recap.isEmpty() && lesson.aims().isEmpty()) {
      return Slide.of(Voice.END, PRESENT.text("end"), state);
    }
    return recap.isEmpty()
        ? Slide.of(Voice.RECAP, PRESENT.text("recap.aims"), state).noting(verbatim(lesson.aims()))
        : Slide.of(Voice.RECAP, PRESENT.text("recap"), state).noting(verbatim(recap));
  }

  private static List<Text> verbatim(List<String> lines) {
    return lines.stream().map(Text::verbatim).toList();
  }
}
