package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.whyboard.host.text.LongText;

/** Cuts an author's comment into sentences, and joins short ones for a slide. */
public final class Sentences {
  /** A longer sentence would be too small to read from the back, so it takes several slides. */
  static final int LONGEST = 400;

  private static final int GLANCE = 200;

  private static final Pattern PARAGRAPH = Pattern.compile("\\n\\h*+\\n");

  /** French closes a quotation with a space and », and German with “ or «. */
  private static final Pattern BREAK =
      Pattern.compile("(?<=[.!?…](?:[\"'“”‘’«»)]|\\h»)?)(?<!\\.\\.\\.) (?!\\)|»(?!\\p{L}))");

  /** An initial, the end of "z. B." or "e.g.", a usual abbreviation, or a German ordinal. */
  private static final Pattern UNFINISHED =
      Pattern.compile(
          "(?U)(?:\\b\\p{Lu}|\\b\\p{L}\\.\\s?\\p{L}"
              + "|\\b(?:Mrs?|Dr|vs|bzw|ca|Nr|vgl|evtl|ggf|ex|cf|env)"
              + "|\\b(?i:de[rmns]|die|das|[ai]m|vom|beim|zu[mr]|jede[rmns]?|ab) [0-9]{1,3})\\.$");

  private static final Pattern LETTER = Pattern.compile("(?U)\\b\\p{L}\\.$");
  private static final Pattern AFTER_LETTER = Pattern.compile("\\p{L}\\.|[0-9]");

  private static final Pattern MOVE_NUMBER = Pattern.compile("(?U)(^|.*[\\s(])[0-9]{1,4}\\.");
  private static final Pattern MOVE = Pattern.compile("[a-z]?[0-9]+[-x][a-z]?[0-9].*");
  private static final Pattern CONTINUES = Pattern.compile("\\p{Ll}(?![0-9]).*");

  private Sentences() {}

  /** Returns the parts of a comment between blank lines, each on one line. */
  public static List<String> paragraphs(String comment) {
    return PARAGRAPH
        .splitAsStream(comment)
        .map(TypedText::oneLine)
        .filter(part -> !part.isEmpty())
        .toList();
  }

  /** Returns the sentences in order. None runs on from one paragraph into the next. */
  public static List<String> of(String comment) {
    return paragraphs(comment).stream()
        .flatMap(paragraph -> sentences(paragraph).stream())
        .flatMap(sentence -> LongText.pieces(sentence, LONGEST).stream())
        .map(String::strip)
        .toList();
  }

  /** Returns as many sentences at a time as a class takes in at a glance. */
  public static List<String> slides(String comment) {
    List<String> slides = new ArrayList<>();
    for (String paragraph : paragraphs(comment)) {
      String slide = "";
      for (String sentence : of(paragraph)) {
        if (!slide.isEmpty() && slide.length() + sentence.length() >= GLANCE) {
          slides.add(slide);
          slide = "";
        }
        slide = (slide + " " + sentence).strip();
      }
      slides.add(slide);
    }
    return slides;
  }

  private static List<String> sentences(String paragraph) {
    List<String> sentences = new ArrayList<>();
    for (String part : BREAK.split(paragraph, -1)) {
      int last = sentences.size() - 1;
      if (last >= 0 && belongsTo(sentences.get(last), part)) {
        sentences.set(last, sentences.get(last) + " " + part);
      } else {
        sentences.add(part);
      }
    }
    return sentences;
  }

  private static boolean belongsTo(String before, String part) {
    return before.length() < LONGEST
        && (CONTINUES.matcher(part).matches()
            || UNFINISHED.matcher(before).find()
            || (LETTER.matcher(before).find() && AFTER_LETTER.matcher(part).lookingAt())
            || (MOVE.matcher(part).matches() && MOVE_NUMBER.matcher(before).matches()));
  }
}
