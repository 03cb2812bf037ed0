package org.whyboard.host.ui.editor;

import static org.whyboard.host.text.Messages.UI_EDITOR;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Transfer;
import org.whyboard.host.lesson.MovedChapter;
import org.whyboard.host.play.Session;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.RulesChooser;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Problem;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Edits a copy of a position. It becomes a new game, a new chapter, or the open chapter's start.
 */
final class EditorDialog {
  /** What the rules make of a draft. */
  private record SetupCheck(List<Problem> problems, @Nullable Outcome outcome) {}

  private final EditorFeature editor;
  private final SetupModel draft;
  private final RulesChooser rules;
  private final Tools tools;
  private final BoardView board = new BoardView();
  private final PlainText verdict = new PlainText("");
  private final JPanel toMove = new JPanel(new MigLayout("insets 0", "[][grow, fill]"));
  private final Act undo =
      Act.of("editor.undo", UI_EDITOR.text("undo"), this::undo).icon(Glyph.UNDO);
  private final StandardDialog dialog;
  private final List<JButton> uses = new ArrayList<>();
  private @Nullable Background judging;
  private @Nullable Position judged;
  private List<Cell> faulty = List.of();

  EditorDialog(EditorFeature editor, List<InstalledGame> games, boolean onlyChapter) {
    this.editor = editor;
    Session session = editor.session();
    Referee referee = session.now().referee();
    GameRecord chapter = session.now().record();
    State from = onlyChapter ? chapter.start() : session.now().state();
    draft = new SetupModel(referee, from.position());
    rules = new RulesChooser("editor.game", games, referee, this::changeRules, this::complain);
    tools = new Tools(draft, rules::choose);
    dialog = new StandardDialog(editor.frame(), "editor", UI_EDITOR.text("title"), page());
    boolean writing = session.document().isOwnLesson();
    if (writing && !onlyChapter) {
      Consumer<GameRecord> add =
          record -> session.editor().addChapter(session.now().chapter() + 1, record);
      uses.add(dialog.button("start", UI_EDITOR.text("start"), this::start));
      uses.add(
          dialog.button(
              "add-chapter",
              UI_EDITOR.text("add-chapter"),
              () -> withRecord(add.andThen(added -> close()))));
    }
    uses.add(
        writing
            ? dialog.mainButton("change", UI_EDITOR.text("change"), () -> change(chapter))
            : dialog.mainButton("start", UI_EDITOR.text("start"), this::start));
    dialog.cancelButton();
    JComponent root = dialog.window().getRootPane();
    root.registerKeyboardAction(undo, Act.stroke("menu Z"), JComponent.WHEN_IN_FOCUSED_WINDOW);
    board.setName("editor.board");
    board.setListener(tools);
    draft.listen(this::refresh);
    refresh();
  }

  void show() {
    dialog.showModal();
  }

  private void close() {
    dialog.close();
  }

  private JComponent page() {
    Column pieces =
        new Column(new MigLayout("insets 12 0 0 0, wrap, gapy 10, hidemode 3", "[grow, fill]"));
    pieces.add(tools.component());
    pieces.add(Forms.hint(UI_EDITOR.say("help")));
    pieces.add(new PileList(draft).component());
    pieces.add(new ReserveFields(draft).component());
    pieces.add(toMove);
    Act clear = Act.of("editor.clear", UI_EDITOR.text("clear"), this::clear);
    Act usual = Act.of("editor.usual", UI_EDITOR.text("usual"), () -> startOver(draft.referee()));
    pieces.add(
        new FlowPanel(
            FlowPanel.Align.STRETCH, 6, Buttons.of(clear), Buttons.of(usual), Buttons.of(undo)));
    Column options = new Column(new MigLayout("insets 12 0 0 0, gap 12", "[][grow, fill]"));
    Forms.row(options, UI_EDITOR.say("game"), rules.gameBox());
    options.add(rules.optionsForm(), "span, growx");
    JTabbedPane tabs = new JTabbedPane();
    tabs.setName("editor.tabs");
    tabs.addTab(UI_EDITOR.say("tab.pieces"), pieces.scrolling());
    tabs.addTab(UI_EDITOR.say("tab.rules"), options.scrolling());
    tabs.addTab(
        UI_EDITOR.say("tab.saved"),
        new SavedPane(editor.games(), editor.dataFolder(), draft, this::load).component());
    verdict.setName("editor.verdict");
    JPanel page =
        new JPanel(
            new MigLayout(
                "insets 16 20 8 20, gap 20 8, fill", "[grow, fill][fill]", "[grow, fill][]"));
    page.add(board, "w 160:520:, h 160:520:");
    page.add(tabs, "w 300:380:, h 160:400:, wrap");
    page.add(verdict, "span, hmin 40");
    return page;
  }

  private void clear() {
    draft.edit(position -> Position.empty(position.board()).withToMove(position.toMove()));
  }

  private void undo() {
    draft.undo();
    rules.show(draft.referee());
  }

  private void load(GameRecord record) {
    if (record.referee().gameId().equals(draft.referee().gameId())) {
      draft.replace(record.referee(), record.start().position());
      rules.show(record.referee());
    } else {
      complain(UI_EDITOR.text("saved.other-game", record.referee().name()));
    }
  }

  private void changeRules(Referee referee) {
    if (Transfer.fits(draft.referee().board(), referee.board())) {
      draft.replace(referee, Transfer.position(draft.position(), referee.board()));
    } else {
      startOver(referee);
    }
  }

  private void startOver(Referee referee) {
    Background.run(
        referee.game(),
        job -> referee.start().position(),
        position -> draft.replace(referee, position),
        failure -> complain(Dialogs.describe(failure)));
  }

  private void refresh() {
    Position position = draft.position();
    Referee referee = draft.referee();
    undo.setEnabled(draft.canUndo());
    if (!position.equals(judged)) {
      judged = position;
      faulty = List.of();
      showSeatToMove(referee, position);
      if (judging != null) {
        judging.cancel();
      }
      judging =
          Background.run(
              referee.game(),
              job -> judge(referee, position),
              this::announce,
              failure -> complain(Dialogs.describe(failure)));
    }
    draw();
  }

  private void showSeatToMove(Referee referee, Position position) {
    boolean hadFocus = toMove.getComponentCount() > 1 && toMove.getComponent(1).hasFocus();
    toMove.removeAll();
    JComponent seats =
        ComboItem.box(
            "editor.to-move",
            referee.board().seats(),
            seat -> Language.say(referee.name(seat)),
            position.toMove(),
            seat -> draft.edit(edited -> edited.withToMove(seat)));
    Forms.row(toMove, UI_EDITOR.say("to-move"), seats);
    toMove.revalidate();
    if (hadFocus) {
      seats.requestFocusInWindow();
    }
  }

  private static SetupCheck judge(Referee referee, Position position) {
    List<Problem> problems = referee.problems(position);
    return new SetupCheck(problems, problems.isEmpty() ? referee.start(position).outcome() : null);
  }

  private void announce(SetupCheck found) {
    faulty = found.problems.stream().flatMap(problem -> problem.cells().stream()).toList();
    uses.forEach(button -> button.setEnabled(found.problems.isEmpty()));
    if (!found.problems.isEmpty()) {
      complain(
          Text.verbatim(
              found.problems.stream()
                  .limit(2)
                  .map(problem -> Language.say(problem.text()))
                  .collect(Collectors.joining("\n"))));
    } else if (found.outcome != null) {
      verdict
          .styled(TextStyle.BODY, Tone.WARNING)
          .setText(UI_EDITOR.say("over", found.outcome.text()));
    } else {
      verdict.styled(TextStyle.BODY, Tone.SUCCESS).setText(UI_EDITOR.say("possible"));
    }
    draw();
  }

  private void complain(Text cause) {
    verdict.styled(TextStyle.STRONG, Tone.DANGER).setText(Language.say(cause));
  }

  private void draw() {
    Scene scene = Scene.of(draft.position()).mark(Overlay.Mark.CULPRIT, faulty);
    Cell selected = draft.selected();
    if (selected != null) {
      scene =
          scene.mark(tools.inHand() == null ? Overlay.Mark.FOCUS : Overlay.Mark.SELECTED, selected);
    }
    board.show(scene, draft.referee());
  }

  /** The dialog stays open until the open game is safe, so that Cancel there loses no set-up. */
  private void start() {
    withRecord(
        record ->
            editor
                .documents()
                .afterSaving(
                    () -> {
                      dialog.close();
                      editor.session().open(record);
                    }));
  }

  private void change(GameRecord chapter) {
    Referee referee = draft.referee();
    Position position = draft.position();
    Background.run(
        referee.game(),
        job -> MovedChapter.of(chapter, referee, position, job),
        moved -> {
          if (moved.losses().isEmpty() || accepts(moved.losses())) {
            dialog.close();
            editor.session().editor().replaceChapter(chapter, moved.record());
          }
        },
        failure -> complain(Dialogs.describe(failure)));
  }

  private boolean accepts(List<Text> losses) {
    String said = Language.join("\n\n", losses);
    return Dialogs.confirm(
        dialog.window(),
        UI_EDITOR.text("change.title"),
        Text.verbatim(said + "\n\n" + UI_EDITOR.say("change.undo")),
        UI_EDITOR.text("change.anyway"));
  }

  private void withRecord(Consumer<GameRecord> use) {
    Referee referee = draft.referee();
    Position position = draft.position();
    Background.run(
        referee.game(),
        job -> GameRecord.of(referee, position),
        use,
        failure -> complain(Dialogs.describe(failure)));
  }
}
