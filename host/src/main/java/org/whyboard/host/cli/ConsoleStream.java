package org.whyboard.host.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Platform;

/** A standard stream. It is UTF-8, unless it ends in a Windows console with another code page. */
final class ConsoleStream extends PrintStream {
  private static final String TYPESET = "“”„«»‘’‚‹›–—−×";
  private static final String TYPED = "\"\"\"\"\"'''<>---x";

  private final Charset encoding;

  /** The name is Java's for the stream: "stdout" or "stderr". */
  ConsoleStream(OutputStream out, boolean flushes, Platform platform, String name) {
    this(out, flushes, encodingOf(platform, name));
  }

  private ConsoleStream(OutputStream out, boolean flushes, Charset encoding) {
    super(out, flushes, encoding);
    this.encoding = encoding;
  }

  private static Charset encodingOf(Platform platform, String name) {
    if (!platform.isWindows()) {
      return StandardCharsets.UTF_8;
    }
    // Java 17 sets the first for a console only. From 19 it sets the second, always.
    String console = platform.property().apply("sun." + name + ".encoding");
    console = console == null ? platform.property().apply(name + ".encoding") : console;
    boolean redirected =
        console == null || console.equals(platform.property().apply("native.encoding"));
    return redirected || !Charset.isSupported(console)
        ? StandardCharsets.UTF_8
        : Charset.forName(console);
  }

  boolean isUtf8() {
    return encoding.equals(StandardCharsets.UTF_8);
  }

  @Override
  public void print(@Nullable String text) {
    super.print(text == null || isUtf8() ? text : fitted(text));
  }

  /** Takes the nearest plain sign or letter for one that the code page lacks. */
  private String fitted(String text) {
    CharsetEncoder encoder = encoding.newEncoder();
    StringBuilder fitted = new StringBuilder();
    for (char sign : Normalizer.normalize(text, Normalizer.Form.NFC).toCharArray()) {
      if (encoder.canEncode(sign)) {
        fitted.append(sign);
      } else if (TYPESET.indexOf(sign) >= 0) {
        fitted.append(TYPED.charAt(TYPESET.indexOf(sign)));
      } else {
        String parts = Normalizer.normalize(String.valueOf(sign), Normalizer.Form.NFKD);
        fitted.append(parts.replaceAll("\\p{M}", "").replace("œ", "oe").replace("Œ", "Oe"));
      }
    }
    return fitted.toString();
  }
}
