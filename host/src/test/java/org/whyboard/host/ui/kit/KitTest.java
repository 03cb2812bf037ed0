package org.whyboard.host.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Text;

class KitTest {
  @AfterEach
  void restoreTheUsualLook() {
    AppFixture.run(() -> Themes.apply(Theme.LIGHT, 100));
  }

  @ParameterizedTest
  @EnumSource(Theme.class)
  void everyToneOfTextIsReadableInEveryTheme(Theme theme) {
    AppFixture.run(() -> Themes.apply(theme, 100));
    double least = theme == Theme.HIGH_CONTRAST ? 7 : 4.5;
    for (Tone tone :
        List.of(Tone.TEXT, Tone.MUTED, Tone.ACCENT, Tone.SUCCESS, Tone.WARNING, Tone.DANGER)) {
      for (Color ground : List.of(Tone.SURFACE.color(), UIManager.getColor("Panel.background"))) {
        assertThat(contrast(tone.color(), ground)).as(tone.name()).isGreaterThan(least);
      }
    }
    assertThat(TextStyle.BODY.font().getFamily()).isEqualTo("Inter");
  }

  private static double contrast(Color one, Color other) {
    double a = ColorFunctions.luma(one) + 0.05;
    double b = ColorFunctions.luma(other) + 0.05;
    return Math.max(a / b, b / a);
  }

  @Test
  void theThemeSurvivesTheLookBeingSetAgainAsWhenAProjectorIsPluggedIn() {
    AppFixture.run(() -> Themes.apply(Theme.HIGH_CONTRAST, 100));
    AppFixture.run(() -> FlatLaf.setup(UIManager.getLookAndFeel()));
    assertThat(Themes.current()).isEqualTo(Theme.HIGH_CONTRAST);
  }

  @Test
  void aClosedDialogTakesANewThemeOnlyWhenItIsShownAgain() {
    AppFixture.run(
        () -> {
          Themes.apply(Theme.LIGHT, 100);
          JPanel content = new JPanel();
          StandardDialog dialog =
              new StandardDialog(null, "closed", Text.verbatim("Closed"), content);
          dialog.show();
          dialog.close();
          Color light = content.getBackground();

          // Updating a closed dialog would register its keys again, and so keep it in memory.
          Themes.apply(Theme.DARK, 100);
          assertThat(content.getBackground()).isEqualTo(light);
          dialog.show();
          dialog.close();
          assertThat(content.getBackground())
              .isEqualTo(UIManager.getColor("Panel.background"))
              .isNotEqualTo(light);
        });
  }

  @Test
  void markupStaysText() {
    String markup = "<html><b>bold";
    assertThat(
            AppFixture.ask(() -> new PlainLabel(markup)).getClientProperty(BasicHTML.propertyKey))
        .isNull();
    JButton button =
        AppFixture.ask(() -> Buttons.of(Act.of("id", Text.verbatim(markup), () -> {})));
    assertThat(button.getClientProperty(BasicHTML.propertyKey)).isNull();
    assertThat(button.getText()).endsWith(markup);
  }

  @Test
  void cancelledWorkIsInterruptedAndDeliversNothing() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch interrupted = new CountDownLatch(1);
    List<Object> delivered = new CopyOnWriteArrayList<>();
    Background task =
        Background.run(
            () -> {
              started.countDown();
              try {
                new CountDownLatch(1).await();
              } finally {
                interrupted.countDown();
              }
              return "done";
            },
            delivered::add,
            delivered::add);
    started.await();
    AppFixture.run(task::cancel);
    assertThat(interrupted.await(30, TimeUnit.SECONDS)).isTrue();
    assertThat(AppFixture.ask(() -> List.copyOf(delivered))).isEmpty();
  }
}
