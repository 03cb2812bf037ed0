package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.ui.FlatFileChooserUI;
import com.formdev.flatlaf.ui.FlatOptionPaneUI;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.util.stream.Collectors;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileView;
import javax.swing.plaf.ComponentUI;
import org.jspecify.annotations.Nullable;

/**
 * Where a system has no file dialog, as Linux without GTK, FlatLaf shows Swing's. These looks,
 * which common.theme names, keep it from reading a file's name as HTML.
 */
public final class SwingFileDialog {
  private SwingFileDialog() {}

  /** The look of the dialog. */
  public static final class ChooserLook extends FlatFileChooserUI {
    private ChooserLook(JFileChooser chooser) {
      super(chooser);
    }

    public static ComponentUI createUI(JComponent chooser) {
      chooser.setName("chooser");
      return new ChooserLook((JFileChooser) chooser);
    }

    /** Swing's own size shows only a few files, and with large text it outgrows a small screen. */
    @Override
    public Dimension getPreferredSize(JComponent chooser) {
      Dimension wanted = UIScale.scale(new Dimension(720, 470));
      Dimension screen =
          GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds().getSize();
      return new Dimension(
          Math.min(wanted.width, screen.width * 9 / 10),
          Math.min(wanted.height, screen.height * 9 / 10));
    }

    /** The list, the table and the box of folders all take their names from this. */
    @Override
    public FileView getFileView(JFileChooser chooser) {
      FileView usual = super.getFileView(chooser);
      return new FileView() {
        @Override
        public @Nullable String getName(File file) {
          String name = usual.getName(file);
          return name == null ? null : PlainLabel.literal(name);
        }

        @Override
        public String getTypeDescription(File file) {
          return usual.getTypeDescription(file);
        }

        @Override
        public Icon getIcon(File file) {
          return usual.getIcon(file);
        }
      };
    }
  }

  /** The look of its questions, which begin with a file's name. */
  public static final class QuestionLook extends FlatOptionPaneUI {
    public static ComponentUI createUI(JComponent pane) {
      return new QuestionLook();
    }

    @Override
    protected @Nullable Object getMessage() {
      Object message = super.getMessage();
      return message instanceof String words
          ? words.lines().map(PlainLabel::literal).collect(Collectors.joining("\n"))
          : message;
    }
  }
}
