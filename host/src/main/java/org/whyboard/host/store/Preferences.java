package org.whyboard.host.store;

import static org.whyboard.host.text.Messages.STORE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Threads;
import org.whyboard.rules.Text;

/**
 * The user's settings, for any thread. A change takes effect at once and is saved in the
 * background; where it cannot be saved, it lasts until the program ends.
 */
public final class Preferences {
  private record Listener(String name, Runnable action) {}

  private final SettingsFile file;
  private final Map<String, String> values = new ConcurrentHashMap<>();
  private final Map<String, String> unsaved = new ConcurrentHashMap<>();
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private final Set<String> noticed = ConcurrentHashMap.newKeySet();
  private final List<Text> notices = new ArrayList<>();
  private final Executor saver = Threads.inOrder();
  private @Nullable Consumer<Text> noticeListener;

  private Preferences(SettingsFile file) {
    this.file = file;
  }

  /** Reads the settings. It never fails: see {@link #onNotice}. */
  public static Preferences open(DataFolder folder) {
    Preferences preferences = new Preferences(new SettingsFile(folder.settings()));
    preferences.load();
    return preferences;
  }

  private void load() {
    try {
      values.putAll(file.read());
    } catch (IOException e) {
      notice("", STORE.text("settings.unreadable", file.path()));
    } catch (IllegalArgumentException damaged) {
      try {
        file.setAside();
        notice("", STORE.text("settings.damaged", file.damagedCopy()));
      } catch (IOException e) {
        notice("", STORE.text("settings.unreadable", file.path()));
      }
    }
  }

  public <T> T get(Key<T> key) {
    String text = values.get(key.name);
    try {
      return text == null ? key.fallback : key.reader.apply(text);
    } catch (IllegalArgumentException e) {
      notice(key.name, STORE.text("settings.value", key.name));
      return key.fallback;
    }
  }

  /** Returns whether a setting has been chosen, as opposed to having its default. */
  public boolean has(Key<?> key) {
    return values.containsKey(key.name);
  }

  /** Changes a setting, and tells its listeners on this thread. */
  public <T> void set(Key<T> key, T value) {
    String text = key.writer.apply(value);
    if (text.equals(values.put(key.name, text))) {
      return;
    }
    unsaved.put(key.name, text);
    saver.execute(this::flush);
    for (Listener listener : listeners) {
      if (listener.name.equals(key.name)) {
        listener.action.run();
      }
    }
  }

  /** Reports each later change of a setting, until the returned action is run. */
  public <T> Runnable listen(Key<T> key, Consumer<T> action) {
    Listener listener = new Listener(key.name, () -> action.accept(get(key)));
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Saves now, and waits for it. Call it before the program exits. */
  public void flush() {
    synchronized (file) {
      Map<String, String> changes = new HashMap<>(unsaved);
      if (changes.isEmpty()) {
        return;
      }
      try {
        file.merge(changes);
        changes.forEach(unsaved::remove);
      } catch (IOException e) {
        notice(" unsaved", STORE.text("settings.unsaved", file.path()));
      }
    }
  }

  /** Reports, once each and on any thread, settings that were damaged or could not be saved. */
  public void onNotice(Consumer<Text> listener) {
    synchronized (notices) {
      noticeListener = listener;
      List<Text> waiting = List.copyOf(notices);
      notices.clear();
      waiting.forEach(listener);
    }
  }

  private void notice(String subject, Text text) {
    synchronized (notices) {
      if (noticed.add(subject)) {
        (noticeListener == null ? (Consumer<Text>) notices::add : noticeListener).accept(text);
      }
    }
  }
}
