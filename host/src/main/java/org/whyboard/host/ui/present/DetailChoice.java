package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.play.Presenter;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.rules.Text;

/** The teacher's choice of how much the slides say, which holds for every lesson. */
final class DetailChoice {
  private static final String AS_WRITTEN = "lesson";
  private static final Key<String> CHOSEN = Key.text("present.explain", AS_WRITTEN);

  private final Presenter presenter;
  private final Preferences preferences;
  private final Map<String, Act> options = new LinkedHashMap<>();

  DetailChoice(Presenter presenter, Preferences preferences) {
    this.presenter = presenter;
    this.preferences = preferences;
    add(AS_WRITTEN, UI_PRESENT.text("detail.lesson"));
    for (Detail detail : Detail.values()) {
      add(detail.id(), detail.label());
    }
    apply();
  }

  private void add(String id, Text label) {
    Runnable choose =
        () -> {
          preferences.set(CHOSEN, id);
          apply();
        };
    options.put(id, Act.of("teach.detail." + id, label, choose));
  }

  private void apply() {
    Detail chosen = Detail.of(preferences.get(CHOSEN));
    presenter.setDetail(chosen);
    options.forEach(
        (id, act) -> act.selected(id.equals(chosen == null ? AS_WRITTEN : chosen.id())));
  }

  /** Returns a switch for each choice, with the chosen one on. */
  List<Act> options() {
    return List.copyOf(options.values());
  }
}
