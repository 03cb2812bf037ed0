package org.whyboard.host.play;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.present.Beat;
import org.whyboard.host.record.GameRecord;

/**
 * Where a class stopped in a lesson. It knows its chapter by the position and the moves, never by
 * words, so that it holds in every language and after chapters have been moved.
 *
 * @param time when, in milliseconds since 1970
 * @param beat which of the slides at that move
 * @param setup a hash of the chapter's start
 * @param line a hash of its main line
 * @param lesson tells the lesson from all others
 */
record Bookmark(long time, int chapter, int ply, int beat, int setup, int line, String lesson) {
  private static final Pattern STORED =
      Pattern.compile(
          "([0-9]{1,15}) ([0-9]{1,5}) ([0-9]{1,5})(?:\\+([0-9]{1,5}))? ([0-9]{1,9}) ([0-9]{1,9}) (.+)");
  private static final int HASHES = 1_000_000_000;

  /** Marks a slide of a main line. In a puzzle that would give the solution away. */
  static Bookmark at(Beat beat, int chapter, String lesson, long time) {
    GameRecord record = beat.node().record();
    Beat kept = new Chapter(record).isPuzzle() ? new Beat(record.root(), 0) : beat;
    return new Bookmark(
        time, chapter, kept.node().ply(), kept.index(), setupOf(record), lineOf(record), lesson);
  }

  /** Reads what {@link #write} wrote, or returns null. */
  static @Nullable Bookmark read(String text) {
    Matcher parts = STORED.matcher(text);
    return parts.matches()
        ? new Bookmark(
            Long.parseLong(parts.group(1)),
            Integer.parseInt(parts.group(2)),
            Integer.parseInt(parts.group(3)),
            parts.group(4) == null ? 0 : Integer.parseInt(parts.group(4)),
            Integer.parseInt(parts.group(5)),
            Integer.parseInt(parts.group(6)),
            parts.group(7))
        : null;
  }

  String write() {
    return time + " " + chapter + " " + ply + "+" + beat + " " + setup + " " + line + " " + lesson;
  }

  private static int setupOf(GameRecord record) {
    Chapter chapter = new Chapter(record);
    String start = record.start().position() + " " + chapter.isPuzzle() + chapter.isActivity();
    return Math.floorMod(start.hashCode(), HASHES);
  }

  private static int lineOf(GameRecord record) {
    List<String> moves = record.mainLine().stream().map(at -> String.valueOf(at.move())).toList();
    return Math.floorMod(moves.hashCode(), HASHES);
  }

  /**
   * Finds the place in the lesson as it is now: the chapter's start if its moves have changed, and
   * null if the chapter has gone.
   */
  @Nullable Beat in(List<GameRecord> chapters) {
    List<GameRecord> alike =
        IntStream.range(0, chapters.size())
            .boxed()
            .sorted(Comparator.comparingInt(index -> Math.abs(index - chapter)))
            .map(chapters::get)
            .filter(record -> setupOf(record) == setup)
            .toList();
    for (GameRecord record : alike) {
      if (lineOf(record) == line) {
        return new Beat(record.at(ply), beat);
      }
    }
    // Many chapters start from the usual position, so that alone proves little.
    boolean stayed = chapter < chapters.size() && alike.contains(chapters.get(chapter));
    return stayed ? new Beat(chapters.get(chapter).root(), 0) : null;
  }
}
