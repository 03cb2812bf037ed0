package org.whyboard.host.ui.board;

import java.awt.Rectangle;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleSelection;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Platform;

/**
 * Something painted, which tells screen readers its items and its news. Swing has no live regions.
 * Most readers speak a new description of what has the focus, but a Mac passes none on. It does
 * pass on a list's selection, so there this is a list, and the news is its last item.
 */
public abstract class SpokenView extends JComponent implements Accessible {
  private final Platform platform;
  private String news = "";
  private int selected = -1;

  protected SpokenView(Platform platform) {
    this.platform = platform;
  }

  protected abstract String spokenName();

  protected int itemCount() {
    return 0;
  }

  protected PaintedItem item(int index) {
    throw new IndexOutOfBoundsException(index);
  }

  /** Says what has just happened. */
  public final void announce(String words) {
    getAccessibleContext().setAccessibleDescription(words);
    if (platform.isMac() && !words.equals(news)) {
      news = words;
      select(words.isEmpty() ? -1 : itemCount());
    }
  }

  /** Says which item the keyboard has moved to. */
  final void select(int index) {
    selected = index;
    AccessibleContext context = getAccessibleContext();
    Accessible item = context.getAccessibleChild(index);
    if (item != null) {
      context.firePropertyChange(
          AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY,
          null,
          item.getAccessibleContext());
      if (platform.isMac()) {
        context.firePropertyChange(AccessibleContext.ACCESSIBLE_SELECTION_PROPERTY, false, true);
      }
    }
  }

  @Override
  public final AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new Context();
      accessibleContext.setAccessibleName(spokenName());
    }
    return accessibleContext;
  }

  private final class Context extends AccessibleJComponent implements AccessibleSelection {
    @Override
    public AccessibleRole getAccessibleRole() {
      return platform.isMac() ? AccessibleRole.LIST : AccessibleRole.CANVAS;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return itemCount() + (news.isEmpty() ? 0 : 1);
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
      if (index < 0 || index >= getAccessibleChildrenCount()) {
        return null;
      } else if (index < itemCount()) {
        return item(index);
      }
      Rectangle all = new Rectangle(SpokenView.this.getSize());
      return new PaintedItem(SpokenView.this, index, news, all, index == selected, () -> {});
    }

    @Override
    public @Nullable AccessibleSelection getAccessibleSelection() {
      return platform.isMac() ? this : null;
    }

    @Override
    public @Nullable Accessible getAccessibleSelection(int number) {
      return number == 0 ? getAccessibleChild(selected) : null;
    }

    @Override
    public int getAccessibleSelectionCount() {
      return isAccessibleChildSelected(selected) ? 1 : 0;
    }

    @Override
    public boolean isAccessibleChildSelected(int index) {
      return index == selected && index >= 0 && index < getAccessibleChildrenCount();
    }

    @Override
    public void addAccessibleSelection(int index) {
      selected = index;
    }

    @Override
    public void removeAccessibleSelection(int index) {
      selected = index == selected ? -1 : selected;
    }

    @Override
    public void clearAccessibleSelection() {
      selected = -1;
    }

    @Override
    public void selectAllAccessibleSelection() {
      // Only one item is ever selected.
    }
  }
}
