package org.whyboard.host.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.testing.Platforms;
import org.whyboard.host.ui.app.AppFixture;

class KeyLayoutsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "French minus on Windows, control 6, -, control MINUS",
    "French 6 on Windows, control shift 6, 6, control 6",
    "French 6 on Linux, control shift MINUS, 6, control 6",
    "French 1 on Linux, control shift AMPERSAND, 1, control 1",
    "French plus, control shift EQUALS, +, control PLUS",
    "French minus on a Mac, meta EQUALS, -, meta MINUS",
    "Swiss plus, control shift 1, +, control PLUS",
    "American plus without Shift, control EQUALS, =, control PLUS",
    "Minus on the number pad, control SUBTRACT, -, control MINUS",
    "AltGr on Windows, control alt 0, }, control alt 0",
    "AltGr that gives a digit, control alt 1, 1, control alt 1",
    "A letter, control shift S, S, control shift S"
  })
  void aShortcutIsReadByItsCharacter(String what, String key, char typed, String meant) {
    KeyStroke stroke = Act.stroke(key);
    assertThat(KeyLayouts.meant(stroke, press(new JPanel(), stroke, typed)))
        .as(what)
        .isEqualTo(Act.stroke(meant));
  }

  @Test
  void theFrenchSixKeyMakesTextSmallerAndWithShiftMarksTheMove(@TempDir Path data) {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.play("f4-f1");
      app.menu("view.larger");
      int larger = app.frame().getJMenuBar().getFont().getSize();
      pressOnBoard(app, "menu 6", '-');
      app.await("smaller text", () -> app.frame().getJMenuBar().getFont().getSize() < larger);
      assertThat(written(app)).doesNotContain("?!");
      pressOnBoard(app, "menu shift 6", '6');
      assertThat(written(app)).contains("?!");
    }
  }

  @Test
  void theMenuKeyIsCommandOnAMac() {
    assertThat(Act.stroke("menu S", Platforms.MAC)).isEqualTo(Act.stroke("meta S"));
    assertThat(Act.stroke("menu S", Platforms.WINDOWS)).isEqualTo(Act.stroke("control S"));
  }

  private static String written(AppFixture app) {
    return RecordWriter.write(app.snapshot().record());
  }

  private static void pressOnBoard(AppFixture app, String key, char typed) {
    Component board = app.showing("board");
    KeyEvent event = press(board, Act.stroke(key), typed);
    run(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(board, event));
  }

  private static KeyEvent press(Component source, KeyStroke key, char typed) {
    return new KeyEvent(
        source, KeyEvent.KEY_PRESSED, 0, key.getModifiers(), key.getKeyCode(), typed);
  }
}
