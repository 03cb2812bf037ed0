package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.swing.Action;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Editor;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Marks;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;

/** Everything that can be done in a game, in groups for menus and the list of shortcuts. */
public final class GameActions {
  private final Session session;
  private final GamePanel panel;
  private final Autoplay autoplay;
  private final Map<Act, Predicate<Snapshot>> conditions = new LinkedHashMap<>();
  private final List<Action> stepping;
  private final List<Action> lines;
  private final List<Action> moving;
  private final List<Action> annotating;
  private final List<Action> marks = new ArrayList<>();
  private final List<Action> drawing = new ArrayList<>();
  private final List<Action> variations;
  private final List<Action> tools;
  private Shape.Colour pen = Shape.Colour.GREEN;
  private @Nullable Reason sought;
  private boolean available = true;

  GameActions(Session session, GamePanel panel) {
    this.session = session;
    this.panel = panel;
    autoplay = new Autoplay(session, this::refresh);
    stepping = makeStepping();
    lines = makeLines();
    moving =
        List.of(
            act("move.keyboard", () -> panel.board().view().startKeyboard(), now -> true)
                .key("menu B"),
            act("move.type", this::typeMove, now -> true).key("menu J"));
    annotating =
        List.of(
            act("edit.comment", panel::editComment, GameActions::isInRecord).key("menu K"),
            act("edit.tags", this::editTags, now -> true).key("menu D"));
    variations = makeVariations();
    makeMarksAndPens();
    tools =
        List.of(
            act("edit.undo", session.editor()::undo, now -> session.editor().undoName() != null)
                .icon(Glyph.UNDO)
                .key("menu Z"),
            act("edit.redo", session.editor()::redo, now -> session.editor().redoName() != null)
                .icon(Glyph.REDO)
                .key("menu Y"),
            act("view.turn", session::turnBoard, now -> true).icon(Glyph.TURN).key("menu T"));
  }

  private List<Action> makeStepping() {
    Predicate<Snapshot> onwards = Snapshot::hasNextStep;
    Predicate<Snapshot> back = Snapshot::hasPreviousMove;
    return List.of(
        act("go.start", session.navigator()::toStart, back).icon(Glyph.FIRST).key("HOME"),
        act("go.previous-move", session.navigator()::previousMove, back)
            .icon(Glyph.PREVIOUS_MOVE)
            .key("UP"),
        act("go.previous-step", session.navigator()::previousStep, back)
            .icon(Glyph.PREVIOUS)
            .key("LEFT"),
        act("go.play", autoplay::toggle, onwards.or(back)).icon(Glyph.PLAY).key("F9"),
        act("go.next-step", session.navigator()::nextStep, onwards).icon(Glyph.NEXT).key("RIGHT"),
        act("go.next-move", session.navigator()::nextMove, onwards)
            .icon(Glyph.NEXT_MOVE)
            .key("DOWN"),
        act("go.end", session.navigator()::toEnd, onwards).icon(Glyph.LAST).key("END"));
  }

  private List<Action> makeLines() {
    Predicate<Snapshot> away = now -> now.preview() != null || !now.node().isMainLine();

    return List.of(
        act("go.what-if", this::askWhatIf, now -> true).icon(Glyph.BRANCH).key("F12"),
        act("go.main-line", this::goBack, away.or(Snapshot::isHandling).or(Snapshot::awaitsReply))
            .key("ESCAPE"),
        act("go.alternative", session.navigator()::nextAlternative, GameActions::hasAlternative)
            .key("shift DOWN"),
        act("go.find", this::find, now -> true).icon(Glyph.SEARCH).key("menu F"),
        act("go.find-again", this::findAgain, now -> sought != null).key("F3"),
        act(
            "go.problems",
            () -> ProblemsDialog.show(panel, session),
            now -> !now.problems().isEmpty()));
  }

  private List<Action> makeVariations() {
    Editor editor = session.editor();
    Predicate<Snapshot> inVariation = now -> isInRecord(now) && !now.node().isMainLine();
    return List.of(
        act("edit.promote", editor::promote, inVariation).key("menu UP"),
        act("edit.main-line", editor::makeMainLine, inVariation).key("menu shift UP"),
        act("edit.keep", editor::keepPreview, now -> now.preview() != null),
        act("edit.delete", editor::deleteMove, GameActions::isOnMove).key("menu DELETE"),
        act("edit.delete-variation", editor::deleteVariation, inVariation));
  }

  private void makeMarksAndPens() {
    for (int number = 1; number <= Marks.SIGNS.size(); number++) {
      String sign = Marks.SIGNS.get(number - 1);
      Runnable toggle = () -> session.editor().toggleSign(sign);
      marks.add(
          act("mark." + number, toggle, GameActions::isOnMove)
              .key("menu " + number)
              .selected(false));
    }
    for (Shape.Colour colour : Shape.Colour.values()) {
      drawing.add(act(penId(colour), () -> takePen(colour), now -> true).selected(colour == pen));
    }
    Predicate<Snapshot> drawn = now -> !now.node().shapes().isEmpty() || !now.overlay().isEmpty();
    drawing.add(act("pen.clear", session.editor()::clearShapes, drawn));
  }

  private Act act(String id, Runnable effect, Predicate<Snapshot> condition) {
    Act act = Act.of(id, UI_GAME.text(id), effect);
    act.setEnabled(false);
    conditions.put(act, condition);
    return act;
  }

  /** Returns start, previous move and step, play, next step and move, and end. */
  public List<Action> stepping() {
    return stepping;
  }

  /** Returns the ways to the computer's reply, to other lines, to a rule and to a problem. */
  public List<Action> lines() {
    return lines;
  }

  /** Returns the ways to move without a mouse. */
  public List<Action> moving() {
    return moving;
  }

  /** Returns the comment and the game's details. */
  public List<Action> annotating() {
    return annotating;
  }

  /** Returns the switches for !, ? and their pairs. */
  public List<Action> marks() {
    return List.copyOf(marks);
  }

  /** Returns the switches for the four pens, and the rubber. */
  public List<Action> drawing() {
    return List.copyOf(drawing);
  }

  /** Returns promoting, keeping and deleting. */
  public List<Action> variations() {
    return variations;
  }

  /** Returns undo, redo and turning the board. Only a panel with its TOOLS binds their keys. */
  public List<Action> tools() {
    return tools;
  }

  /**
   * Returns the keys that work on the board, for the list of shortcuts. They do nothing themselves.
   */
  public List<Action> boardKeys() {
    return List.of(
        Act.of("keys.choose", UI_GAME.text("keys.choose"), () -> {}).key("ENTER"),
        Act.of("keys.draw", UI_GAME.text("keys.draw"), () -> {}).key("shift ENTER"),
        Act.of("keys.leave", UI_GAME.text("keys.leave"), () -> {}).key("ESCAPE"),
        Act.of("keys.play", UI_GAME.text("keys.play"), () -> {}).key("SPACE"));
  }

  /** Returns the action with an id, such as "go.next-step". */
  public Act get(String id) {
    return conditions.keySet().stream()
        .filter(act -> act.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  /** Disables every action, as while something else covers the game, or restores them. */
  public void setAvailable(boolean nowAvailable) {
    available = nowAvailable;
    if (!available) {
      autoplay.stop();
    }
    refresh();
  }

  /** Plays through the record, beginning with a pause for its opening comment. */
  public void watch() {
    if (available && session.now().hasNextStep()) {
      autoplay.watch();
    }
  }

  List<Act> all() {
    return List.copyOf(conditions.keySet());
  }

  void pause() {
    autoplay.stop();
  }

  void update(Snapshot now) {
    sought = now.cause() == Cause.OPENED ? null : sought;
    autoplay.update(now);
    refresh();
  }

  private void refresh() {
    Snapshot now = session.snapshot();
    conditions.forEach((act, when) -> act.setEnabled(available && now != null && when.test(now)));
    for (int i = 0; i < marks.size(); i++) {
      boolean has = now != null && isOnMove(now) && now.node().sign().equals(Marks.SIGNS.get(i));
      marks.get(i).putValue(Action.SELECTED_KEY, has);
    }
    name("edit.undo", session.editor().undoName());
    name("edit.redo", session.editor().redoName());
    Act play = get("go.play");
    String label = UI_GAME.say(autoplay.isPlaying() ? "go.pause" : "go.play");
    if (!label.equals(play.getValue(Action.NAME))) {
      play.icon(autoplay.isPlaying() ? Glyph.PAUSE : Glyph.PLAY).putValue(Action.NAME, label);
    }
  }

  /** Says in the tooltip of Undo or Redo which edit it is about. */
  private void name(String id, @Nullable Text edit) {
    Text label = edit == null ? UI_GAME.text(id) : UI_GAME.text(id + ".named", edit);
    get(id).putValue(Action.SHORT_DESCRIPTION, Buttons.tip(Language.say(label), get(id)));
  }

  private static boolean isInRecord(Snapshot now) {
    return now.preview() == null;
  }

  private static boolean isOnMove(Snapshot now) {
    return isInRecord(now) && now.node().parent() != null;
  }

  private static boolean hasAlternative(Snapshot now) {
    Node parent = now.node().parent();
    return isInRecord(now) && parent != null && parent.children().size() > 1;
  }

  private static String penId(Shape.Colour colour) {
    return "pen." + colour.name().toLowerCase(Locale.ROOT);
  }

  private void takePen(Shape.Colour colour) {
    pen = colour;
    panel.board().setPen(colour);
    for (Shape.Colour each : Shape.Colour.values()) {
      get(penId(each)).selected(each == pen);
    }
  }

  private void askWhatIf() {
    autoplay.stop();
    session.whatIf().ask();
  }

  /** The key first puts back a piece in hand, as Escape does anywhere. */
  private void goBack() {
    if (session.now().isHandling()) {
      session.input().putBack();
    } else {
      session.navigator().toMainLine();
    }
  }

  private void typeMove() {
    TypeMoveDialog.show(panel, session, session.now().referee().board());
  }

  private void editTags() {
    GameRecord record = session.now().record();
    session.ask(
        job -> {
          Dialect dialect = record.referee().game().dialect();
          return dialect == null ? Set.<String>of() : Set.copyOf(dialect.tags().keySet());
        },
        naming -> new TagsDialog(session, record, naming).show(panel));
  }

  private void find() {
    Snapshot now = session.now();
    session.ask(
        job -> FindRuleDialog.count(now.node(), job),
        counts ->
            FindRuleDialog.show(
                panel,
                now.referee(),
                counts,
                rule -> {
                  sought = rule;
                  findAgain();
                }));
  }

  private void findAgain() {
    session.navigator().find(Objects.requireNonNull(sought));
  }
}
