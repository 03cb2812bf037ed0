package org.whyboard.host.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComboBox;

/** An item of a combo box: a value under a label. */
public record ComboItem<T>(T value, String label) {
  /** Returns a named combo box that reports each new choice. */
  public static <T> JComboBox<ComboItem<T>> box(
      String name, List<T> values, Function<T, String> label, T chosen, Consumer<T> changed) {
    JComboBox<ComboItem<T>> box = new JComboBox<>();
    box.setName(name);
    for (T value : values) {
      box.addItem(new ComboItem<>(value, label.apply(value)));
    }
    box.setSelectedIndex(Math.max(0, values.indexOf(chosen)));
    box.addActionListener(event -> changed.accept(values.get(box.getSelectedIndex())));
    return box;
  }

  @Override
  public String toString() {
    return PlainLabel.literal(label);
  }
}
