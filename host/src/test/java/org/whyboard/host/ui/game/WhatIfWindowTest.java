package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.present.SlideFixture;
import org.whyboard.rules.Referee;

class WhatIfWindowTest {
  private static final String RACE =
      "light a1:d b1:d a2:D b2:d c2:d a3:d b3:d c3:d g3:l i4:l c7:l h7:l f8:d h8:L h9:l i9:l h10:l i10:l";

  @TempDir Path data;

  private AppFixture afterTheIdea() {
    AppFixture app = AppFixture.start(data, "outwit");
    Referee referee = app.snapshot().referee();
    GameRecord record = GameRecord.of(referee, referee.board().position(RACE));
    run(() -> app.session().open(record));
    app.play("c7-c10");
    return app;
  }

  @Test
  void theButtonUnderTheBoardShowsTheReplyWhoseLineCanBeClickedAndKept() {
    try (AppFixture app = afterTheIdea()) {
      app.window().button("button.go.what-if").requireText("What if?").click();
      app.await("the reply", () -> app.isShowing("Then Dark plays"));
      app.window().label("what-if.subject").requireText("c7-c10");
      assertThat(app.showing("what-if.proved")).isNotNull();
      app.screenshot("what-if");

      app.window().button("what-if.move.3").click();
      assertThat(app.snapshot().state().outcome()).isNotNull();
      app.window().button("banner.leave").click();
      assertThat(app.snapshot().state().lastMove()).hasToString("c7-c10");
      assertThat(app.isShowing("Then Dark plays")).isFalse();

      app.menu("go.what-if");
      app.await("the reply", () -> app.isShowing("Then Dark plays"));
      app.window().button("what-if.keep").click();
      assertThat(app.snapshot().record().mainLine()).hasSize(4);
    }
  }

  @Test
  void onTheProjectorOneKeyAsksAndOneReturns() {
    try (AppFixture app = afterTheIdea()) {
      app.menu("teach.present");
      SlideFixture slides = SlideFixture.in(app, "presentation");
      slides.press(KeyEvent.VK_B, KeyEvent.VK_W);
      assertThat(app.snapshot().awaitsReply()).as("W only ends the blank screen").isFalse();
      assertThat(app.snapshot().reply()).isNull();

      slides.press(KeyEvent.VK_W).says("Then Dark plays").shows("slide.proved", "c7-c10");
      slides.screenshot("what-if-slide");
      while (slides.text("slide.voice").equals("Best reply")) {
        slides.press(KeyEvent.VK_PAGE_DOWN);
        app.settle();
      }
      slides.shows("slide.voice", "What could follow");
      assertThat(slides.text("slide.proved")).isEmpty();
      slides.press(KeyEvent.VK_R).says("from c7 to c10");

      slides.window().button("button.present.what-if").click();
      slides.says("Then Dark plays");
      assertThat(app.snapshot().record().mainLine()).hasSize(1);
    }
  }

  @Test
  void aPanelTooNarrowForItsSideColumnAnswersInTheBanner() {
    try (PanelFixture ui = PanelFixture.at("outwit", RACE)) {
      run(() -> ui.window.target().setSize(340, 660));
      run(ui.window.target()::validate);
      ui.click("c7", "c10");
      List<Integer> heard = new CopyOnWriteArrayList<>();
      run(() -> ui.panel.addChangeListener(event -> heard.add(ui.panel.ply())));
      ui.press(KeyEvent.VK_F12);
      ui.await(() -> ui.gamePanel.session().now().reply() != null);

      assertThat(ui.window.textBox("banner.details").text())
          .contains("Then Dark plays", "Proved: ");
      ui.screenshot("what-if-narrow");
      ui.press(KeyEvent.VK_ESCAPE);
      assertThat(ui.now().preview()).isNull();
      assertThat(heard).containsExactly(2, 1);
    }
  }
}
