package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.Comparator;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.SwingUtilities;
import javax.swing.border.EmptyBorder;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * A page of the home screen: a title, a main column, and a narrow one that goes underneath if there
 * is no room beside it. The arrow keys move between its buttons.
 */
abstract class HomePage extends JPanel {
  private static final int SIDE_IN_EMS = 17;
  private static final int NARROWEST_WITH_SIDE_IN_EMS = 44;
  private static final int WIDEST_IN_EMS = 96;

  final JPanel main = column();
  final JPanel side = column();

  private final JPanel header = new JPanel(new MigLayout("insets 0 0 12 0, gap 16, fillx"));
  private final BorderLayout columns = new BorderLayout();
  private final JPanel body = new JPanel(columns);
  private final Column page = new Column(new BorderLayout());
  private final FocusAdapter scroller =
      new FocusAdapter() {
        @Override
        public void focusGained(FocusEvent event) {
          // Scrolling would take a button from under the pointer.
          if (event.getCause() != FocusEvent.Cause.MOUSE_EVENT
              && event.getCause() != FocusEvent.Cause.ACTIVATION) {
            SwingUtilities.invokeLater(() -> reveal(event.getComponent()));
          }
          event.getComponent().repaint();
        }

        @Override
        public void focusLost(FocusEvent event) {
          event.getComponent().repaint();
        }
      };

  /** Creates a page that Escape leaves by {@code back}. */
  HomePage(String name, String title, Runnable back) {
    super(new BorderLayout());
    setName(name);
    getAccessibleContext().setAccessibleName(title);
    header.add(new PlainText(title).styled(TextStyle.TITLE, Tone.TEXT), "growx, pushx");
    body.add(main);
    body.add(side, BorderLayout.EAST);
    page.add(header, BorderLayout.NORTH);
    page.add(body);
    page.setMinimumSize(new Dimension());
    add(page.scrolling());
    registerKeyboardAction(event -> back.run(), Act.stroke("ESCAPE"), WHEN_IN_FOCUSED_WINDOW);
    bind("ENTER", this::press);
    bind("LEFT", () -> moveFocus(-1, 0));
    bind("RIGHT", () -> moveFocus(1, 0));
    bind("UP", () -> moveFocus(0, -1));
    bind("DOWN", () -> moveFocus(0, 1));
  }

  /** Shows what is now known of the games and the recent work. */
  abstract void fill();

  /** Fills the page, and keeps the keyboard on a part that is made anew. */
  final void refresh() {
    Component before = focused();
    fill();
    for (Component stop : stops(this).toList()) {
      stop.removeFocusListener(scroller);
      stop.addFocusListener(scroller);
    }
    revalidate();
    repaint();
    if (before != null && !isAncestorOf(before)) {
      focus(String.valueOf(before.getName()));
    }
  }

  /** Gives the keyboard to the part with a name, or else to the first of the main column. */
  final void focus(String name) {
    Stream.of(stops(this).filter(stop -> name.equals(stop.getName())), stops(main), stops(this))
        .flatMap(stops -> stops)
        .findFirst()
        .ifPresent(Component::requestFocusInWindow);
  }

  final void addBackButton(String key, Runnable back) {
    Act act = Act.of("home.back", UI_APP.text(key), back).icon(Glyph.PREVIOUS);
    header.add(Buttons.of(act), "", 0);
  }

  static void addHeading(JPanel column, String words) {
    column.add(
        new PlainText(words).styled(TextStyle.HEADING, Tone.TEXT),
        column.getComponentCount() == 0 ? "" : "gaptop 12");
  }

  static JPanel column() {
    return Tile.clear(new MigLayout("insets 0, gap 0 6, wrap, hidemode 3", "[0, grow, fill]"));
  }

  @Override
  public void doLayout() {
    int em = TextStyle.em();
    int gap = UIScale.scale(20);
    int margin = Math.max(gap, (getWidth() - WIDEST_IN_EMS * em) / 2);
    Insets edges = new Insets(gap * 3 / 4, margin, gap, margin);
    if (!edges.equals(page.getInsets())) {
      page.setBorder(new EmptyBorder(edges));
    }
    boolean beside = getWidth() >= NARROWEST_WITH_SIDE_IN_EMS * em;
    side.setVisible(side.getComponentCount() > 0);
    ((MigLayout) side.getLayout())
        .setColumnConstraints(beside ? "[" + SIDE_IN_EMS * em + "px!, fill]" : "[0, grow, fill]");
    columns.setHgap(gap);
    columns.setVgap(gap);
    columns.removeLayoutComponent(side);
    columns.addLayoutComponent(side, beside ? BorderLayout.EAST : BorderLayout.SOUTH);
    side.invalidate();
    super.doLayout();
  }

  private void bind(String key, Runnable effect) {
    page.registerKeyboardAction(
        event -> effect.run(), Act.stroke(key), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
  }

  private @Nullable Component focused() {
    Window window = SwingUtilities.getWindowAncestor(this);
    Component owner = window == null ? null : window.getMostRecentFocusOwner();
    return owner != null && isAncestorOf(owner) ? owner : null;
  }

  private void press() {
    if (focused() instanceof AbstractButton button) {
      button.doClick(0);
    }
  }

  private void moveFocus(int across, int down) {
    Component from = focused();
    if (from != null) {
      Rectangle here = boundsOf(from);
      stops(this)
          .filter(stop -> distance(here, boundsOf(stop), across, down) >= 0)
          .min(Comparator.comparingInt(stop -> distance(here, boundsOf(stop), across, down)))
          .ifPresent(Component::requestFocusInWindow);
    }
  }

  /** Returns how far off something is in a direction, or -1. What lies in line counts as nearer. */
  private static int distance(Rectangle from, Rectangle to, int across, int down) {
    int right = to.x - from.x - from.width;
    int left = from.x - to.x - to.width;
    int below = to.y - from.y - from.height;
    int above = from.y - to.y - to.height;
    int ahead = across > 0 ? right : across < 0 ? left : down > 0 ? below : above;
    int aside = across == 0 ? Math.max(left, right) : Math.max(above, below);
    return ahead < 0 ? -1 : ahead + (aside < 0 ? 0 : Short.MAX_VALUE + aside);
  }

  private Rectangle boundsOf(Component part) {
    return SwingUtilities.convertRectangle(part, new Rectangle(part.getSize()), page);
  }

  /** Scrolls to a part, with the whole of its tile and the heading above it. */
  private void reveal(Component part) {
    Component tile = SwingUtilities.getAncestorOfClass(Tile.class, part);
    Rectangle around = boundsOf(tile == null ? part : tile);
    around.grow(0, UIScale.scale(64));
    page.scrollRectToVisible(around);
    page.scrollRectToVisible(boundsOf(part));
  }

  /** Returns what the keyboard can reach. */
  private static Stream<Component> stops(Component part) {
    if (!part.isVisible() || part instanceof JScrollBar) {
      return Stream.empty();
    } else if (part instanceof AbstractButton || part instanceof GuidePage.Task) {
      return Stream.of(part);
    }
    return Stream.of(((Container) part).getComponents()).flatMap(HomePage::stops);
  }
}
