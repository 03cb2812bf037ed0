package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.Platforms;

class PlatformTest {
  @ParameterizedTest
  @CsvSource({"Mac OS X, true", "Windows 11,", "Linux,"})
  void onlyAMacHasItsMenusAtTheTopOfTheScreen(String system, String expected) {
    Properties properties = new Properties();
    Platforms.named(system).prepareDesktop(properties);
    assertThat(properties.getProperty("apple.laf.useScreenMenuBar")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, bin/Whyboard, .local/share/whyboard",
    "Windows 11, Whyboard.exe, AppData/Roaming/Whyboard",
    "Mac OS X, Whyboard.app/Contents/MacOS/Whyboard, Library/Application Support/Whyboard"
  })
  void aMarkerBesideTheProgramMovesTheData(
      String system, String launcher, String usual, @TempDir Path home) throws IOException {
    Path program = Files.createDirectory(home.resolve("clé USB"));
    Map<String, String> properties =
        Map.of(
            "os.name", system,
            "user.home", home.toString(),
            "jpackage.app-path", program.resolve(launcher).toString());
    Platform platform = new Platform(properties::get, name -> null);
    assertThat(platform.dataFolder().root()).isEqualTo(home.resolve(usual));
    assertThat(platform.dataFolder().programFolder()).isEqualTo(program);
    Files.createFile(program.resolve("portable.txt"));
    assertThat(platform.dataFolder().root()).isEqualTo(program.resolve("data"));
  }

  @Test
  void aTranslocatedMacApplicationFindsTheFolderThatItCameFrom() {
    Path hidden = Path.of("/private/var/folders/xy/T/AppTranslocation/0A1B/d/Whyboard.app");
    Map<String, String> properties =
        Map.of("os.name", "Mac OS X", "jpackage.app-path", hidden + "/Contents/MacOS/Whyboard");
    Platform mac = new Platform(properties::get, name -> null);
    Map<Path, Path> mounts = Map.of(hidden, Path.of("/Volumes/Stick/Whyboard/Whyboard.app"));

    assertThat(mac.programFolder(mounts::get)).isEqualTo(Path.of("/Volumes/Stick/Whyboard"));
    assertThat(mac.programFolder()).as("with no such mount").isEqualTo(hidden.getParent());
  }
}
