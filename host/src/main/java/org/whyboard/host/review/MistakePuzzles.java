package org.whyboard.host.review;

import static org.whyboard.host.text.Messages.REVIEW;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.LineText;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** "Learn from your mistakes": a lesson with a puzzle for each mistake of a review. */
public final class MistakePuzzles {
  /** With no more moves than this to choose from, naming a wrong one nearly tells a right one. */
  private static final int FEW_MOVES = 3;

  /** As much of the reply is kept as shows what it is for. */
  private static final int REPLY_ROUNDS = 2;

  private final Verdict mistake;
  private final Node played;
  private final GameRecord chapter;
  private final Text mover;

  private MistakePuzzles(Verdict mistake, Node played, GameRecord chapter) {
    this.mistake = mistake;
    this.played = played;
    this.chapter = chapter;
    mover = chapter.referee().name(mistake.seat());
  }

  /** Returns the seats that made a mistake, in turn order. It runs no rules. */
  public static List<Seat> seats(Review review) {
    return mistakes(review)
        .map(Verdict::seat)
        .distinct()
        .sorted(Comparator.comparingInt(Seat::index))
        .toList();
  }

  /**
   * Returns the chapters, in the order of play and in the current language. It searches.
   *
   * @param seat whose mistakes, or null for everybody's
   */
  public static List<GameRecord> of(Review review, @Nullable Seat seat, Job job) {
    List<Verdict> mistakes =
        mistakes(review).filter(each -> seat == null || each.seat() == seat).toList();
    List<GameRecord> chapters = new ArrayList<>();
    for (int i = 0; i < mistakes.size(); i++) {
      job.report(i, mistakes.size());
      Verdict mistake = mistakes.get(i);
      Node played = review.nodeOf(mistake);
      setUp(played)
          .map(chapter -> new MistakePuzzles(mistake, played, chapter).write(job))
          .ifPresent(chapters::add);
    }
    return List.copyOf(chapters);
  }

  private static Stream<Verdict> mistakes(Review review) {
    return review.verdicts().stream().filter(Verdict::isMistake);
  }

  /** A plugin may refuse as a set-up a position that its own moves lead to. */
  private static Optional<GameRecord> setUp(Node played) {
    try {
      return Optional.of(GameRecord.before(played))
          .filter(chapter -> chapter.start().outcome() == null);
    } catch (InputException refused) {
      return Optional.empty();
    }
  }

  private GameRecord write(Job job) {
    MistakeGoal found = MistakeGoal.of(mistake, chapter.start(), job);
    tag(found.goal());
    Node root = chapter.root();
    root.setComment(scene(found.goal()));
    RecordedAlliances.set(root, RecordedAlliances.at(played.parent()));
    LessonCommand.HINT.set(root, hints(found.goal()));
    play(root, found.solution());
    List<Statement> faults = mistake.faults();
    if (found.solution().get(0).equals(mistake.goodMoves().get(0))) {
      List<Statement> merits = new ArrayList<>(mistake.statements());
      merits.removeAll(faults);
      chapter.at(1).setComment(words("puzzle.headline", merits));
    }
    Node tried = root.play(mistake.move());
    tried.setSign(mistake.mark());
    tried.setComment(REVIEW.say("puzzle.as-in-game") + "\n\n" + words("note.headline", faults));
    int plies = REPLY_ROUNDS * chapter.referee().board().seats().size() - 1;
    play(tried, mistake.reply().moves().stream().limit(plies).toList());
    return chapter;
  }

  private String words(String key, List<Statement> statements) {
    Text headline = REVIEW.text(key, mistake.headline(), mistake.move());
    return new ComputerNote().headed(headline, mistake, statements).words();
  }

  private void tag(Goal goal) {
    chapter.setTag(Lesson.TAG, REVIEW.say("puzzles"));
    chapter.setTag(Tags.EVENT, REVIEW.say("puzzle.title", played.number(), mover));
    for (String name : List.of(Tags.player(mistake.seat()), Tags.DATE)) {
      chapter.setTag(name, played.record().tag(name));
    }
    chapter.setTag(Chapter.GOAL, goal.toString());
  }

  private String scene(Goal goal) {
    State start = chapter.start();
    String scene =
        start.moveCount() > FEW_MOVES
            ? REVIEW.say("puzzle.played", mover, mistake.move())
            : REVIEW.say("puzzle.unnamed", mover);
    // A set-up starts the count afresh, though the limit may be why the move was wrong.
    int left = start.referee().moveLimit() - mistake.before().ply();
    boolean closing = left > 0 && left <= Math.max(mistake.plies(), mistake.line().plies());
    return closing && goal.kind() == Goal.Kind.GOOD_MOVE
        ? scene + " " + REVIEW.say("puzzle.left", left)
        : scene;
  }

  /** The puzzle adds its own after these: where to look, and then the move. */
  private List<String> hints(Goal goal) {
    if (goal.kind() == Goal.Kind.WIN) {
      return List.of(
          REVIEW.say(goal.moves() == 1 ? "puzzle.hint.win-now" : "puzzle.hint.win", mover));
    }
    Optional<Text> cause =
        mistake.statements().stream()
            .filter(statement -> statement.kind() == Statement.Kind.CAUSE)
            .map(Statement::text)
            .findFirst();
    boolean allowed = cause.isPresent() || mistake.kind() == Verdict.Kind.ALLOWS_WIN;
    List<String> hints = new ArrayList<>();
    hints.add(REVIEW.say(allowed ? "puzzle.hint.think" : "puzzle.hint.compare"));
    cause.ifPresent(text -> hints.add(REVIEW.say("puzzle.hint.cause", mistake.move(), text)));
    if (mistake.kind() == Verdict.Kind.ALLOWS_WIN && mistake.reply().plies() > 0) {
      hints.add(REVIEW.say("puzzle.hint.reply", mistake.move(), LineText.of(mistake.reply())));
    }
    return hints;
  }

  /** Without the game's history a line may end sooner, though never otherwise. */
  private static void play(Node from, List<Move> moves) {
    Node node = from;
    for (Move move : moves) {
      if (node.replay().outcome() == null) {
        node = node.play(move);
      }
    }
  }
}
