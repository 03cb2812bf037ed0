package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** One game, lesson chapter or puzzle: its tags, where it starts, and its tree of moves. */
public final class GameRecord {
  private record Visit(Node node, State state) {}

  private record Claim(String result, String ending, Node end) {}

  private final State start;
  private final Node root;
  private final @Nullable PdnStyle style;
  private volatile int firstNumber;
  private volatile Map<String, String> tags;

  /** The state last asked for. It holds its ancestors, so nearby nodes cost a move or two. */
  private volatile Visit latest;

  private @Nullable Edit editing;
  private volatile String heading = "";

  /** The result as it was read, and the end of the main line that it spoke of. */
  private volatile @Nullable Claim claim;

  GameRecord(State start, Map<String, String> tags, @Nullable PdnStyle style, int firstNumber) {
    this.style = style;
    this.firstNumber = firstNumber;
    this.start = start;
    this.tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
    root = new Node(this, start);
    latest = new Visit(root, start);
  }

  /** Starts a record at the usual position, with the tags that name the game and its options. */
  public static GameRecord of(Referee referee) {
    return of(referee, referee.start().position());
  }

  /**
   * Starts a record at a set-up on the referee's board.
   *
   * @throws org.whyboard.rules.InputException if the position is impossible
   */
  public static GameRecord of(Referee referee, Position position) {
    Map<String, String> tags = namingTags(referee);
    Dialect dialect = referee.game().dialect();
    if (!position.equals(referee.start().position())) {
      tags.put(Tags.FEN, dialect == null ? position.toString() : dialect.writeSetup(position));
    }
    return new GameRecord(referee.start(position), tags, PdnStyle.of(referee.board(), dialect), 1);
  }

  /** Starts a record at the position before a move, whose number its first move has too. */
  public static GameRecord before(Node move) {
    Position position = Objects.requireNonNull(move.parent()).replay().position();
    GameRecord record = of(move.record().referee(), position);
    record.firstNumber = move.number();
    return record;
  }

  /** Returns a record with this one's tags and no moves, which starts somewhere else. */
  public GameRecord restarted(Referee referee, Position position) {
    GameRecord record = of(referee, position);
    Map<String, String> kept = new LinkedHashMap<>(tags);
    List<String> stale = new ArrayList<>(namingTags(referee()).keySet());
    stale.addAll(List.of(Tags.VARIANT, Tags.OPTIONS, Tags.FEN, "SetUp", Tags.RESULT));
    stale.removeIf(record.tags::containsKey);
    stale.forEach(name -> kept.remove(Tags.spelling(kept, name)));
    record.tags.forEach((name, value) -> kept.put(Tags.spelling(kept, name), value));
    record.tags = Collections.unmodifiableMap(kept);
    record.heading = heading;
    return record;
  }

  static Map<String, String> namingTags(Referee referee) {
    Dialect dialect = referee.game().dialect();
    Map<String, String> tags = new LinkedHashMap<>(dialect == null ? Map.of() : dialect.tags());
    if (tags.isEmpty()) {
      tags.put(Tags.VARIANT, referee.gameId());
    }
    if (!referee.settings().toString().isEmpty()) {
      tags.put(Tags.OPTIONS, referee.settings().toString());
    }
    return tags;
  }

  public Referee referee() {
    return start.referee();
  }

  /** Returns whether it is written as other programs write this game. */
  boolean isPdn() {
    return style != null;
  }

  /** Returns a move as it is saved. */
  String written(Node node) {
    Move move = Objects.requireNonNull(node.move());
    return style == null ? move.toString() : style.write(move, node.endsTell());
  }

  int firstNumber() {
    return firstNumber;
  }

  public State start() {
    return start;
  }

  /** Returns the node before the first move. */
  public Node root() {
    return root;
  }

  /** Returns the moves of the main line, without the root. */
  public List<Node> mainLine() {
    return root.end().path();
  }

  /** Returns the main line's node after so many moves, or its last. */
  public Node at(int ply) {
    Node node = root;
    for (Node next = node.next(); next != null && node.ply() < ply; next = next.next()) {
      node = next;
    }
    return node;
  }

  /** Returns the root and every move, each before its children and main lines first. */
  public List<Node> nodes() {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Node node = waiting.pop();
      nodes.add(node);
      List<Node> children = node.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        waiting.push(children.get(i));
      }
    }
    return nodes;
  }

  /** Returns the tags in their order, as they are now. */
  public Map<String, String> tags() {
    return tags;
  }

  public @Nullable String tag(String name) {
    return Tags.find(tags, name);
  }

  /** Sets a tag to any text at all, or with null removes it. */
  public void setTag(String name, @Nullable String value) {
    if (name.isEmpty() || !name.chars().allMatch(Notes.Command::isNameCharacter)) {
      throw RECORD.error("tag.name", name);
    }
    Map<String, String> changed = new LinkedHashMap<>(tags);
    changed.compute(Tags.spelling(tags, name), (key, old) -> value);
    change(tags, Collections.unmodifiableMap(changed), map -> tags = map);
  }

  /** Replaces all that stands above the moves, lines outside the tags too. It cannot be undone. */
  public void replaceHead(Map<String, String> others) {
    tags = Collections.unmodifiableMap(new LinkedHashMap<>(others));
    heading = "";
  }

  /**
   * Returns the result as it was read, until the main line ends elsewhere. After that it is what
   * the rules decide, unless the tag has been set. It runs no rules.
   */
  public String result() {
    String stated = tag(Tags.RESULT);
    Claim read = claim;
    if (read != null && read.result.equals(stated)) {
      return read.end.equals(root.end()) ? read.result : root.end().result();
    }
    return stated == null || Results.isOpen(stated) ? root.end().result() : stated;
  }

  /** Returns the result that ends the moves, which as it was read may differ from the tag. */
  String ending() {
    Claim read = claim;
    boolean asRead = read != null && read.result.equals(result()) && read.end.equals(root.end());
    String ending =
        read != null && asRead && !read.ending.isEmpty() ? read.ending : Results.tidy(result());
    // PDN 3.0 ends every game with a star, since 1-0 is too like a move.
    return isPdn() || ending.isEmpty() ? Results.OPEN : ending;
  }

  /** Notes that the text has been read to its end, which is a result or "". */
  void finishReading(String title, String ending) {
    heading = title;
    Node first = root.next();
    firstNumber = first == null ? firstNumber : first.number();
    String stated = Objects.requireNonNullElse(tag(Tags.RESULT), "");
    String result = Results.isOpen(stated) && !ending.isEmpty() ? ending : stated;
    result = result.isBlank() ? root.end().result() : result;
    // Other programs do not all read the 1:0 of Russian books.
    result =
        isPdn() && Results.tidy(result).contains(":")
            ? Results.tidy(result).replace(':', '-')
            : result;
    setTag(Tags.RESULT, result);
    claim = new Claim(result, ending, root.end());
  }

  /** Returns the title and percent lines that stood outside the record, for writing back. */
  String heading() {
    return heading;
  }

  /** Runs changes to tags and nodes as one undoable step. If they throw, none remains. */
  public Edit edit(Runnable changes) {
    return edit(List.of(this), changes);
  }

  /** Like {@link #edit(Runnable)}, for changes to any of several records. */
  public static Edit edit(List<GameRecord> records, Runnable changes) {
    Edit edit = new Edit();
    records.forEach(record -> record.editing = edit);
    try {
      changes.run();
    } catch (RuntimeException e) {
      edit.undo();
      throw e;
    } finally {
      records.forEach(record -> record.editing = null);
    }
    return edit;
  }

  <T> void change(T before, T after, Consumer<T> setter) {
    if (editing != null && !before.equals(after)) {
      editing.add(before, after, setter);
    }
    setter.accept(after);
  }

  /** Returns a copy that later edits leave alone, for another thread. It runs no rules. */
  public GameRecord copy() {
    GameRecord copy = new GameRecord(start, tags, style, firstNumber);
    copy.heading = heading;
    Deque<Node> waiting = new ArrayDeque<>(List.of(root, copy.root));
    while (!waiting.isEmpty()) {
      Node original = waiting.remove();
      Node twin = waiting.remove();
      twin.setNotes(original.notes());
      List<Node> children = new ArrayList<>();
      for (Node child : original.children()) {
        Node twinChild = new Node(twin, child);
        children.add(twinChild);
        waiting.add(child);
        waiting.add(twinChild);
      }
      twin.setChildren(List.copyOf(children));
    }
    Claim read = claim;
    if (read != null) {
      // A claim that spoke of another end matches no node of the copy.
      Node end = read.end.equals(root.end()) ? copy.root.end() : read.end;
      copy.claim = new Claim(read.result, read.ending, end);
    }
    return copy;
  }

  /** Returns the state from which a record goes on: the same, unless a house rule drew it. */
  public static State playable(State state) {
    Outcome outcome = state.outcome();
    return outcome != null && outcome.isHouseDraw() ? state.playOn() : state;
  }

  void remember(Node node, State state) {
    latest = new Visit(node, state);
  }

  /** A house-rule draw stands only where the record stops. */
  State stateOf(Node node) {
    Visit visit = latest;
    Node known = visit.node;
    State state = visit.state;
    Deque<Node> toPlay = new ArrayDeque<>();
    for (Node wanted = node; !wanted.equals(known); ) {
      if (known.ply() >= wanted.ply()) {
        known = Objects.requireNonNull(known.parent());
        state = Objects.requireNonNull(state.previous());
      } else {
        toPlay.push(wanted);
        wanted = Objects.requireNonNull(wanted.parent());
      }
    }
    if (toPlay.isEmpty()
        && node.next() == null
        && node.parent() != null
        && !node.equals(visit.node)) {
      // The moves after it are gone, so a draw that they lifted counts again.
      state = Objects.requireNonNull(state.previous());
      toPlay.push(node);
    }
    for (Node step : toPlay) {
      state = playable(state).play(Objects.requireNonNull(step.move()));
    }
    remember(node, state);
    return node.next() == null ? state : playable(state);
  }
}
