package org.whyboard.host.export;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.page.InstantScheduler;
import org.whyboard.host.page.PupilPage;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Job;

/** The screens of a page that has no engine. So far it holds the first alone. */
record StoredScreens(String data, String first) {
  static StoredScreens of(
      List<GameRecord> records, String title, int ply, @Nullable GameLookup games, Job job) {
    List<String> screens = new ArrayList<>();
    InstantScheduler scheduler = new InstantScheduler(job);
    new PupilPage(records, title, ply, games, scheduler, screens::add).act("start 0");
    scheduler.runAll();
    return new StoredScreens(screens.get(0), screens.get(0));
  }
}
