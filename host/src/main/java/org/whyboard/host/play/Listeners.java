package org.whyboard.host.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Tells every listener all news in the same order, even if one of them causes more. */
final class Listeners<T> {
  private final List<Consumer<T>> listeners = new CopyOnWriteArrayList<>();
  private final Deque<T> news = new ArrayDeque<>();
  private boolean telling;

  Runnable add(Consumer<T> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  void tell(T item) {
    news.add(item);
    if (telling) {
      return;
    }
    telling = true;
    try {
      while (!news.isEmpty()) {
        T next = news.remove();
        listeners.forEach(listener -> listener.accept(next));
      }
    } finally {
      telling = false;
    }
  }
}
