package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.whyboard.host.page.InstantScheduler;
import org.whyboard.host.page.PupilPage;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.scene.Glyphs;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/**
 * The pupils' page: one HTML file with nothing to fetch. It holds the compiled rules if the games
 * are the program's own, and otherwise screens that are worked out now.
 */
public final class WebPage {
  static final int USUAL_BYTES = 1_500_000;

  private final String id;
  private final String title;
  private final List<Text> remarks = new ArrayList<>();
  private final byte[] html;
  private final boolean playable;

  private WebPage(List<GameRecord> records, int ply, Games games) throws IOException {
    String text = RecordWriter.write(records);
    id = UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    title = Headings.title(records);
    Map<String, String> slots = new HashMap<>();
    slots.put("lang", Markup.escape(Language.current().toLanguageTag()));
    slots.put("title", Markup.escape(title));
    slots.put("id", id);
    slots.put("rules", RulesHtml.of(records));
    ForeignRules foreign = ForeignRules.in(records, games);
    playable = foreign == null;
    if (foreign == null) {
      slots.put("engine", PageTemplate.engine());
      slots.put("data", PageTemplate.packed(setup(text, ply)));
      slots.put("first", PageTemplate.inScript(firstScreen(records, ply, games)));
    } else {
      StoredScreens stored =
          PluginExecutor.call(
              foreign.referee().game(), job -> StoredScreens.of(records, title, ply, games, job));
      slots.put("engine", "");
      slots.put("data", PageTemplate.packed(stored.data()));
      slots.put("first", PageTemplate.inScript(stored.first()));
      remarks.add(foreign.loss());
    }
    html = PageTemplate.fill(slots);
    if (html.length > USUAL_BYTES) {
      remarks.add(EXPORT.text("web.large", (html.length + 999) / 1000, USUAL_BYTES / 1000));
    }
  }

  /**
   * Makes the page of a game, or of a lesson's chapters. It runs the rules.
   *
   * @param ply the move of the first record's main line at which the page opens
   */
  public static WebPage of(List<GameRecord> records, int ply, Games games) throws IOException {
    return new WebPage(records.stream().map(PupilsCopy::of).toList(), ply, games);
  }

  /**
   * Makes a page with no record, which opens ready to play. It runs the rules.
   *
   * @throws org.whyboard.rules.InputException if nobody could play on it
   */
  public static WebPage toPlay(Referee referee, Position position, Games games) throws IOException {
    if (!games.isShipped(referee.game())) {
      throw EXPORT.error("web.no-rules", referee.name());
    }
    GameRecord record =
        PluginExecutor.call(referee.game(), job -> GameRecord.of(referee, position));
    if (PluginExecutor.call(referee.game(), job -> record.start().outcome() != null)) {
      throw EXPORT.error("web.over");
    }
    return of(List.of(record), 0, games);
  }

  public byte[] html() {
    return html.clone();
  }

  /** Returns the same page as a package for a learning platform. */
  public byte[] scorm() throws IOException {
    return ScormPackage.zip(id, title, html);
  }

  /** Returns whether it holds the rules, so that pupils can make any move and hand in. */
  public boolean isPlayable() {
    return playable;
  }

  /** Returns what the teacher should know before handing it out. None of it is an error. */
  public List<Text> remarks() {
    return List.copyOf(remarks);
  }

  private String setup(String records, int ply) {
    JsonObject setup = new JsonObject();
    setup.addProperty("language", Language.current().toLanguageTag());
    setup.addProperty("title", title);
    setup.addProperty("records", records);
    setup.addProperty("ply", ply);
    setup.addProperty("glyphs", Glyphs.outlines());
    return setup.toString();
  }

  /** The page shows this while its engine starts. */
  private String firstScreen(List<GameRecord> records, int ply, Games games) {
    return PluginExecutor.call(
        records.get(0).referee().game(),
        job -> {
          List<String> screens = new ArrayList<>();
          InstantScheduler scheduler = new InstantScheduler(job);
          new PupilPage(records, title, ply, games, scheduler, screens::add).act("start 0");
          scheduler.runAll();
          return screens.get(0);
        });
  }
}
