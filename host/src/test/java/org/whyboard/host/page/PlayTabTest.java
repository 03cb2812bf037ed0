package org.whyboard.host.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;

class PlayTabTest {
  private final Pupil pupil = Pupil.at("[Variant \"outwit\"] *");

  @Test
  void aPositionWithNoMovesOpensReadyToPlay() {
    Pupil other = Pupil.at("[Variant \"outwit\"] [FEN \"dark c5:l e7:d\"] *");
    assertThat(other.all("tabs.label")).containsExactly("Play", "Hand in");
    assertThat(other.taps("e7", "e1").pieces()).containsExactlyInAnyOrder("c5", "e1");
    assertThat(other.does("new friend dark start").pieces()).containsExactlyInAnyOrder("c5", "e7");
  }

  @Test
  void theComputerRepliesAndBothMovesStayExplained() {
    pupil.does("new medium light start").taps("f4", "f1");
    assertThat(pupil.all("why.title")).hasSize(2).startsWith("Why? 1. f4-f1");
    assertThat(pupil.text("status.title")).isEqualTo("Light to move");
    assertThat(pupil.text("pending")).isEqualTo("false");
  }

  @Test
  void aPupilsCaptureIsPlayedFasterWhenTheComputerIsToReply() {
    String position = "[Variant \"lasca\"] [FEN \"white c3:w d4:b a7:b\"] *";
    int usual = Pupil.at(position).taps("c3", "e5").all("animation.frames").size();
    Pupil other = Pupil.at(position).does("new medium white start", "cell c3");
    int next = other.screens.size();
    JsonObject animation = other.taps("e5").screens.get(next).getAsJsonObject("animation");
    assertThat(animation.getAsJsonArray("frames").size()).isEqualTo(22).isLessThan(usual);
  }

  @Test
  void theComputerOpensForAPupilInTheSecondSeat() {
    assertThat(pupil.does("new easy dark start").text("status.title")).isEqualTo("Dark to move");
    assertThat(pupil.buttons()).doesNotContain("take-back");
  }

  @Test
  void aGameGoesOnLaterAndAMoveCanStillBeTakenBack() {
    Pupil later = pupil.does("new easy light start").taps("f4", "f1").later();
    assertThat(later.all("moves.label")).isEqualTo(pupil.all("moves.label"));
    assertThat(later.does("take-back").all("moves.label")).containsExactly("Start");
    assertThat(later.taps("f4", "f1").all("moves.label")).hasSize(3);
  }

  @Test
  void playingOnFromAnEarlierMoveKeepsTheOldMovesAsAVariation() {
    pupil.taps("f4", "f1", "g4", "a4").does("back-move").taps("g4", "i4");
    assertThat(pupil.later().all("moves.label"))
        .containsExactly("Start", "1. f4-f1", "g4-i4", "1... g4-a4");
  }

  @Test
  void everyGameIsHandedInUnderThePupilsName() {
    pupil.taps("f4", "f1").does("new easy dark start", "name Zoë \"Z\" <b>", "view work");
    List<GameRecord> games =
        new RecordReader(TestGames.games())
            .read(pupil.later().text("work.record")).stream()
                .map(Reading::require)
                .filter(record -> !record.mainLine().isEmpty())
                .toList();
    assertThat(games)
        .map(game -> game.tag("Light"))
        .containsExactly("Zoë \"Z\" <b>", "Computer (Easy)");
    assertThat(pupil.text("work.file")).isEqualTo("Zoë Z b - Homework.pdn");
  }

  @Test
  void startingAgainForgetsEverything() {
    pupil.does("name Kim").taps("f4", "f1").does("restart");
    assertThat(pupil.later().text("work.name")).isEmpty();
    assertThat(pupil.later().all("moves.label")).containsExactly("Start");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{", "[]", "null", "{\"games\":3}", "{\"games\":[{}]}", "\u0000"})
  void aDamagedSaveStillOpens(String saved) {
    assertThat(Pupil.resuming("[Variant \"outwit\"] *", saved).taps("f4", "f1").pieces())
        .contains("f1");
  }
}
