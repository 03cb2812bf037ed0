package org.whyboard.host.store;

import static org.whyboard.host.text.Messages.STORE;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a file's bytes stand for text.
 *
 * @param marked whether the file begins with a byte-order mark, which is no part of its text
 */
public record Encoding(Charset charset, boolean marked) {
  public static final Encoding USUAL = new Encoding(StandardCharsets.UTF_8, false);

  /** What ICU may answer. Its other tests claim Western records, and some are slow. */
  private static final Pattern DETECTABLE =
      Pattern.compile("UTF-.*|ISO-8859-1|windows-1251|KOI8-R");

  /** ICU's confidence in an encoding that the bytes merely do not rule out. */
  private static final int NO_EVIDENCE = 10;

  private static final Pattern WITHOUT_BYTE_ORDER = Pattern.compile("UTF-(16|32)(?![BL]E$)");

  /** Returns the encoding that somebody chose for a file, or with null the one that ICU finds. */
  public static Encoding of(byte[] bytes, @Nullable Charset chosen) {
    Charset charset = chosen == null ? detect(bytes, DETECTABLE, "windows-1252") : chosen;
    Matcher wide = WITHOUT_BYTE_ORDER.matcher(charset.name());
    if (wide.find()) {
      charset = detect(bytes, Pattern.compile(wide.group() + ".E"), wide.group() + "LE");
    }
    byte[] mark = new Encoding(charset, isUnicode(charset)).mark();
    boolean marked = mark.length > 0 && Arrays.equals(mark, Arrays.copyOf(bytes, mark.length));
    return new Encoding(charset, marked);
  }

  /** Reads a text file however an editor saved it. */
  public static String decode(byte[] bytes) {
    Encoding encoding = of(bytes, null);
    int start = encoding.mark().length;
    return new String(bytes, start, bytes.length - start, encoding.charset);
  }

  /** Returns the encoding that a user names, or throws an InputException. */
  public static Charset named(String name) {
    try {
      Charset charset = Charset.forName(name.strip());
      if (charset.canEncode()) {
        return charset;
      }
    } catch (IllegalArgumentException unknown) {
      // The same message serves one that Java can only read.
    }
    throw STORE.error("encoding.unknown", name);
  }

  public static boolean isUnicode(Charset charset) {
    return charset.name().startsWith("UTF-");
  }

  /** Returns the bytes before the text. */
  public byte[] mark() {
    return marked ? "\uFEFF".getBytes(charset) : new byte[0];
  }

  /** Unicode comes first, since ICU is surer of German prose than of three UTF-8 umlauts. */
  @SuppressWarnings("deprecation") // ICU marks the choice of tests so, and offers no other.
  private static Charset detect(byte[] bytes, Pattern detectable, String otherwise) {
    CharsetDetector detector = new CharsetDetector().setText(bytes);
    for (String name : CharsetDetector.getAllDetectableCharsets()) {
      detector.setDetectableCharset(name, detectable.matcher(name).matches());
    }
    String name =
        Stream.of(detector.detectAll())
            .filter(match -> match.getConfidence() > NO_EVIDENCE)
            .map(CharsetMatch::getName)
            .min(Comparator.comparing(each -> !each.startsWith("UTF-")))
            .orElse(otherwise);
    // ICU tells these two apart by the first 8,000 bytes, and one has all the other's letters.
    return Charset.forName(name.equals("ISO-8859-1") ? "windows-1252" : name);
  }
}
