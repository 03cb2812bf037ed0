package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.present.Slide;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.testing.Clipping;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;

/** A long move in the real window, on a 1024 by 768 projector. */
class TripleJumpTest {
  private static final int PLY = 26;

  @TempDir Path data;

  @AfterEach
  void restoreTheUsualLook() {
    run(() -> Themes.apply(Theme.LIGHT, 100));
  }

  private static JComponent part(AppFixture app, String name) {
    return (JComponent) Objects.requireNonNull(app.showing(name), name);
  }

  /** From the library, its comments come in the window's language. */
  private static void openSample(AppFixture app) {
    InstalledGame game = app.games().require("game44");
    LibraryIndex.Item sample =
        LibraryIndex.list(game).stream()
            .filter(item -> item.file().contains("red-fights-back"))
            .findFirst()
            .orElseThrow();
    run(() -> app.parts().features().opener.open(game, sample, () -> {}));
    app.await("the sample", () -> app.session().now().record().mainLine().size() > PLY);
  }

  private static boolean isWhollyInView(JComponent part) {
    return part.getHeight() > 0 && part.getVisibleRect().getSize().equals(part.getSize());
  }

  private AppFixture start(String language) {
    Locale locale = Locale.forLanguageTag(language);
    return AppFixture.start(
        new LaunchRequest(DataFolder.of(data), null, "game44", "", 0, 0, false, locale, null));
  }

  /** Desktops differ in the size of their text, and Linux has the largest. */
  @ParameterizedTest
  @CsvSource({"en, 14", "en, 15", "de, 15", "fr, 15"})
  void itFitsWithItsPilesItsCommentAndTheMoves(String language, int pixels) {
    try (AppFixture app = start(language)) {
      openSample(app);
      run(() -> app.session().navigator().goToPly(PLY, Slide.WHOLE_MOVE));
      run(
          () ->
              Themes.apply(
                  Theme.LIGHT, Math.round(100f * pixels / TextStyle.BODY.font().getSize())));
      assertThat(app.snapshot().node()).hasToString("7... a3xc5xe7xg5");
      List<String> names = new ArrayList<>(List.of("hop.1", "hop.2", "hop.3", "comment.text"));
      Stream.of("b4", "c5", "d6", "e7", "f6", "g5").forEach(cell -> names.add("pile." + cell));
      IntStream.rangeClosed(1, 8).forEach(step -> names.add("step." + step + ".text"));

      app.await(
          "the whole move in view",
          () -> names.stream().allMatch(name -> isWhollyInView(part(app, name))));
      app.screenshot("triple-jump-" + language + "-" + pixels);
      assertThat(ask(() -> TextStyle.BODY.font().getSize())).isEqualTo(pixels);
      assertThat(ask(() -> part(app, "step.1.text").getFont().getSize()))
          .isGreaterThanOrEqualTo(14);
      assertThat(ask(() -> Clipping.in(app.frame()))).isEmpty();
      assertThat(ask(() -> part(app, "moves.list").getVisibleRect().contains(chosenMove(app))))
          .isTrue();
      Rectangle board = ask(() -> part(app, "board").getBounds());
      assertThat(Math.min(board.width, board.height)).isGreaterThan(540);

      for (int step = 0; step < 8; step++) {
        app.robot().click(part(app, "step." + (step + 1) + ".text"));
        Snapshot now = app.snapshot();
        assertThat(now.stepsDone()).isEqualTo(step + 1);
        assertThat(ask(() -> part(app, "board").getBounds())).isEqualTo(board);
      }
      app.robot().click(part(app, "pile.c5"));
      assertThat(app.snapshot().step()).isEqualTo(1);
    }
  }

  private static Rectangle chosenMove(AppFixture app) {
    AccessibleContext list = part(app, "moves.list").getAccessibleContext();
    return IntStream.range(0, list.getAccessibleChildrenCount())
        .mapToObj(i -> list.getAccessibleChild(i).getAccessibleContext())
        .filter(move -> move.getAccessibleName().contains("a3xc5xe7xg5"))
        .findFirst()
        .orElseThrow()
        .getAccessibleComponent()
        .getBounds();
  }

  @ParameterizedTest
  @CsvSource({"en", "de", "fr"})
  void besideTheLibraryItsSentencesStillFit(String language) {
    try (AppFixture app = start(language)) {
      openSample(app);
      run(() -> app.session().navigator().goToPly(PLY, Slide.WHOLE_MOVE));
      app.settle();
      app.library();
      app.screenshot("triple-jump-library-" + language);
      app.await(
          "every sentence in view",
          () ->
              IntStream.rangeClosed(1, 8)
                  .allMatch(step -> isWhollyInView(part(app, "step." + step + ".text"))));
    }
  }
}
