package org.whyboard.host.ui.board;

import java.awt.Point;
import java.awt.Rectangle;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Lets a screen reader find, name and press something that is only painted, such as a cell. */
public final class PaintedItem extends JComponent implements Accessible {
  private final JComponent owner;
  private final int index;
  private final boolean current;
  private final Runnable press;

  public PaintedItem(
      JComponent owner, int index, String name, Rectangle bounds, boolean current, Runnable press) {
    this.owner = owner;
    this.index = index;
    this.current = current;
    this.press = press;
    setBounds(bounds);
    accessibleContext = new Context();
    accessibleContext.setAccessibleName(name);
    accessibleContext.setAccessibleParent((Accessible) owner);
  }

  /** As an active descendant, a Mac takes only a context, and Linux only an Accessible. */
  private final class Context extends AccessibleJComponent implements Accessible, AccessibleAction {
    @Override
    public AccessibleContext getAccessibleContext() {
      return this;
    }

    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.PUSH_BUTTON;
    }

    @Override
    public int getAccessibleIndexInParent() {
      return index;
    }

    @Override
    public AccessibleStateSet getAccessibleStateSet() {
      AccessibleStateSet states = super.getAccessibleStateSet();
      states.add(AccessibleState.TRANSIENT);
      if (owner.isShowing()) {
        states.add(AccessibleState.SHOWING);
      }
      if (current) {
        states.add(AccessibleState.SELECTED);
      }
      return states;
    }

    @Override
    public @Nullable Point getLocationOnScreen() {
      if (!owner.isShowing()) {
        return null;
      }
      Point place = owner.getLocationOnScreen();
      place.translate(getX(), getY());
      return place;
    }

    @Override
    public AccessibleAction getAccessibleAction() {
      return this;
    }

    @Override
    public int getAccessibleActionCount() {
      return 1;
    }

    @Override
    public String getAccessibleActionDescription(int action) {
      return AccessibleAction.CLICK;
    }

    @Override
    public boolean doAccessibleAction(int action) {
      press.run();
      return true;
    }
  }
}
