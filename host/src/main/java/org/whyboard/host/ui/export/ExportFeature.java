package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.List;
import javax.swing.JFrame;
import org.whyboard.host.export.Drawing;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.review.Review;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;

/** Exports to paper and the web. */
public record ExportFeature(
    JFrame frame, Session session, Games games, Preferences preferences, Notices notices)
    implements Feature {
  @Override
  public void addActions(ActionRegistry actions) {
    Act copy =
        Act.of("export.copy-board", UI_EXPORT.text("menu.copy"), this::copyBoard)
            .key("menu shift B");
    actions.add(Menu.EXPORT, act(ExportKind.DIAGRAM), act(ExportKind.STEPS), copy);
    actions.add(
        Menu.EXPORT,
        act(ExportKind.GAME),
        act(ExportKind.PLAN),
        act(ExportKind.WORKSHEET),
        act(ExportKind.KEY),
        act(ExportKind.SCORESHEET),
        act(ExportKind.BOARD));
    actions.add(Menu.EXPORT, act(ExportKind.WEB), act(ExportKind.RECORD));
    actions.add(
        Menu.FILE,
        Act.of("export.print", UI_EXPORT.text("menu.print"), this::print)
            .icon(Glyph.PRINT)
            .key("menu P"));
  }

  private Act act(ExportKind product) {
    return Act.of(
        "export." + product.id(), UI_EXPORT.text(product.id() + ".menu"), () -> open(product));
  }

  /** Opens the export dialog at what suits the open record. */
  public void print() {
    Snapshot now = session.snapshot();
    open(
        now != null && Lesson.isChapter(now.record().tags())
            ? ExportKind.WORKSHEET
            : ExportKind.GAME);
  }

  public void setHomework() {
    open(ExportKind.WEB);
  }

  public void printPlan() {
    open(ExportKind.PLAN);
  }

  /** Shows the pages of one or more reviews, whatever is on the board. */
  public void printReviews(List<Review> reviews) {
    GameRecord first = reviews.get(0).record();
    Snapshot now = session.snapshot();
    String title =
        now != null && now.record().equals(first)
            ? now.document().title()
            : Language.say(first.referee().name());
    new ExportDialog(frame, preferences, games, ExportInput.of(title, reviews), ExportKind.REVIEW)
        .show();
  }

  private void open(ExportKind product) {
    Snapshot now = session.snapshot();
    if (now != null) {
      new ExportDialog(frame, preferences, games, ExportInput.of(now), product).show();
    }
  }

  private void copyBoard() {
    Snapshot now = session.snapshot();
    if (now != null) {
      Scene scene = Scenes.of(now);
      Background.run(
          () -> Drawing.diagram(scene, Palette.LIGHT).image(),
          image -> {
            if (Clipboards.copy(frame, image)) {
              notices.show(Notice.done(UI_EXPORT.text("copied")));
            }
          },
          failure -> Dialogs.error(frame, failure));
    }
  }
}
