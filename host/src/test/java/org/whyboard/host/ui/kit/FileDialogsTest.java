package org.whyboard.host.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Text;

class FileDialogsTest {
  private static final Text WORDS = Text.verbatim("Save");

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

  @Test
  void norIsItInTheQuestionAboutReplacing(@TempDir Path data) {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      List<JLabel> lines =
          AppFixture.ask(
              () ->
                  AppFixture.family(new JOptionPane("<html><h1>big.pdn already exists.\nReplace?"))
                      .filter(part -> "OptionPane.label".equals(part.getName()))
                      .map(JLabel.class::cast)
                      .toList());
      assertThat(lines)
          .hasSize(2)
          .allMatch(line -> line.getClientProperty(BasicHTML.propertyKey) == null);
      assertThat(app.takeUncaught()).isEmpty();
    }
  }

  @Test
  void anAddedExtensionNeverReplacesAFileUnasked(@TempDir Path data) throws IOException {
    Path file = Files.writeString(data.resolve("old.pdn"), "old");
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      FileDialogs.startIn(data);
      CompletableFuture<Path> chosen =
          CompletableFuture.supplyAsync(
              () -> FileDialogs.save(app.frame(), WORDS, WORDS, "Game 3:1", "pdn"),
              SwingUtilities::invokeLater);
      app.await("the dialog", () -> app.showing("chooser") != null);
      assertThat(AppFixture.ask(() -> ((JFileChooser) app.showing("chooser")).getSelectedFile()))
          .isEqualTo(data.resolve("Game 3 1.pdn").toFile());
      app.chooseFile(data.resolve("old"));
      app.dialog("message").button("cancel").click();
      app.chooseFile(data.resolve("old"));
      app.dialog("message").button("choice.0").click();
      assertThat(chosen.join()).isEqualTo(file);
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
