package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Text;

/** The questions to ask when a record's game is not told, or not installed. */
final class MissingGame {
  private MissingGame() {}

  /** Returns the id of the game that the user names, or null on Cancel. */
  static @Nullable String askWhich(
      JFrame frame,
      String name,
      List<InstalledGame> games,
      List<CatalogueEntry> offers,
      @Nullable String proposed) {
    Map<String, String> names = new LinkedHashMap<>();
    games.forEach(game -> names.put(game.id(), Language.say(game.name())));
    offers.forEach(offer -> names.put(offer.id(), UI_APP.say("open.which.offer", offer.name())));
    List<String> ids = List.copyOf(names.keySet());
    JComboBox<ComboItem<String>> box =
        ComboItem.box(
            "which.game",
            ids,
            id -> names.getOrDefault(id, id),
            Objects.requireNonNullElse(proposed, ""),
            id -> {});
    JPanel page = new JPanel(new MigLayout("insets 20, gap 12", "[][grow, fill]"));
    page.add(new PlainText(UI_APP.say("open.which", name)).wrappedAt(28), "span, growx");
    Forms.row(page, UI_APP.say("open.which.game"), box);
    StandardDialog dialog =
        new StandardDialog(frame, "which-game", UI_APP.text("open.which.title"), page);
    AtomicBoolean answered = new AtomicBoolean();
    Runnable answer =
        () -> {
          answered.set(true);
          dialog.close();
        };
    dialog.mainButton("ok", UI_APP.text("open.which.open"), answer).setEnabled(!ids.isEmpty());
    dialog.cancelButton();
    dialog.showModal();
    return answered.get() ? ids.get(box.getSelectedIndex()) : null;
  }

  /** What to do about a game that is in the catalogue. */
  enum Answer {
    INSTALL,
    OTHER_GAME,
    CANCEL
  }

  /** Where the game is only a guess, the user may know better. */
  static Answer offer(JFrame frame, String name, CatalogueEntry offer, boolean guessed) {
    Text title = UI_APP.text("open.offer.title", offer.name());
    Text message = UI_APP.text(guessed ? "open.offer.guessed" : "open.offer", name, offer.name());
    Text install = UI_APP.text("open.offer.install");
    int chosen =
        guessed
            ? Dialogs.choose(frame, title, message, install, UI_APP.text("open.offer.other"))
            : Dialogs.choose(frame, title, message, install);
    return chosen == 0 ? Answer.INSTALL : chosen == 1 ? Answer.OTHER_GAME : Answer.CANCEL;
  }
}
