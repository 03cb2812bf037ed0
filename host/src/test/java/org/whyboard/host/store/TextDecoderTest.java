package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"UTF-8", "windows-1252", "UTF-16", "UTF-16LE", "UTF-16BE", "X-UTF-32LE-BOM"})
  void readsTextLongerThanItsBuffers(String encoding) {
    String text = "Zoë’s café".repeat(10_001);
    assertThat(TextDecoder.decode(text.getBytes(Charset.forName(encoding)))).isEqualTo(text);
  }

  @Test
  void readsFilesOfTwoEncodingsJoined() {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    joined.writeBytes("Łukasz 😀 ".getBytes(StandardCharsets.UTF_8));
    joined.writeBytes("Zoë’s".getBytes(Charset.forName("windows-1252")));
    assertThat(TextDecoder.decode(joined.toByteArray())).isEqualTo("Łukasz 😀 Zoë’s");
  }
}
