package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;

final class Lists {
  private Lists() {}

  static <T> List<T> plus(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return List.copyOf(longer);
  }
}
