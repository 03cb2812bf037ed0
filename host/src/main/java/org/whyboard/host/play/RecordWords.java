package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Results;
import org.whyboard.host.record.Tags;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;

/** What stands beside a record's board, on paper and on the pupils' page. */
public final class RecordWords {
  private RecordWords() {}

  /** Returns the game's name, and its options if it has any. */
  public static List<String> rules(Referee referee) {
    String game = Language.say(referee.name());
    String options = referee.settings().toString();
    return options.isEmpty() ? List.of(game) : List.of(game, PLAY.say("options", options));
  }

  /** Returns the game, its options, the players, the date and the result, where they are known. */
  public static String facts(GameRecord record) {
    Referee referee = record.referee();
    List<String> facts = new ArrayList<>(rules(referee));
    for (Seat seat : referee.board().seats()) {
      known(record, Tags.player(seat))
          .ifPresent(name -> facts.add(PLAY.say("player", referee.name(seat), name)));
    }
    for (String tag : List.of("Site", Tags.DATE, "Annotator")) {
      known(record, tag).ifPresent(facts::add);
    }
    String result = record.result();
    if (!result.equals(Results.OPEN)) {
      facts.add(PLAY.say("result", result));
    }
    return String.join("  ·  ", facts);
  }

  /** Records write an unknown value as question marks. */
  private static Optional<String> known(GameRecord record, String tag) {
    return Optional.ofNullable(record.tag(tag)).filter(value -> !value.matches("[?.\\s-]*"));
  }

  /** Returns a line for each thing that the game counts, such as "Discs: Black 4, White 1". */
  public static List<String> scores(Referee referee, List<Score> scores) {
    List<String> lines = new ArrayList<>();
    for (Score score : scores) {
      StringJoiner counts = new StringJoiner(", ");
      for (Seat seat : referee.board().seats()) {
        counts.add(PLAY.say("score.seat", referee.name(seat), score.of(seat)));
      }
      lines.add(PLAY.say("score", score.name(), counts.toString()));
    }
    return lines;
  }

  /** Returns what people wrote at a node for everyone to read. Teachers' notes are not among it. */
  public static List<String> remarks(Node node) {
    List<String> remarks = new ArrayList<>(List.of(ClassText.introduction(node)));
    MarkText.explained(node).forEach(mark -> remarks.add(Language.say(mark)));
    remarks.add(ClassText.comment(node));
    ClassText.of(LessonCommand.DISCUSS.at(node))
        .forEach(topic -> remarks.add(PLAY.say("discuss", topic)));
    ClassText.unplayed(node).forEach(line -> remarks.add(PLAY.say("unreadable", line)));
    remarks.removeIf(String::isBlank);
    return remarks;
  }
}
