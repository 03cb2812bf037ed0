package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
  private static final Key<Integer> SIZE = Key.number("size", 100, 50, 300);
  private static final Key<List<String>> RECENT = Key.list("recent");

  private final List<String> heard = new CopyOnWriteArrayList<>();

  @Test
  void twoCopiesKeepEachOthersChangesAndUnknownSettings(@TempDir Path folder) throws IOException {
    DataFolder data = DataFolder.of(folder);
    Files.writeString(data.settings(), "\uFEFFfuture=yes\r\n");
    Preferences one = open(data);
    Preferences other = open(data);
    one.set(SIZE, 150);
    other.set(RECENT, List.of("C:\\Zoë=a.pdn", " b"));
    one.flush();
    other.flush();
    Preferences later = open(data);
    assertThat(later.get(SIZE)).isEqualTo(150);
    assertThat(later.get(RECENT)).containsExactly("C:\\Zoë=a.pdn", " b");
    assertThat(Files.readString(data.settings())).contains("future=yes");
    assertThat(heard).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\0\0\0\0\0", "size=\\uZZ", "not settings at all", "size=huge", "size=9"})
  void damageGivesTheDefaultAndOneNotice(String text, @TempDir Path folder) throws IOException {
    DataFolder data = DataFolder.of(folder);
    Files.writeString(data.settings(), text);
    Preferences preferences = open(data);
    assertThat(List.of(preferences.get(SIZE), preferences.get(SIZE))).containsOnly(100);
    assertThat(heard).singleElement().asString().contains("damaged");
  }

  @Test
  void worksWhereNothingCanBeSaved(@TempDir Path folder) throws IOException {
    DataFolder data = DataFolder.of(Files.createFile(folder.resolve("file")).resolve("data"));
    Preferences preferences = open(data);
    Runnable stop = preferences.listen(SIZE, size -> heard.add("size " + size));
    preferences.set(SIZE, 120);
    stop.run();
    preferences.set(SIZE, 130);
    preferences.flush();
    assertThat(preferences.get(SIZE)).isEqualTo(130);
    assertThat(heard).hasSize(2).contains("size 120").anyMatch(t -> t.contains("cannot be saved"));
  }

  private Preferences open(DataFolder data) {
    Preferences preferences = Preferences.open(data);
    preferences.onNotice(notice -> heard.add(notice.toString()));
    return preferences;
  }
}
