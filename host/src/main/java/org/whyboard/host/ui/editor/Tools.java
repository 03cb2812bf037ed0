package org.whyboard.host.ui.editor;

import static org.whyboard.host.text.Messages.UI_EDITOR;

import java.awt.Component;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardListener;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Option;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** The buttons that choose what a click on the board does. */
final class Tools implements BoardListener {
  private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 4", "[0, grow, fill]"));
  private final SetupModel draft;
  private final Consumer<String> optionsChanged;
  private ButtonGroup group = new ButtonGroup();
  private Consumer<Cell> tool = this::pickOrDrop;
  private @Nullable Cell inHand;
  private String builtFor = "";

  Tools(SetupModel draft, Consumer<String> optionsChanged) {
    this.draft = draft;
    this.optionsChanged = optionsChanged;
    draft.listen(this::rebuildForGame);
    rebuildForGame();
  }

  JComponent component() {
    return panel;
  }

  /** Returns the pile that the Move tool has picked up and will put down on the next click. */
  @Nullable Cell inHand() {
    return inHand != null && inHand == draft.selected() ? inHand : null;
  }

  @Override
  public void chose(Cell cell) {
    if (cell.isPlayable()) {
      tool.accept(cell);
      draft.select(cell);
    }
  }

  @Override
  public boolean canDrag(Cell cell) {
    return !draft.position().isEmpty(cell);
  }

  @Override
  public void droppedOutside(Cell from) {
    draft.edit(position -> position.with(from, Pile.EMPTY));
  }

  @Override
  public void drew(Cell from, Cell to) {
    if (from == to) {
      draft.edit(position -> Edits.remove(position, from, 0));
    }
  }

  @Override
  public void dropped(Cell from, Cell to) {
    inHand = null;
    if (to.isPlayable()) {
      draft.edit(position -> Edits.move(position, from, to));
      draft.select(to);
    }
  }

  private void pickOrDrop(Cell cell) {
    Cell from = inHand();
    if (from == null) {
      inHand = draft.position().isEmpty(cell) ? null : cell;
    } else {
      dropped(from, cell);
    }
  }

  private void rebuildForGame() {
    Referee referee = draft.referee();
    if (builtFor.equals(referee.gameId())) {
      return;
    }
    builtFor = referee.gameId();
    panel.removeAll();
    group = new ButtonGroup();
    Figures figures = new Figures(referee.board(), null, ScreenPalette.palette());
    List<JToggleButton> pieces = pieceButtons(referee, figures);
    panel.add(row(pieces), "wrap");
    List<JToggleButton> others = new ArrayList<>();
    others.add(worded("move", this::pickOrDrop));
    if (referee.board().hasSpecialPieces()) {
      others.add(worded("crown", cell -> draft.edit(position -> Edits.crown(position, cell, 0))));
    }
    others.add(worded("remove", cell -> draft.edit(position -> Edits.remove(position, cell, 0))));
    for (Option option : referee.settings().options()) {
      for (Region region : referee.board().regions()) {
        if (option.kind() == Option.Kind.CELLS && region.id().equals(option.id())) {
          Text name = referee.name(region);
          others.add(
              pictured(region.id(), name, figures.region(region), cell -> toggle(option, cell)));
        }
      }
    }
    panel.add(row(others));
    // Such a game may start with nothing on the board to move.
    (referee.board().isPlacing() ? pieces : others).get(0).doClick(0);
    panel.revalidate();
    panel.repaint();
  }

  private List<JToggleButton> pieceButtons(Referee referee, Figures figures) {
    List<JToggleButton> buttons = new ArrayList<>();
    for (Seat seat : referee.board().seats()) {
      boolean special = referee.board().hasSpecialPieces();
      for (Piece piece : special ? List.of(seat.plain(), seat.special()) : List.of(seat.plain())) {
        buttons.add(
            pictured(
                piece.toString(),
                referee.name(piece),
                figures.piece(piece),
                cell -> place(piece, cell)));
      }
    }
    return buttons;
  }

  private static JPanel row(List<JToggleButton> buttons) {
    return new FlowPanel(FlowPanel.Align.LEFT, 4, buttons.toArray(Component[]::new));
  }

  /** Changing an option makes a new board, so the piece is looked up on the current one. */
  private void place(Piece like, Cell cell) {
    Seat seat = draft.referee().board().seat(like.seat().id());
    draft.edit(
        position -> Edits.place(position, cell, like.isSpecial() ? seat.special() : seat.plain()));
  }

  private void toggle(Option option, Cell cell) {
    Board board = draft.referee().board();
    List<Cell> cells = new ArrayList<>(board.region(option.id()).cells());
    if (!cells.remove(cell)) {
      cells.add(cell);
    }
    String names = String.join(",", cells.stream().map(Cell::name).toList());
    optionsChanged.accept(
        draft.referee().settings() + " " + option.id() + "=" + (names.isEmpty() ? "none" : names));
  }

  private JToggleButton worded(String id, Consumer<Cell> effect) {
    JToggleButton button = button(id, effect);
    button.setText(UI_EDITOR.say("tool." + id));
    button.setToolTipText(UI_EDITOR.say("tool." + id + ".help"));
    return button;
  }

  private JToggleButton pictured(String id, Text name, Figure figure, Consumer<Cell> effect) {
    JToggleButton button = button(id, effect);
    button.setIcon(FigureIcon.of(figure, 28));
    button.putClientProperty("JButton.buttonType", "toolBarButton");
    button.setMargin(new Insets(4, 4, 4, 4));
    button.setToolTipText(PlainLabel.literal(Language.say(name)));
    button.getAccessibleContext().setAccessibleName(Language.say(name));
    return button;
  }

  private JToggleButton button(String id, Consumer<Cell> effect) {
    JToggleButton button = new JToggleButton();
    button.setName("editor.tool." + id);
    button.addItemListener(
        event -> {
          if (button.isSelected()) {
            tool = effect;
            inHand = null;
          }
        });
    group.add(button);
    return button;
  }
}
