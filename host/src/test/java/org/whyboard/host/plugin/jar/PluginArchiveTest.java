package org.whyboard.host.plugin.jar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;

class PluginArchiveTest {
  @Test
  void aJarCutShortAnywhereIsIncomplete() throws IOException {
    byte[] whole = ProbeJar.withId("cut").bytes();
    for (int length = 4; length < whole.length; length += 7) {
      byte[] part = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> new PluginArchive("cut.jar", part))
          .hasMessageContaining("incomplete");
    }
  }

  @Test
  void randomDamageIsRefusedInWordsOrHarmless() throws IOException {
    byte[] whole = ProbeJar.withId("hit").bytes();
    Random random = new Random(44);
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
      try {
        ArchiveValidator.validate(new PluginArchive("hit.jar", damaged));
      } catch (InputException e) {
        assertThat(e).hasMessageContaining("hit.jar");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(750);
  }

  @Test
  void aDescriptorReadsAsEditorsSaveIt() {
    String text = "plugin.id = mine \r\nplugin.version=1.0.0\t\r\nplugin.provider=Zoë\r\n";
    byte[][] forms = {
      ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8), text.getBytes(StandardCharsets.ISO_8859_1)
    };
    for (byte[] form : forms) {
      Descriptor descriptor = Descriptor.ofProperties(form, "mine.jar");
      assertThat(descriptor.id()).isEqualTo("mine");
      assertThat(descriptor.version()).isEqualTo("1.0.0");
      assertThat(descriptor.provider()).isEqualTo("Zoë");
    }
  }

  @Test
  void aValueStaysOnOneLineAndFollowsTheLanguage() {
    Descriptor descriptor =
        descriptor(
            "plugin.provider=Me\\nSHA-256 0\nplugin.description=Leap\nplugin.description.de=Sprung");
    Locale before = Language.current();
    try {
      Language.choose(Locale.GERMANY);
      assertThat(descriptor.name()).isEqualTo("Sprung");
      Language.choose(Locale.FRENCH);
      assertThat(descriptor.name()).isEqualTo("Leap");
    } finally {
      Language.choose(before);
    }
    assertThat(descriptor.provider()).isEqualTo("Me SHA-256 0");
  }

  @Test
  void theManifestCanStandInForTheDescriptor() throws IOException {
    String manifest =
        "Manifest-Version: 1.0\nplugin-id: mine \nPlugin-Version: 1.2.0\nWhyboard-Summary: Short\n";
    ProbeJar jar =
        ProbeJar.withId("unused")
            .without("plugin.properties")
            .with("META-INF/MANIFEST.MF", manifest.getBytes(StandardCharsets.UTF_8));

    Descriptor descriptor = new PluginArchive("mine.jar", jar.bytes()).descriptor();

    assertThat(descriptor.id()).isEqualTo("mine");
    assertThat(descriptor.version()).isEqualTo("1.2.0");
    assertThat(descriptor.summary()).isEqualTo("Short");
  }

  @Test
  void aBadDescriptorSaysWhatIsWrong() {
    assertThatThrownBy(() -> descriptor("plugin.id=../up")).hasMessageContaining("An id has");
    assertThatThrownBy(() -> descriptor("plugin.id=")).hasMessageContaining("no plugin.id");
    assertThatThrownBy(() -> descriptor("plugin.version="))
        .hasMessageContaining("no plugin.version");
    assertThatThrownBy(() -> descriptor("x=C:\\users")).hasMessageContaining("backslash");
  }

  private static Descriptor descriptor(String lines) {
    String text = "plugin.id=mine\nplugin.version=1.0.0\n" + lines;
    return Descriptor.ofProperties(text.getBytes(StandardCharsets.UTF_8), "mine.jar");
  }

  @Test
  void aZipsManifestIsAmongItsClasses() throws IOException {
    byte[] manifest = "Plugin-Id: mine\nPlugin-Version: 1.2.0\n".getBytes(StandardCharsets.UTF_8);
    ProbeJar zip =
        ProbeJar.withId("unused")
            .without("plugin.properties")
            .with("META-INF/MANIFEST.MF", manifest)
            .asZip()
            .with("META-INF/MANIFEST.MF", new byte[0]);

    assertThat(new PluginArchive("mine.zip", zip.bytes()).descriptor().id()).isEqualTo("mine");
  }
}
