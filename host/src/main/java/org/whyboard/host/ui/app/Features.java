package org.whyboard.host.ui.app;

import java.util.List;
import java.util.function.Supplier;
import org.whyboard.host.ui.compare.CompareFeature;
import org.whyboard.host.ui.computer.ComputerFeature;
import org.whyboard.host.ui.editor.EditorFeature;
import org.whyboard.host.ui.export.ExportFeature;
import org.whyboard.host.ui.lesson.LessonFeature;
import org.whyboard.host.ui.plugins.PluginsFeature;
import org.whyboard.host.ui.present.PresentFeature;
import org.whyboard.host.ui.records.RecordsFeature;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Workbench;

/** Every feature, in the order of their entries in the menus. */
final class Features {
  private Features() {}

  static List<Supplier<Feature>> all(App app, Workbench workbench) {
    return List.of(
        ExportFeature::new,
        EditorFeature::new,
        CompareFeature::new,
        PluginsFeature::new,
        () -> new ComputerFeature(app.opponent),
        () -> new PresentFeature(workbench, () -> app.displays.get()),
        LessonFeature::new,
        RecordsFeature::new);
  }
}
