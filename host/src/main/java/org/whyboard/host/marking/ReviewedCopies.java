package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.ReviewNotes;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.FileNames;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Game;

/** Saves each marked file's reviewed games as a new file. It never replaces one. */
public final class ReviewedCopies {
  private static final int LONGEST_NAME = 60;

  private ReviewedCopies() {}

  /** Returns the files that it wrote into a folder, which it makes if need be. */
  public static List<Path> save(Marking marking, ClassReview reviews, Path folder, Job job) {
    Map<Path, List<Review>> byFile = new LinkedHashMap<>();
    for (MarkingRow row : marking.rows()) {
      Review review = reviews.reviewOf(row);
      if (review != null) {
        byFile.computeIfAbsent(row.source().file(), file -> new ArrayList<>()).add(review);
      }
    }
    List<Path> saved = new ArrayList<>();
    byFile.forEach(
        (original, its) -> {
          job.check();
          String text = RecordWriter.write(its.stream().map(ReviewedCopies::annotated).toList());
          Path copy = unusedName(folder, original);
          try {
            Files.createDirectories(folder);
            AtomicFile.write(copy, text.getBytes(StandardCharsets.UTF_8));
          } catch (IOException e) {
            throw FileErrors.writing(copy, e);
          }
          saved.add(copy);
          job.report(saved.size(), byFile.size());
        });
    return saved;
  }

  private static GameRecord annotated(Review review) {
    Game game = review.record().referee().game();
    return PluginExecutor.call(game, job -> ReviewNotes.copy(review));
  }

  private static Path unusedName(Path folder, Path original) {
    String whole = String.valueOf(original.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    int letters = Math.min(LONGEST_NAME, whole.codePointCount(0, whole.length()));
    String stem = whole.substring(0, whole.offsetByCodePoints(0, letters));
    for (int number = 1; ; number++) {
      String name = MARKING.say(number == 1 ? "copy.name" : "copy.name.numbered", stem, number);
      Path copy = FileNames.path(folder + File.separator + name + ".pdn");
      if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
        return copy;
      }
    }
  }
}
