package org.whyboard.browser.probe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.PropertyResourceBundle;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints what the JDK's library answers to seeded questions, one question a line. */
public final class LibraryProbe {
  /** What texts are made of. The first dozen are the commonest in records. */
  private static final String[] SCRAPS =
      ("a~f4~F4~-~x~:~1~12~0~.~ ~  ~\u00a0~\u202f~\u2003~\ufeff~\t~\n~\r\n~\u0085~\u2028~é~Ü~ß~Ж~🙂"
              + "~{~}~[~]~(~)~,~_~\\~»~Der ~z.B.~aA~=~–~$")
          .split("~");

  private LibraryProbe() {}

  public static void main(String[] arguments) throws IOException {
    Random random = new Random(7);
    chance(random);
    longs(random);
    for (double value : new double[] {-2.5, -1.5, -0.5, 0, 0.49999999999999994, 0.5, 1.5, 1e9}) {
      print("round", Math.round(value), Math.round((float) (value * 3)) / 1000);
    }
    byte[] file = "a=Grüße\u202f! \\\n  „Ж“ \\u00e9 🙂".getBytes(StandardCharsets.UTF_8);
    print(
        "bundle", new PropertyResourceBundle(new ByteArrayInputStream(file)).handleGetObject("a"));
    print("language", Locale.forLanguageTag("de-CH").getLanguage());
    print("character", Character.toString(0x1F642));
    print("joiner", new StringJoiner(",", "(", ")").add("").add("a"), new StringJoiner(","));
    for (int i = 0; i < 300; i++) {
      String text = text(random, i % 2 == 0 ? SCRAPS.length : 12);
      print("strip", text, text.strip(), text.stripLeading(), text.stripTrailing(), text.isBlank());
      print("lines", text, text.lines().toList());
      print("case", text, text.toLowerCase(Locale.ROOT), text.toUpperCase(Locale.GERMAN));
      RegexProbe.match(text);
    }
    for (int i = 0; i < 3000; i++) {
      StreamProbe.run(random);
    }
  }

  private static void chance(Random random) {
    SplittableRandom splittable = new SplittableRandom(-5);
    for (int bound : new int[] {1, 2, 3, 8, 110, 1 << 30, (1 << 30) + 1, Integer.MAX_VALUE}) {
      for (int i = 0; i < 20; i++) {
        print("random", bound, random.nextInt(bound));
        print("splittable", splittable.nextInt(bound), splittable.nextLong());
        print("coin", splittable.nextBoolean());
      }
    }
    List<Integer> cards = new ArrayList<>(IntStream.range(0, 40).boxed().toList());
    Collections.shuffle(cards, random);
    print("shuffle", cards);
  }

  private static void longs(Random random) {
    for (int bits = -2; bits < 130; bits++) {
      long value = bits == 0 ? 0 : random.nextLong() << random.nextInt(Long.SIZE);
      print("shift", value, bits, value << bits, value >>> bits, Long.rotateLeft(value, bits));
      print("bits", value, Long.bitCount(value), Long.numberOfTrailingZeros(value));
      print("constant", value ^ 0x8000000180000001L, Long.hashCode(value));
    }
  }

  private static String text(Random random, int scraps) {
    return IntStream.rangeClosed(1, random.nextInt(8))
        .mapToObj(any -> SCRAPS[random.nextInt(scraps)])
        .collect(Collectors.joining());
  }

  /** Prints only ASCII, so that no encoding comes into the comparison. */
  static void print(Object... parts) {
    StringBuilder line = new StringBuilder();
    for (Object part : parts) {
      String.valueOf(part)
          .chars()
          .forEach(each -> line.append(each < ' ' || each > '~' ? "<" + each + ">" : (char) each));
      line.append('|');
    }
    System.out.println(line);
  }
}
