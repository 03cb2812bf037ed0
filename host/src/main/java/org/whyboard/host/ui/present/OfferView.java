package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import com.formdev.flatlaf.FlatClientProperties;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import org.whyboard.host.play.Bookmarks;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** The places where classes stopped, offered under a lesson's title. */
final class OfferView extends JPanel {
  private static final int ROW = 48;
  private static final int HINT = 36;
  private static final String PICKED =
      "background: $Whyboard.accent; foreground: $Whyboard.surface;"
          + " hoverBackground: $Whyboard.accent; focusedBackground: $Whyboard.accent";

  private final PresenterControls controls;
  private final BigText hint = new BigText("slide.resume.hint", TextStyle.BODY, Tone.MUTED);
  private final List<SlideButton> buttons = new ArrayList<>();
  private List<Bookmarks.Offer> shown = List.of();

  OfferView(PresenterControls controls) {
    super(null);
    this.controls = controls;
    setOpaque(false);
    add(hint);
  }

  /** Fills a template with an offer's chapter, that chapter's title, and when it was. */
  static Text words(String key, Bookmarks.Offer offer) {
    ZoneId zone = ZoneId.systemDefault();
    LocalDateTime then = LocalDateTime.ofInstant(Instant.ofEpochMilli(offer.time()), zone);
    return UI_PRESENT.text(
        key, offer.chapter() + 1, offer.title(), when(then, LocalDate.now(zone)));
  }

  /** A timetable tells classes apart by the weekday and the hour. */
  static Text when(LocalDateTime then, LocalDate today) {
    LocalDate day = then.toLocalDate();
    String key = day.equals(today) ? "today" : day.plusDays(1).equals(today) ? "yesterday" : "day";
    return UI_PRESENT.text(
        "resume." + key,
        then.format(DateTimeFormatter.ofPattern("H")),
        then.format(DateTimeFormatter.ofPattern("mm")),
        then.format(DateTimeFormatter.ofPattern("EEEE", Language.current())),
        then.getDayOfMonth(),
        then.format(DateTimeFormatter.ofPattern("MMMM", Language.current())));
  }

  void show(List<Bookmarks.Offer> offers) {
    if (!offers.equals(shown)) {
      shown = offers;
      buttons.forEach(this::remove);
      buttons.clear();
      offers.forEach(this::addButton);
    }
    int picked = controls.bookmarks().picked();
    hint.setText(UI_PRESENT.say(picked < 0 ? "resume.hint" : "resume.picked"));
    for (int i = 0; i < buttons.size(); i++) {
      buttons.get(i).setIcon(i == picked ? Glyph.PLAY.icon(20) : null);
      buttons
          .get(i)
          .putClientProperty(
              FlatClientProperties.STYLE, i == picked ? PICKED : SlideButton.OUTLINED);
    }
  }

  private void addButton(Bookmarks.Offer offer) {
    int index = buttons.size();
    String words = UI_PRESENT.say("choice", index + 1, words("resume.slide", offer));
    SlideButton button =
        new SlideButton("slide.resume." + index, words, () -> controls.bookmarks().take(index));
    button.setHorizontalAlignment(SwingConstants.LEADING);
    buttons.add(button);
    add(button);
  }

  boolean isEmpty() {
    return shown.isEmpty();
  }

  int heightAt(float unit) {
    return Math.round((HINT + ROW * buttons.size()) * unit);
  }

  void fit(float unit) {
    int y = Math.round(HINT * unit);
    hint.setLargest(20 * unit);
    hint.setBounds(0, y / 6, getWidth(), y * 5 / 6);
    for (SlideButton button : buttons) {
      button.setBounds(0, y, getWidth(), Math.round((ROW - 6) * unit));
      button.setFont(TextStyle.BODY.at(22 * unit));
      button.shrinkToFit();
      y += Math.round(ROW * unit);
    }
  }
}
