package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Image;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.image.BaseMultiResolutionImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.store.Version;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The version, and the licences of everything that Whyboard is built on. */
final class AboutDialog {
  private AboutDialog() {}

  static void show(JFrame frame) {
    JPanel page =
        new JPanel(
            new MigLayout("insets 20, gap 16 4", "[][grow, fill]", "[][][]16[]6[grow, fill]"));
    page.add(new JLabel(new ImageIcon(icon())), "spany 3, top");
    page.add(new PlainLabel("Whyboard").styled(TextStyle.TITLE, Tone.TEXT), "wrap");
    page.add(new PlainText(UI_APP.say("about.tagline")).wrappedAt(32), "wrap");
    page.add(
        Forms.hint(UI_APP.say("about.version", version(), Runtime.version().toString())), "wrap");
    page.add(
        new PlainLabel(UI_APP.say("about.licences")).styled(TextStyle.STRONG, Tone.TEXT), "span");
    JTextArea licences = new JTextArea(read("/META-INF/THIRD-PARTY.txt"), 14, 0);
    licences.setName("about.licences");
    licences.getAccessibleContext().setAccessibleName(UI_APP.say("about.licences"));
    licences.setEditable(false);
    licences.setLineWrap(true);
    licences.setWrapStyleWord(true);
    licences.setMargin(new Insets(8, 10, 8, 10));
    licences.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    licences.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    page.add(new JScrollPane(licences), "span, grow");
    StandardDialog dialog = new StandardDialog(frame, "about", UI_APP.text("help.about"), page);
    dialog.closeButton();
    dialog.showModal();
  }

  private static Image icon() {
    int size = UIScale.scale(64);
    return new BaseMultiResolutionImage(AppIcon.image(size), AppIcon.image(2 * size));
  }

  private static String version() {
    return Version.current().orElse(UI_APP.say("about.unpackaged"));
  }

  private static String read(String resource) {
    try (InputStream in = AboutDialog.class.getResourceAsStream(resource)) {
      return new String(
          Objects.requireNonNull(in, resource).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
