package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Scheduler;

/** An annotated game to step through. Moves that a pupil tries last until they return. */
final class GameTab extends StudyTab {
  private final Map<GameRecord, ListedMoves> lists = new HashMap<>();
  private final Map<GameRecord, String> facts = new HashMap<>();
  private final Set<Node> authors = new HashSet<>();

  /** The last of the author's moves that was shown. */
  private Node home;

  GameTab(List<GameRecord> originals, String title, StudyPlace place, Scheduler scheduler) {
    super(originals, scheduler);
    for (GameRecord record : records) {
      lists.put(record, new ListedMoves(record));
      facts.put(record, RecordWords.facts(record));
      authors.addAll(record.nodes());
    }
    home = place.in(records);
    session.listen(this::follow);
    session.open(Document.named(title, records), home);
  }

  private void follow(Snapshot now) {
    if (now.cause().replacesBoard() && authors.contains(now.node())) {
      // A try at the end of a game would otherwise pass for its next move.
      List.copyOf(home.children()).stream()
          .filter(child -> !authors.contains(child))
          .forEach(Node::delete);
      home = now.node();
    }
  }

  @Override
  String view() {
    return "game";
  }

  private ListedMoves moves() {
    return Objects.requireNonNull(lists.get(home.record()));
  }

  private boolean isTrying() {
    return !authors.contains(session.now().node());
  }

  @Override
  void act(String verb, String argument) {
    switch (verb) {
      case "return" -> session.navigator().goTo(isTrying() ? home : home.mainLineAncestor());
      case "chapter" -> session.presenter().openChapter(number(argument));
      default -> moves().act(session.navigator(), verb, argument);
    }
  }

  @Override
  void describe(Snapshot now, JsonBuilder screen, Pictures pictures) {
    List<String> comment = RecordWords.remarks(now.node());
    boolean introduced = now.node().parent() == null && !comment.isEmpty() && !now.isHandling();
    String details = Headline.of(now).sayDetails();
    screen
        .part("status", status(now, details.isEmpty() && isTrying() ? PAGE.say("trying") : details))
        .text("heading", new Chapter(now.record()).title())
        .text("progress", facts.get(now.record()))
        .parts("why", introduced ? List.of() : List.of(Why.of(now)))
        .texts("comment", comment)
        .parts("buttons", buttons(now));
  }

  @Override
  void list(Snapshot now, JsonBuilder screen) {
    screen.parts("moves", moves().describe(now)).parts("chapters", chapters(chapter -> false));
  }

  private List<JsonBuilder> buttons(Snapshot now) {
    List<JsonBuilder> buttons = new ArrayList<>();
    for (String back : List.of("first", "back-move", "back")) {
      buttons.add(button(back, now.hasPreviousMove()));
    }
    buttons.add(button("forward", "forward-step", now.hasNextStep(), !isTrying()));
    buttons.add(button("forward-move", now.hasNextStep()));
    buttons.add(button("last", now.hasNextStep()));
    if (isTrying() || !home.isMainLine()) {
      buttons.add(button("return", "return.game", true, isTrying()));
    }
    buttons.add(button("turn", true));
    return buttons;
  }

  @Override
  StudyPlace place() {
    return StudyPlace.of(records, home, false);
  }
}
