package org.whyboard.embed;

import static org.whyboard.host.text.Messages.EMBED;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.event.ChangeEvent;
import javax.swing.event.ChangeListener;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.game.GamePanel;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * A board that says why: a game to play or a record to step through, with every move explained.
 *
 * <pre>{@code
 * WhyboardPanel panel = WhyboardPanel.builder().game(id).record(text).ply(3).build();
 * frame.add(panel);
 * }</pre>
 *
 * <p>Build and use it on the event dispatch thread. It loads in the background, takes on the
 * program's look and feel, and needs no closing. Panels are independent of each other.
 */
public final class WhyboardPanel extends JComponent implements Accessible {
  /** What can be shown besides the board. Later releases may add more. */
  public enum Part {
    /** Whose turn it is, and the result. */
    BANNER,
    /** The buttons for stepping, undoing and turning the board. */
    CONTROLS,
    /** The steps of a move, and the reason for a refusal. */
    WHY,
    /** Piles before and after a move, and any piece's history. */
    INSPECTOR,
    /** The record's comment on the move. */
    COMMENT,
    /** The moves and variations. */
    MOVES
  }

  private final CompletableFuture<WhyboardPanel> ready = new CompletableFuture<>();
  private @Nullable Session session;
  private @Nullable Snapshot reported;
  private int wantedPly;

  private WhyboardPanel(PanelSource source, int ply, Set<GamePanel.Part> parts) {
    wantedPly = ply;
    setName("whyboard");
    setLayout(new BorderLayout());
    if (source.isEmpty()) {
      fail(new InputException(EMBED.text("no-game")));
      return;
    }
    say(EMBED.text("loading"), Tone.MUTED);
    Background.run(source::load, loaded -> open(loaded, parts), this::fail);
  }

  /** Returns a builder. Give it a game, a record, or both. */
  public static Builder builder() {
    return new Builder();
  }

  private void open(Document loaded, Set<GamePanel.Part> parts) {
    Session opened = new Session(Background.SCHEDULER);
    opened.onFault(ready::completeExceptionally);
    opened.open(loaded, loaded.records().get(0).at(wantedPly));
    session = opened;
    display(new GamePanel(opened, parts).complete());
    opened.listen(this::report);
    opened.whenIdle(() -> ready.complete(this));
  }

  private void fail(Throwable failure) {
    say(Dialogs.describe(failure), Tone.DANGER);
    ready.completeExceptionally(failure);
  }

  private void say(Text text, Tone tone) {
    PlainText message = new PlainText(Language.say(text)).styled(TextStyle.LARGE, tone);
    message.setName("whyboard.message");
    JPanel dialog = new JPanel(new MigLayout("insets 24, fill"));
    dialog.add(message, "growx");
    display(dialog);
  }

  private void display(JComponent content) {
    removeAll();
    add(content);
    revalidate();
    repaint();
  }

  private void report(Snapshot now) {
    Snapshot before = reported;
    reported = now;
    boolean moved =
        before == null
            || !now.node().equals(before.node())
            || !now.state().position().equals(before.state().position());
    if (ready.isDone() && (moved || now.cause() == Cause.EDITED)) {
      for (ChangeListener listener : listenerList.getListeners(ChangeListener.class)) {
        listener.stateChanged(new ChangeEvent(this));
      }
    }
  }

  /**
   * Completes on the event dispatch thread when the board is showing. If the game, options or
   * record cannot be used, the panel shows the cause and this fails with it.
   */
  public CompletionStage<WhyboardPanel> ready() {
    return ready.minimalCompletionStage();
  }

  /** Returns how many moves lead to the position that is shown: 0 until the panel is ready. */
  public int ply() {
    Snapshot now = now();
    return now == null ? 0 : now.state().ply();
  }

  /** Shows the main line after so many moves, or its end. Listeners hear when it has. */
  public void showPly(int ply) {
    Snapshot now = now();
    wantedPly = ply;
    if (session != null && now != null) {
      session.navigator().goTo(now.record().at(ply));
    }
  }

  /** Returns the position after the move that is shown, as text: empty until the panel is ready. */
  public String position() {
    Snapshot now = now();
    return now == null ? "" : now.state().position().toString();
  }

  /** Returns the record with all that was added to it, as text: empty until the panel is ready. */
  public String record() {
    Snapshot now = now();
    return now == null ? "" : RecordWriter.write(now.record());
  }

  /** Adds a listener that hears when another move is shown or the record is changed. */
  public void addChangeListener(ChangeListener listener) {
    listenerList.add(ChangeListener.class, listener);
  }

  /** Removes a listener. */
  public void removeChangeListener(ChangeListener listener) {
    listenerList.remove(ChangeListener.class, listener);
  }

  private @Nullable Snapshot now() {
    return session == null ? null : session.snapshot();
  }

  /** It is the same while loading, so that a window can be packed at once. */
  @Override
  public Dimension getPreferredSize() {
    return isPreferredSizeSet() ? super.getPreferredSize() : UIScale.scale(new Dimension(900, 640));
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new AccessibleJComponent() {};
    }
    return accessibleContext;
  }

  /** The parameters of a panel. */
  public static final class Builder {
    private @Nullable String game;
    private String options = "";
    private @Nullable String record;
    private @Nullable Path dataFolder;
    private int ply;
    private List<Part> parts = List.of(Part.values());

    private Builder() {}

    /** Names the game by its id. A record's own tags come first. */
    public Builder game(String id) {
      game = id.strip().toLowerCase(Locale.ROOT);
      return this;
    }

    /** Sets {@code name=value} pairs, separated by spaces. A record's Options tag comes first. */
    public Builder options(String pairs) {
      options = Objects.requireNonNull(pairs);
      return this;
    }

    /** Gives the text of a record. Of several records, the first is shown. */
    public Builder record(String text) {
      record = Objects.requireNonNull(text);
      return this;
    }

    /** Starts after so many moves of the record's main line, or at its end. The default is 0. */
    public Builder ply(int moves) {
      ply = moves;
      return this;
    }

    /** Shows only these parts besides the board. The default is all of them. */
    public Builder parts(Part... shown) {
      parts = List.of(shown);
      return this;
    }

    /** Uses the games installed in a Whyboard data folder, in place of those in the library. */
    public Builder dataFolder(Path folder) {
      dataFolder = Objects.requireNonNull(folder);
      return this;
    }

    /** Returns a new panel at once. See {@link WhyboardPanel#ready}. */
    public WhyboardPanel build() {
      Set<GamePanel.Part> shown = EnumSet.noneOf(GamePanel.Part.class);
      parts.forEach(part -> shown.add(GamePanel.Part.valueOf(part.name())));
      if (parts.contains(Part.CONTROLS)) {
        shown.add(GamePanel.Part.TOOLS);
      }
      return new WhyboardPanel(new PanelSource(game, options, record, dataFolder), ply, shown);
    }
  }
}
