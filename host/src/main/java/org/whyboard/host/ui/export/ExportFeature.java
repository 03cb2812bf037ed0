package org.whyboard.host.ui.export;

import org.whyboard.host.export.Drawing;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Text;

/** Exports to paper and the web. */
public final class ExportFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    Act copy =
        Act.of("export.copy-board", Messages.text("menu.copy"), () -> copyBoard(workbench))
            .key("menu shift B");
    workbench.addActions(
        Menu.EXPORT, act(workbench, Product.DIAGRAM), act(workbench, Product.STEPS), copy);
    workbench.addActions(
        Menu.EXPORT,
        act(workbench, Product.GAME),
        act(workbench, Product.WORKSHEET),
        act(workbench, Product.KEY),
        act(workbench, Product.BOARD));
    workbench.addActions(Menu.EXPORT, act(workbench, Product.WEB), act(workbench, Product.RECORD));
    workbench.addActions(
        Menu.FILE,
        Act.of("export.print", Messages.text("menu.print"), () -> print(workbench))
            .icon(Glyph.PRINT)
            .key("menu P"));
    workbench.hooks().print.add(() -> print(workbench));
  }

  private static Act act(Workbench workbench, Product product) {
    Text label = Messages.text(product.id() + ".menu");
    return Act.of("export." + product.id(), label, () -> open(workbench, product));
  }

  private static void print(Workbench workbench) {
    Snapshot now = workbench.session().snapshot();
    boolean lesson = now != null && Lesson.isChapter(now.record().tags());
    open(workbench, lesson ? Product.WORKSHEET : Product.GAME);
  }

  private static void open(Workbench workbench, Product product) {
    Snapshot now = workbench.session().snapshot();
    if (now != null) {
      new ExportSheet(workbench, Material.of(now), product).show();
    }
  }

  private static void copyBoard(Workbench workbench) {
    Snapshot now = workbench.session().snapshot();
    if (now != null) {
      Scene scene = Scenes.of(now);
      Background.run(
          () -> Drawing.diagram(scene, Palette.LIGHT).image(),
          image -> workbench.notify(Notice.info(ImageClipboard.copy(image))),
          failure -> Dialogs.error(workbench.frame(), failure));
    }
  }
}
