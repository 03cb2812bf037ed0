package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import javax.swing.JLabel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The teacher's guide: a few steps for each thing that a teacher wants to do. */
final class GuidePage extends HomePage {
  private static final int TASK_IN_EMS = 28;

  GuidePage(Runnable back) {
    super("guide", UI_APP.say("help.guide"), back);
    addBackButton("guide.back", back);
    TileGrid tasks = new TileGrid(TASK_IN_EMS, 14);
    tasks.add(new Task("prepare", Glyph.LESSON));
    tasks.add(new Task("run", Glyph.PRESENT));
    tasks.add(new Task("detail", Glyph.SETTINGS));
    tasks.add(new Task("idea", Glyph.BRANCH));
    tasks.add(new Task("play", Glyph.BOARD));
    tasks.add(new Task("ask", Glyph.PUZZLE));
    tasks.add(new Task("paper", Glyph.PRINT));
    tasks.add(new Task("homework", Glyph.EXPORT));
    tasks.add(new Task("mark", Glyph.CHECK));
    tasks.add(new Task("write", Glyph.EDIT));
    tasks.add(new Task("room", Glyph.SEARCH));
    main.add(tasks);
  }

  @Override
  void fill() {}

  /** One task. It takes the focus, so that a screen reader speaks it. */
  static final class Task extends Tile {
    Task(String id, Glyph glyph) {
      super(new MigLayout("insets 12 14 12 14, gap 8 5, wrap 2", "[center][0, grow, fill]", "[]"));
      String title = UI_APP.say("guide." + id);
      String steps = UI_APP.say("guide." + id + ".steps");
      setName("guide." + id);
      setFocusable(true);
      getAccessibleContext().setAccessibleName(title);
      getAccessibleContext().setAccessibleDescription(steps);
      add(new JLabel(glyph.icon(18, Tone.ACCENT)));
      add(new PlainText(title).styled(TextStyle.HEADING, Tone.TEXT));
      for (String step : steps.lines().toList()) {
        add(new PlainLabel("•").styled(TextStyle.BODY, Tone.MUTED), "top");
        add(new PlainText(step), "top");
      }
    }
  }
}
