package org.whyboard.host.export;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whyboard.host.page.PageDriver;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Node;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Stores annotated games: a stop for each move, and one for each of its steps. */
final class StoredGame extends StoredWalk {
  /** These lead to one place from anywhere on a line, and getting there replays the moves. */
  private static final Set<String> FAR = Set.of("first", "last", "return");

  private record Key(Node node, int step) {}

  /** Where those actions lead from each move. The moves of a line share one map. */
  private final Map<Node, Map<String, Integer>> farLinks = new HashMap<>();

  StoredGame(PageDriver page, StoredPool pool) {
    super(page, pool);
  }

  @Override
  int here() {
    Text refused = page.now().remark();
    if (refused != null) {
      throw new InputException(refused);
    }
    return number(new Key(page.now().node(), page.now().step()));
  }

  @Override
  List<Integer> chapter(int moves) {
    List<Integer> listed = new ArrayList<>();
    for (int move = 0; move < moves; move++) {
      page.act("move " + move);
      listed.add(here());
      store(move, page.now());
    }
    return listed;
  }

  private void store(int move, Snapshot whole) {
    Node node = whole.node();
    StoredTaps taps = StoredTaps.moving(whole.state());
    for (Node child : node.children()) {
      taps.add(
          whole.state(), requireNonNull(child.move()), number(new Key(child, Slide.WHOLE_MOVE)));
    }
    Map<String, Integer> far = farLinks(node);
    int rest = here();
    int percent = page.percent();
    for (int step = Slide.WHOLE_MOVE; step < whole.steps().size(); step++) {
      if (step != Slide.WHOLE_MOVE) {
        page.act("step " + step);
      }
      StoredStop stop = stops.get(here());
      JsonObject screen = page.screen();
      stop.chapter = whole.chapter();
      stop.percent = percent;
      stop.screen = pool.add(screen);
      stop.move = move;
      stop.taps = taps;
      for (int other = 0; other < whole.steps().size(); other++) {
        stop.links.put("step " + other, number(new Key(node, other)));
      }
      if (page.now().stepsDone() < whole.steps().size()) {
        // Touching the board finishes the move that is partly shown.
        stop.links.put("touch", rest);
      }
      for (JsonElement button : items(screen, "buttons")) {
        String action = action(button);
        if (!action.isEmpty()) {
          stop.links.put(
              action,
              FAR.contains(action) ? far.computeIfAbsent(action, this::peek) : peek(action));
        }
      }
    }
  }

  private Map<String, Integer> farLinks(Node node) {
    Node parent = node.parent();
    boolean runsOn = parent != null && node.equals(parent.next());
    Map<String, Integer> far = runsOn ? requireNonNull(farLinks.get(parent)) : new HashMap<>();
    farLinks.put(node, far);
    return far;
  }

  /** Returns the stop that an action leads to, and comes back. */
  private int peek(String action) {
    Runnable back = page.mark();
    page.act(action);
    int reached = here();
    back.run();
    return reached;
  }
}
