package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.text.Collator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDrop;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The list of variants. A row stays in its place when it is installed, switched or removed. */
final class VariantsDialog {
  static final String NAME = "variants";

  private final Games games;
  private final PluginActions actions;
  private final InstallFlow flow;
  private final StandardDialog dialog;
  private final Column list =
      new Column(new MigLayout("insets 0 20 8 20, gap 0, wrap", "[grow, fill]"));

  /** The games inside the program, which are loaded only for their pictures. */
  private final Games bundled = Games.bundled();

  private @Nullable Background loading;

  VariantsDialog(JFrame frame, Games games, PluginActions actions, InstallFlow flow) {
    this.games = games;
    this.actions = actions;
    this.flow = flow;
    JScrollPane scroll = list.scrolling();
    scroll.setBorder(BorderFactory.createMatteBorder(0, 0, 1, 0, Tone.LINE.color()));
    int em = TextStyle.em();
    scroll.setPreferredSize(new Dimension(54 * em, Math.min(40 * em, UIScale.scale(560))));
    JPanel content =
        new JPanel(new MigLayout("insets 0, gap 0, wrap", "[grow, fill]", "[grow, fill][]"));
    content.add(scroll);
    content.add(
        new PlainText(UI_PLUGINS.say("hint")).styled(TextStyle.SMALL, Tone.MUTED),
        "gap 20 20 10 10");
    list.add(new PlainText(UI_PLUGINS.say("loading")), "gaptop 20");

    dialog = new StandardDialog(frame, NAME, UI_PLUGINS.text("title"), content);
    dialog.button("variants.file", UI_PLUGINS.text("from-file"), flow::chooseFile);
    dialog.closeButton();
    dialog.window().setTransferHandler(new FileDrop(jars -> jars.forEach(flow::install)));
    Runnable deafen = games.listen(() -> SwingUtilities.invokeLater(this::load));
    dialog.onClosed(
        () -> {
          deafen.run();
          list.removeAll(); // Swing may keep a closed dialog, and the rows hold games.
        });
  }

  boolean isOpen() {
    return dialog.window().isShowing();
  }

  /** Looks at the folders again, since the command line may have installed something. */
  void show() {
    if (isOpen()) {
      dialog.window().toFront();
    } else {
      dialog.show();
    }
    Background.run(
        () -> {
          games.refresh();
          return games;
        },
        refreshed -> {},
        this::fail);
  }

  void close() {
    dialog.close();
  }

  private void load() {
    if (loading != null) {
      loading.cancel();
    }
    loading = Background.run(() -> PluginInventory.of(games, bundled), this::fill, this::fail);
  }

  private void fail(Throwable failure) {
    Dialogs.error(actions.front(), failure);
  }

  private void fill(PluginInventory inventory) {
    if (!isOpen()) {
      return;
    }
    Component focus = dialog.window().getMostRecentFocusOwner();
    boolean focusInList = focus != null && list.isAncestorOf(focus);
    list.removeAll();
    PluginRows pluginRows =
        new PluginRows(inventory.names(), inventory.starts(), actions, flow, this::play);
    section("strays", inventory.unusedFiles().stream().map(pluginRows::of).toList());
    for (PluginOrigin origin :
        List.of(
            PluginOrigin.OWN, PluginOrigin.SHARED, PluginOrigin.CATALOGUE, PluginOrigin.STANDARD)) {
      section(origin.name().toLowerCase(Locale.ROOT), rows(inventory, origin, pluginRows));
    }
    list.revalidate();
    list.repaint();
    if (focus != null && focusInList) {
      refocus(String.valueOf(focus.getName()));
    }
  }

  private static List<JComponent> rows(
      PluginInventory inventory, PluginOrigin origin, PluginRows pluginRows) {
    Map<String, String> names = inventory.names();
    Map<String, JComponent> rows =
        origin == PluginOrigin.STANDARD
            ? new LinkedHashMap<>()
            : new TreeMap<>(Collator.getInstance(Language.current()));
    for (PluginStatus status : inventory.from(origin)) {
      String id = status.plugin().id();
      rows.put(
          names.get(id) + " " + id, pluginRows.of(status, inventory.reloadable().contains(id)));
    }
    if (origin == PluginOrigin.CATALOGUE) {
      for (PluginInventory.Offer offer : inventory.offers()) {
        rows.put(
            offer.entry().descriptor().name() + " " + offer.entry().id(), pluginRows.of(offer));
      }
    }
    return List.copyOf(rows.values());
  }

  private void section(String key, List<JComponent> rows) {
    if (!rows.isEmpty()) {
      PlainText heading = new PlainText(UI_PLUGINS.say("section." + key));
      list.add(heading.styled(TextStyle.HEADING, Tone.TEXT), "gap 0 0 16 8");
      rows.forEach(list::add);
    }
  }

  /** Keeps the keyboard on the same control, or else on the last and main one of its row. */
  private void refocus(String name) {
    List<AbstractButton> buttons = new ArrayList<>();
    collect(list, buttons);
    String row = name.substring(0, name.lastIndexOf('.') + 1);
    buttons.stream()
        .filter(button -> name.equals(button.getName()))
        .findFirst()
        .or(
            () ->
                buttons.stream()
                    .filter(button -> button.getName().startsWith(row))
                    .reduce((left, right) -> right))
        .ifPresent(button -> SwingUtilities.invokeLater(button::requestFocusInWindow));
  }

  private static void collect(Container parent, List<AbstractButton> buttons) {
    for (Component child : parent.getComponents()) {
      if (child instanceof AbstractButton button) {
        buttons.add(button);
      } else if (child instanceof Container container) {
        collect(container, buttons);
      }
    }
  }

  private void play(InstalledGame game) {
    close();
    actions.play(game);
  }
}
