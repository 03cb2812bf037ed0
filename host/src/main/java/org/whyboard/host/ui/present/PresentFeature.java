package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Questions;
import org.whyboard.host.play.ActivityTimer;
import org.whyboard.host.play.Bookmarks;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Shows the session's presentation where the session says: on the projector, or in place of the
 * window's board. It also offers questions about the position, and practice on a rule.
 */
public final class PresentFeature implements Feature {
  private static final Key<List<String>> BOOKMARKS = Key.list("present.bookmarks");

  /** Where the slides are. */
  private enum Venue {
    NOWHERE,
    WINDOW,
    PROJECTOR
  }

  private final JFrame frame;
  private final Session session;
  private final Preferences preferences;
  private final Notices notices;
  private final Function<JComponent, Runnable> cover;
  private final PresenterControls controls;
  private final Supplier<List<Displays.Display>> displays;
  private Venue venue = Venue.NOWHERE;
  private Runnable takeDown = () -> {};
  private Runnable withdrawOffer = () -> {};
  private @Nullable Presentation shown;

  /**
   * Creates the feature.
   *
   * @param cover shows a component in place of the window's board, until the result is run
   */
  public PresentFeature(
      JFrame frame,
      Session session,
      Preferences preferences,
      Notices notices,
      Function<JComponent, Runnable> cover,
      Supplier<List<Displays.Display>> displays) {
    this.frame = frame;
    this.session = session;
    this.preferences = preferences;
    this.notices = notices;
    this.cover = cover;
    this.displays = displays;
    Bookmarks bookmarks =
        new Bookmarks(
            session,
            () -> preferences.get(BOOKMARKS),
            lines -> preferences.set(BOOKMARKS, lines),
            System::currentTimeMillis);
    controls =
        new PresenterControls(
            session,
            new ActivityTimer(() -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime())),
            bookmarks,
            new DetailChoice(session.presenter(), preferences));
  }

  @Override
  public void addActions(ActionRegistry actions) {
    Act present =
        Act.of("teach.present", UI_PRESENT.text("menu.present"), session.presenter()::present)
            .icon(Glyph.PRESENT)
            .key("F5");
    Act display =
        Act.of(
            "teach.display",
            UI_PRESENT.text("menu.display"),
            () -> DisplayDialog.show(frame, preferences, displays.get()));
    Act ask =
        Act.of("teach.ask", UI_PRESENT.text("menu.ask"), this::ask).icon(Glyph.QUESTION).key("F6");
    Act practise =
        Act.of(
                "teach.practise",
                UI_PRESENT.text("menu.practise"),
                () -> PracticeDialog.show(frame, session, notices))
            .key("shift F6");
    actions.add(Menu.TEACH, present, display);
    actions.addChoice(
        Menu.TEACH, "teach.detail", UI_PRESENT.text("detail"), controls.detail().options());
    actions.add(Menu.TEACH, ask, practise);
    actions.addTool(present, true);
    actions.addShortcuts(UI_PRESENT.text("shortcuts"), controls.keyed());
  }

  @Override
  public void dispose() {
    moveTo(Venue.NOWHERE);
  }

  @Override
  public void follow(Snapshot heard) {
    // Putting up windows is slow, so it goes straight to the latest news.
    Snapshot now = session.now();
    controls.follow(now);
    if (heard.cause() == Cause.OPENED || now.isFullScreen()) {
      withdrawOffer.run();
      withdrawOffer = now.isFullScreen() ? () -> {} : offerBookmarks();
    }
    Presentation presentation = now.presentation();
    Venue wanted =
        presentation == null ? Venue.NOWHERE : now.isFullScreen() ? Venue.PROJECTOR : Venue.WINDOW;
    if (presentation != shown) {
      shown = presentation;
      // The pen goes with its slide, so that the next tap on the board is a move or an answer.
      controls.setDrawing(false);
    }
    if (wanted != venue) {
      moveTo(wanted);
    }
  }

  /** Offers the places where classes stopped, and returns what withdraws the offer. */
  private Runnable offerBookmarks() {
    Bookmarks bookmarks = controls.bookmarks();
    List<Bookmarks.Offer> offers = bookmarks.offers();
    if (offers.isEmpty()) {
      return () -> {};
    }
    List<Action> actions = new ArrayList<>();
    for (Bookmarks.Offer offer : offers) {
      Text label =
          offers.size() == 1
              ? UI_PRESENT.text("resume.take")
              : OfferView.words("resume.short", offer);
      actions.add(Act.of("resume." + actions.size(), label, () -> bookmarks.take(offer)));
    }
    actions.add(Act.of("resume.forget", UI_PRESENT.text("resume.forget"), bookmarks::forget));
    Text words =
        offers.size() == 1
            ? OfferView.words("resume.notice", offers.get(0))
            : UI_PRESENT.text("resume.several");
    return notices.show(new Notice(Notice.Kind.INFO, words, actions));
  }

  private void moveTo(Venue wanted) {
    venue = wanted;
    takeDown.run();
    controls.setBlank(false);
    takeDown =
        switch (wanted) {
          case NOWHERE -> () -> {};
          case WINDOW -> coverBoard();
          case PROJECTOR -> fillScreen();
        };
  }

  private Runnable coverBoard() {
    SlideView slides = new SlideView(session, controls, SlideView.Place.WINDOW);
    Runnable restore = cover.apply(slides);
    slides.takeKeys();
    return () -> {
      slides.dispose();
      restore.run();
    };
  }

  private Runnable fillScreen() {
    Displays chosen = Displays.choose(displays.get(), preferences.get(Displays.CHOSEN));
    Runnable swap =
        () -> {
          preferences.set(Displays.CHOSEN, requireNonNull(chosen.teacher()).id());
          moveTo(Venue.PROJECTOR);
        };
    return new ProjectorWindows(session, chosen, frame, controls, swap)::close;
  }

  private void ask() {
    Snapshot now = session.snapshot();
    if (now == null) {
      return;
    }
    State state = now.state();
    if (state.outcome() != null) {
      notices.show(Notice.info(UI_PRESENT.text("ask.over")));
      return;
    }
    Move coming = now.preview() == null ? now.node().nextMove() : null;
    session
        .presenter()
        .drill(
            UI_PRESENT.text("menu.ask.title"),
            () -> n -> requireNonNull(Questions.numbered(state, n == 0 ? coming : null, n)));
  }
}
