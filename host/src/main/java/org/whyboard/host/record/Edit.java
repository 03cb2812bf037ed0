package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What one {@link GameRecord#edit} changed. Undo edits in reverse order; nodes stay the same. */
public final class Edit {
  private record Change<T>(T before, T after, Consumer<T> setter) {
    void apply(boolean forward) {
      setter.accept(forward ? after : before);
    }
  }

  private final List<Change<?>> changes = new ArrayList<>();

  Edit() {}

  /** Takes in a change that has been made outside the records, such as to a list of them. */
  public <T> void add(T before, T after, Consumer<T> setter) {
    changes.add(new Change<>(before, after, setter));
  }

  /** Returns whether nothing changed, so that there is nothing to undo. */
  public boolean isEmpty() {
    return changes.isEmpty();
  }

  public void undo() {
    for (int i = changes.size() - 1; i >= 0; i--) {
      changes.get(i).apply(false);
    }
  }

  public void redo() {
    changes.forEach(change -> change.apply(true));
  }
}
