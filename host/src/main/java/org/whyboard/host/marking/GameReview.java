package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.review.Review;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** What came of reviewing one marked game, in words for its row. */
public sealed interface GameReview {
  String turningPoint();

  String mistakes();

  String detail();

  /** The game's file had changed or gone, or its plugin failed. */
  record Failed(Text cause) implements GameReview {
    @Override
    public String turningPoint() {
      return MARKING.say("review.failed");
    }

    @Override
    public String mistakes() {
      return "";
    }

    @Override
    public String detail() {
      return MARKING.say("review.failed.detail", cause);
    }
  }

  /** A whole review of the moves that were read. */
  record Done(Review review) implements GameReview {
    @Override
    public String turningPoint() {
      Verdict turn = review.turningPoint();
      return turn == null
          ? MARKING.say("review.none")
          : MARKING.say("review.move", move(turn), basis(turn));
    }

    @Override
    public String mistakes() {
      long proved = count(true);
      long estimated = count(false);
      if (estimated == 0) {
        return MARKING.say(proved == 0 ? "review.none" : "review.mistakes.proved", proved);
      }
      return proved == 0
          ? MARKING.say("review.mistakes.estimated", estimated)
          : MARKING.say("review.mistakes.both", proved, estimated);
    }

    @Override
    public String detail() {
      List<Text> sentences = new ArrayList<>(review.summary());
      List<Text> moves =
          review.verdicts().stream()
              .filter(Verdict::isMistake)
              .map(each -> MARKING.text("review.list.move", move(each), player(each), basis(each)))
              .toList();
      if (!moves.isEmpty()) {
        sentences.add(MARKING.text("review.list", moves));
      }
      return Language.join(" ", sentences);
    }

    long count(boolean proved) {
      return review.verdicts().stream().filter(v -> v.isMistake() && v.proved() == proved).count();
    }

    String move(Verdict verdict) {
      return review.nodeOf(verdict).numberText() + " " + verdict.move() + verdict.mark();
    }

    /** Returns the pupil's name, or failing that the seat's. */
    String player(Verdict verdict) {
      GameRecord record = review.nodeOf(verdict).record();
      String name = ShownTags.player(record.tags(), verdict.seat());
      return name.isEmpty() ? Language.say(record.referee().name(verdict.seat())) : name;
    }

    static String basis(Verdict verdict) {
      return MARKING.say(verdict.proved() ? "review.proved" : "review.estimated");
    }
  }
}
