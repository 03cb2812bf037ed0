package org.whyboard.rules;

import java.util.HashMap;
import java.util.Map;

/** The values that a sentence may quote, read from the position so that they cannot be wrong. */
final class Facts {
  private final Position position;
  private final Map<String, Object> values = new HashMap<>();

  Facts(Position position, Seat seat) {
    this.position = position;
    values.put("seat", seat);
  }

  void put(String name, Object value) {
    values.put(name, value);
  }

  void putAll(Map<String, Object> named) {
    named.forEach(
        (name, value) -> {
          if (value instanceof Cell cell) {
            cell(name, cell);
          } else {
            put(name, value);
          }
        });
  }

  void piece(Pile pile) {
    if (!pile.isEmpty()) {
      values.put("piece", pile.top());
    }
  }

  void cell(String name, Cell cell) {
    Pile pile = position.pile(cell);
    values.put(name, cell);
    values.put(name + ".height", pile.height());
    if (!pile.isEmpty()) {
      values.put(name + ".piece", pile.top());
      values.put(name + ".owner", pile.owner());
    }
  }

  Text text(Texts texts, String key) {
    return new Text(texts, key, values);
  }
}
