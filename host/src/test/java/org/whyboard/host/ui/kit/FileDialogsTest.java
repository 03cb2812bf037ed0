package org.whyboard.host.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.ui.app.AppFixture;

class FileDialogsTest {
  @Test
  void aFileNameIsNeverHtml(@TempDir Path data) {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("file.open");
      app.await("the dialog", () -> app.showing("chooser") != null);
      JFileChooser chooser = (JFileChooser) Objects.requireNonNull(app.showing("chooser"));
      List<Boolean> html =
          AppFixture.ask(
              () ->
                  AppFixture.family(chooser)
                      .filter(JList.class::isInstance)
                      .map(list -> isHtml((JList<?>) list, new File("<html><h1>big.pdn")))
                      .toList());
      assertThat(html).containsOnly(false);
      AppFixture.run(chooser::cancelSelection);
    }
  }

  @SuppressWarnings("unchecked") // The chooser's list holds files.
  private static boolean isHtml(JList<?> list, File file) {
    JList<File> files = (JList<File>) list;
    Component cell =
        files.getCellRenderer().getListCellRendererComponent(files, file, 0, false, false);
    return ((JComponent) cell).getClientProperty(BasicHTML.propertyKey) != null;
  }
}
