package org.whyboard.host.ui.records;

import static org.whyboard.host.marking.ShownTags.shown;
import static org.whyboard.host.marking.ShownTags.value;
import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.whyboard.host.homework.HandInFormat;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.Job;

/**
 * One game in the list of a file's games, made from its tags alone.
 *
 * @param words all that a search looks at, without case or accents
 */
record Listing(int index, String event, String details, String words) {
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

  /** Tags that say nothing to somebody who is looking for a game. */
  private static final Set<String> TECHNICAL =
      Set.of("fen", "setup", "options", "variant", "gametype", "plycount");

  private static final Set<String> HAND_IN = Set.of("handin", "records", "task");

  /** Tags that do not name a player. Seats are unknown until a game's plugin is asked. */
  private static final Set<String> CIRCUMSTANCES =
      Set.of("event", "site", "date", "round", "result", "annotator");

  static List<Listing> all(RecordFile file, Job progress) {
    List<Listing> listings = new ArrayList<>(file.size());
    for (int index = 0; index < file.size(); index++) {
      progress.check();
      listings.add(of(index, file.tags(index)));
      progress.report(index, file.size());
    }
    return listings;
  }

  static Listing of(int index, Map<String, String> tags) {
    boolean handedIn = HandInFormat.lessonOf(tags) != null;
    StringJoiner details = new StringJoiner(" · ");
    StringJoiner words = new StringJoiner(" ").add(String.valueOf(index + 1));
    tags.forEach(
        (tag, value) -> {
          String name = tag.toLowerCase(Locale.ROOT);
          boolean technical = TECHNICAL.contains(name) || (handedIn && HAND_IN.contains(name));
          if (!technical && !shown(value).isEmpty()) {
            words.add(shown(value));
            if (!CIRCUMSTANCES.contains(name) && !value.equalsIgnoreCase(name)) {
              details.add(shown(value));
            }
          }
        });
    for (String name : List.of(Tags.RESULT, Tags.DATE)) {
      String value = value(tags, name).replaceAll("[-./]\\?\\?", "");
      if (!value.isEmpty()) {
        details.add(value);
      }
    }
    return new Listing(index, value(tags, Tags.EVENT), details.toString(), plain(words.toString()));
  }

  /** Returns the games that have every word of a search. */
  static List<Listing> matching(List<Listing> listings, String search) {
    List<String> wanted = List.of(plain(search).strip().split("\\s+", -1));
    return listings.stream().filter(l -> wanted.stream().allMatch(l.words::contains)).toList();
  }

  private static String plain(String text) {
    String apart = Normalizer.normalize(text, Normalizer.Form.NFD);
    return ACCENTS.matcher(apart).replaceAll("").toLowerCase(Locale.ROOT).replace('’', '\'');
  }

  String title() {
    return event.isEmpty() ? UI_RECORDS.say("game.untitled", index + 1) : event;
  }

  @Override
  public String toString() {
    return title();
  }
}
