package org.whyboard.host.store;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final int RECORDS = 2000;

  private static final List<String> WESTERN_WORDS =
      List.of(
          "Zoë’s café",
          "Jörg",
          "Müller",
          "François",
          "Søren",
          "Éloïse",
          "José Núñez",
          "Þórður Guðmundsson",
          "Åsa",
          "½–½",
          "“Gut” – 5 €",
          "Questa mossa è un errore, perché la pedina è persa.",
          "¡Atención! ¿Qué pasó aquí?",
          "¡Ah! ¡Bien! ¡Gana!",
          "Não há saída à direita.",
          "Het is één van de ideeën.",
          "Weiß schlägt zurück, und der Stein ist in der Ecke nicht mehr zu retten.",
          "Les Blancs ont déjà gagné, car le pion de la dernière rangée est à côté.",
          "The chip stops at the edge of the board, and that is the end of the game for Zoë.",
          "Hyvä siirto, älä jätä tätä väliin.",
          "A good move");

  private static final List<String> RUSSIAN_WORDS =
      List.of(
          "Иванова",
          "Петров",
          "Хороший ход, он занимает центр.",
          "Чемпионат школы по шашкам",
          "Белые начинают и выигрывают",
          "Не лучший ход, надо было бить назад");

  /** One game or many, short or long, with or without a title, tags and comments. */
  private static String file(Random random, List<String> words) {
    StringBuilder text = new StringBuilder();
    for (int games = random.nextInt(10) == 0 ? 1 + random.nextInt(60) : 1; games > 0; games--) {
      text.append(random.nextInt(5) == 0 ? "% " + pick(random, words) + "\n" : "");
      if (random.nextInt(4) > 0) {
        text.append("[Variant \"outwit\"]\n");
        text.append(random.nextBoolean() ? "[Light \"" + pick(random, words) + "\"]\n" : "");
        text.append(random.nextBoolean() ? "[Result \"*\"]\n" : "");
      }
      double talk = random.nextDouble() * random.nextDouble();
      int moves = 1 + random.nextInt(random.nextBoolean() ? 4 : 60);
      for (int move = 1; move <= moves; move++) {
        text.append(move).append(". ").append(cell(random)).append('-').append(cell(random));
        text.append(random.nextDouble() < talk ? " {" + pick(random, words) + "} " : " ");
      }
      text.append("*\n\n");
    }
    return text.toString();
  }

  private static String cell(Random random) {
    return Character.toString('a' + random.nextInt(8)) + (1 + random.nextInt(8));
  }

  private static String pick(Random random, List<String> words) {
    return words.get(random.nextInt(words.size()));
  }

  private static List<String> misread(String encoding, List<String> words) {
    Random random = new Random(1);
    Charset charset = Charset.forName(encoding);
    return Stream.generate(() -> file(random, words))
        .limit(RECORDS)
        .filter(text -> !Encoding.decode(text.getBytes(charset)).equals(text))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UTF-8",
        "UTF-16",
        "x-UTF-16LE-BOM",
        "UTF-16LE",
        "UTF-16BE",
        "X-UTF-32LE-BOM",
        "X-UTF-32BE-BOM"
      })
  void everyUnicodeRecordReadsAsItWasWritten(String encoding) {
    assertThat(misread(encoding, WESTERN_WORDS)).isEmpty();
    assertThat(misread(encoding, RUSSIAN_WORDS)).isEmpty();
  }

  @Test
  void everyWesternRecordReadsAsItWasWritten() {
    assertThat(misread("windows-1252", WESTERN_WORDS)).isEmpty();
  }

  @Test
  void quotesAndEurosCountHoweverLateTheyCome() {
    String text = "{The café at the end of the street} f4-f1 *\n".repeat(500) + "{“5 €”}\n";
    assertThat(Encoding.decode(text.getBytes(WESTERN))).isEqualTo(text);
  }

  @Test
  void asciiIsUtf8AndNeedsNoNote() {
    byte[] bytes = "{The end of the game, and the start of the next}".getBytes(WESTERN);
    assertThat(Encoding.of(bytes, null)).isEqualTo(Encoding.USUAL);
    assertThat(Encoding.of(new byte[0], null)).isEqualTo(Encoding.USUAL);
    assertThat(EncodingNote.of(bytes, WESTERN)).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1251, Белые начинают и выигрывают в три хода",
    "KOI8-R, Белые начинают и выигрывают в три хода"
  })
  void findsRussianByASentence(String encoding, String sentence) {
    String text = "1. c3-d4 {" + sentence + "} *\n";
    assertThat(Encoding.decode(text.getBytes(Charset.forName(encoding)))).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"UTF-16, UTF-16BE", "x-UTF-16LE-BOM, UTF-16LE", "UTF-16LE, UTF-16LE"})
  void utf16IsEitherOrderOfBytes(String written, String found) {
    byte[] bytes = "1. f4-f1 *".getBytes(Charset.forName(written));
    assertThat(Encoding.of(bytes, Encoding.named("utf-16")).charset().name()).isEqualTo(found);
  }

  @Test
  void unicodeGetsANoteOnlyIfSomeBytesAreNot() {
    Charset utf8 = StandardCharsets.UTF_8;
    assertThat(EncodingNote.of("Zoë".getBytes(utf8), utf8)).isNull();
    EncodingNote note = requireNonNull(EncodingNote.of("a\nZoë\nb".getBytes(WESTERN), utf8));
    assertThat(note.text("a.pdn").toString()).contains("UTF-8", "not in that encoding");
    assertThat(note.sampleIn(WESTERN)).isEqualTo("Zoë");
  }

  @ParameterizedTest
  @ValueSource(strings = {"klingon", "", "a b", "x-JISAutoDetect"})
  void refusesAnUnknownName(String name) {
    assertThatThrownBy(() -> Encoding.named(name)).hasMessageContaining("no encoding named");
  }
}
