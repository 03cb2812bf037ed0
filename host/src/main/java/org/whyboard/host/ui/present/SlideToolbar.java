package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Seat;

/** The strip under the slide: whose turn it is, and buttons for those who have no clicker. */
final class SlideToolbar extends JPanel {
  private static final Map<String, Glyph> GLYPHS =
      Map.ofEntries(
          Map.entry("why", Glyph.INFO),
          Map.entry("detail", Glyph.BOOK),
          Map.entry("stop", Glyph.CLOSE),
          Map.entry("what-if", Glyph.BRANCH),
          Map.entry("keep", Glyph.SAVE),
          Map.entry("return", Glyph.REDO),
          Map.entry("take-back", Glyph.UNDO),
          Map.entry("back", Glyph.PREVIOUS),
          Map.entry("next", Glyph.NEXT),
          Map.entry("computer", Glyph.COMPUTER),
          Map.entry("ask", Glyph.QUESTION),
          Map.entry("draw", Glyph.EDIT),
          Map.entry("play", Glyph.PRESENT),
          Map.entry("more", Glyph.SETTINGS),
          Map.entry("leave", Glyph.CLOSE));

  // The buttons that every slide has and those that only some have, as they lose their labels.
  private static final List<String> LASTING =
      List.of("more", "detail", "play", "draw", "computer", "leave", "ask", "back", "next");
  private static final List<String> PASSING =
      List.of("take-back", "keep", "what-if", "stop", "return", "why");
  private static final double LASTING_SHARE = 0.53;

  private final PresenterControls controls;
  private final PlainLabel turn = new PlainLabel("");
  private final Map<String, AbstractButton> buttons = new LinkedHashMap<>();
  private final Act more;
  private final Act detail;
  private @Nullable Snapshot shown;
  private List<Seat> seats = List.of();

  SlideToolbar(PresenterControls controls, SlideView.Place place) {
    super(new MigLayout("insets 0, gap 2 0, hidemode 3, filly, novisualpadding"));

    this.controls = controls;
    more = Act.of("present.more", UI_PRESENT.text("control.more"), this::showMenu).key("F1");
    detail = Act.of("present.detail", UI_PRESENT.text("detail"), this::showDetails).key("L");
    setOpaque(false);
    turn.setName("slide.turn");
    add(turn, "pushx, wmin 0");
    List.of(
            "why",
            "stop",
            "keep",
            "return",
            "what-if",
            "take-back",
            "back",
            "next",
            "computer",
            "ask",
            "draw")
        .forEach(id -> button(id, controls.get(id)));
    button("detail", detail);
    if (place == SlideView.Place.WINDOW) {
      button("play", controls.get("play"));
    }
    button("more", more);
    button("leave", controls.get("leave"));
    // The class may ask for it, so it must be seen from the room.
    requireNonNull(buttons.get("why")).putClientProperty(FlatClientProperties.BUTTON_TYPE, null);
    requireNonNull(buttons.get("why"))
        .putClientProperty(FlatClientProperties.STYLE, SlideButton.OUTLINED);
  }

  private void button(String id, Act act) {
    AbstractButton button = Buttons.flat(act, true);
    button.setText(UI_PRESENT.say("bar." + id));
    button.getInputMap().put(Act.stroke("ENTER"), act);
    button.getActionMap().put(act, act);
    buttons.put(id, button);
    add(button);
  }

  void bindMenuKeys(JComponent root) {
    root.registerKeyboardAction(more, Act.stroke("F1"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    root.registerKeyboardAction(detail, Act.stroke("L"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
  }

  /** The menu has every control with its key, so it is the list of shortcuts too. */
  private void showMenu() {
    JPopupMenu menu = new JPopupMenu();
    for (Action action : controls.keyed()) {
      String id = String.valueOf(action.getValue(Action.ACTION_COMMAND_KEY));
      if (controls.timer().isOn() || !id.startsWith("present.timer")) {
        JMenuItem item = menu.add(action);
        item.setName(id);
        // While the menu is open, Esc closes it and not the lesson.
        item.getInputMap(WHEN_IN_FOCUSED_WINDOW).put(Act.stroke("ESCAPE"), "none");
      }
    }
    menu.add(detail).setName(detail.id());
    popUp(menu);
  }

  private void showDetails() {
    JPopupMenu menu = new JPopupMenu();
    for (Act option : controls.detail().options()) {
      menu.add(new JCheckBoxMenuItem(option)).setName(option.id());
    }
    popUp(menu);
  }

  private void popUp(JPopupMenu menu) {
    controls.setBlank(false);
    Dimension size = menu.getPreferredSize();
    menu.show(this, getWidth() - size.width, -size.height);
  }

  void show(Snapshot now, Presentation presentation, SlideKind kind) {
    shown = now;
    boolean against = !now.computerSeats().isEmpty();
    // A lesson's strip stays plain. Its keys work all the same.
    boolean game = (against || !now.document().isLesson()) && !presentation.isTesting();
    controls.get("draw").selected(controls.isDrawing());
    controls.get("computer").selected(against);
    setShown("why", presentation.canExplain() && !now.awaitsReply());
    setShown("stop", now.awaitsReply());
    setShown("return", presentation.canReturn() && !now.awaitsReply());
    setShown("keep", presentation.canKeep() && !now.awaitsReply());
    setShown(
        "what-if", kind.hasBoard() && now.state().lastMove() != null && !presentation.isAsking());
    setShown("take-back", game);
    setShown("computer", game);
    seats = kind.hasBoard() ? Headline.of(now).seats() : List.of();
    turn.setText(kind.hasBoard() ? Language.say(Headline.of(now).title()) : "");
  }

  private void setShown(String id, boolean visible) {
    requireNonNull(buttons.get(id)).setVisible(visible);
  }

  /** Sizes the strip for a slide, dropping labels until it fits, and returns its height. */
  int fit(float unit, int width) {
    Font body = TextStyle.BODY.font();
    turn.setFont(TextStyle.STRONG.at(21 * unit));
    turn.setIconTextGap(Math.round(8 * unit));
    if (shown != null) {
      int size = Math.round(30 * unit);
      turn.setIcon(FigureIcon.seats(shown.referee().board(), shown.viewpoint(), seats, () -> size));
    }
    Font font = body.deriveFont(Math.max(body.getSize2D(), 14 * unit));
    buttons.forEach(
        (id, button) -> {
          button.setFont(
              id.equals("why") ? TextStyle.STRONG.at(Math.max(font.getSize2D(), 19 * unit)) : font);
          button.setIcon(
              requireNonNull(GLYPHS.get(id))
                  .icon(UIScale.unscale(font.getSize() * 6 / 5), Tone.TEXT));
          button.setText(UI_PRESENT.say("bar." + id));
        });
    // Next must stay under a finger, whichever buttons come and go on its left.
    dropLabels(LASTING, () -> widthOf(LASTING.stream().map(buttons::get)) > width * LASTING_SHARE);
    dropLabels(PASSING, () -> widthOf(Stream.of(getComponents())) > width);
    return Math.max(
        Math.round(40 * unit), requireNonNull(buttons.get("next")).getPreferredSize().height);
  }

  private void dropLabels(List<String> ids, BooleanSupplier crowded) {
    for (String id : ids) {
      if (buttons.containsKey(id) && crowded.getAsBoolean()) {
        buttons.get(id).setText("");
      }
    }
  }

  private static int widthOf(Stream<? extends @Nullable Component> parts) {
    return parts
        .mapToInt(
            part ->
                part != null && part.isVisible()
                    ? part.getPreferredSize().width + UIScale.scale(3)
                    : 0)
        .sum();
  }
}
