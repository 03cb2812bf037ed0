package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.record.Records.READER;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordFileTest {
  private static final String FIRST =
      "Zoë’s  class\r\n[Variant  \"outwit\"]\r\nF4F1 junk )\r\n\r\n";
  private static final String SECOND = "[Variant \"outwit\"]\r\nc7-a7 *\r\n";
  private static final String THIRD = "[Variant \"hexdame\"]\r\n  1. a1-a2";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
  void savingOneRecordLeavesTheOthersByteForByte(String encoding, @TempDir Path folder)
      throws IOException {
    Charset charset = Charset.forName(encoding);
    Path path = Files.writeString(folder.resolve("é à.pdn"), FIRST + SECOND + THIRD, charset);
    FileUpdate.Saved saved = comment(RecordFile.open(path), "café");
    String second = "[Variant \"outwit\"]\r\n[Result \"*\"]\r\n\r\n1. c7-a7 {café} *\r\n\r\n";
    assertThat(path).hasBinaryContent((FIRST + second + THIRD).getBytes(charset));
    assertThat(saved.file().text(2)).isEqualTo(RecordFile.open(path).text(2));
    assertThat(comment(saved.file(), "again").conflict()).isNull();
  }

  @Test
  void becomesUtf8WhenItsEncodingLacksALetter(@TempDir Path folder) throws IOException {
    Path path = folder.resolve("a.pdn");
    Files.writeString(path, FIRST + SECOND, Charset.forName("windows-1252"));
    assertThat(edit(RecordFile.open(path), "Дмитрий").conversion()).isNotNull();
    comment(RecordFile.open(path), "Дмитрий");
    assertThat(Files.readString(path)).startsWith(FIRST).contains("Дмитрий");
  }

  @Test
  void keepsBothVersionsOfAFileThatSomebodyChanged(@TempDir Path folder) throws IOException {
    Path path = Files.writeString(folder.resolve("a.pdn"), FIRST + SECOND);
    RecordFile file = RecordFile.open(path);
    String theirs = FIRST + SECOND.replace("c7-a7", "f4-f1");
    Files.writeString(path, theirs);
    FileUpdate.Saved saved = comment(file, "mine");
    assertThat(Files.readString(path)).isEqualTo(theirs);
    assertThat(String.valueOf(saved.conflict())).contains("a.pdn", saved.file().name());
    Path mine = Objects.requireNonNull(saved.file().path());
    assertThat(comment(file, "later").file().path()).isNotEqualTo(mine);
    assertThat(Files.readString(mine)).startsWith(FIRST).contains("{mine}");
  }

  @Test
  void aBundledFileHasNoPathToOverwrite() {
    RecordFile sample = RecordFile.of("wall", (FIRST + SECOND).getBytes(StandardCharsets.UTF_8));
    assertThat(sample.path()).isNull();
    assertThatThrownBy(() -> sample.load(2, READER)).hasMessageContaining("no record 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "windows-1251", "Shift_JIS", "GB18030"})
  void bytesThatWereMisreadSurviveInTheOtherRecords(String guess, @TempDir Path folder)
      throws IOException {
    StringBuilder odd = new StringBuilder();
    IntStream.range(0x80, 0x100).forEach(b -> odd.append((char) b).append(b % 3 == 0 ? " " : ""));
    String other = "[Variant \"outwit\"]\n1. f4-f1 {" + odd + "  } *\n\n";
    Path path = folder.resolve("a.pdn");
    Files.writeString(path, other + SECOND + other, StandardCharsets.ISO_8859_1);
    comment(RecordFile.open(path, Charset.forName(guess), done -> {}), "new");
    assertThat(Files.readString(path, StandardCharsets.ISO_8859_1))
        .startsWith(other)
        .contains("{new}")
        .endsWith(other);
  }

  @Test
  void chaptersThatWereNotEditedKeepTheirText(@TempDir Path folder) throws IOException {
    Path path = Files.writeString(folder.resolve("a.pdn"), FIRST + SECOND);
    RecordFile file = RecordFile.open(path);
    GameRecord first = file.load(0, READER).require();
    GameRecord second = file.load(1, READER).require();
    List<GameRecord> before = List.of(first.copy(), second.copy());
    second.at(1).setComment("new");
    assertThat(FileUpdate.ofAll(file, List.of(first, second), before).text())
        .startsWith(FIRST)
        .contains("{new}");
    FileUpdate longer = FileUpdate.ofAll(file, List.of(first, before.get(1), second), before);
    assertThat(RecordFile.ofText("longer", longer.text()).size()).isEqualTo(3);
  }

  @Test
  void aCorrectedEncodingMendsTheFilesLettersAndLeavesTypedOnes(@TempDir Path folder)
      throws IOException {
    Charset central = Charset.forName("windows-1250");
    String second = "[Variant \"outwit\"]\n[Light \"Łucja\"]\nc7-a7 *\n";
    Path path = Files.writeString(folder.resolve("a.pdn"), FIRST + second, central);
    FileUpdate update = edit(RecordFile.open(path), "Ñ Дима");
    assertThat(update.text()).contains("£ucja");
    update.readAs(central).write(path);
    assertThat(Files.readString(path)).startsWith(FIRST).contains("Łucja", "Ñ Дима");
  }

  private static FileUpdate.Saved comment(RecordFile file, String text) {
    return edit(file, text).write(Objects.requireNonNull(file.path()));
  }

  private static FileUpdate edit(RecordFile file, String text) {
    GameRecord record = file.load(1, READER).require();
    record.at(1).setComment(record.at(1).comment() + text);
    return FileUpdate.ofOne(file, 1, record);
  }
}
