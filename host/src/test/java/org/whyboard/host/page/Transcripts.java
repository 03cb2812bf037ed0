package org.whyboard.host.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;

import com.google.gson.Gson;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.whyboard.host.export.UnpackedPage;
import org.whyboard.host.export.WebPage;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;
import org.whyboard.rules.Option;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Referee;

/**
 * Prints what exported pages show on the JVM, for parity.test.js to compare with the browser. Each
 * visit is a line with its name, set-up and actions, a line for each screen, and an empty line.
 * With the argument "all" it takes every preset, and every library file in every language, and
 * plays on for longer.
 */
public final class Transcripts {
  private static final List<String> LANGUAGES = List.of("en", "de", "fr");

  private record Heading(String name, String setup, List<String> actions) {}

  private final PrintStream out =
      new PrintStream(new BufferedOutputStream(System.out), false, UTF_8);
  private final boolean all;

  private int visits;

  private Transcripts(boolean all) {
    this.all = all;
  }

  public static void main(String[] arguments) throws IOException {
    Transcripts transcripts = new Transcripts(List.of(arguments).contains("all"));
    for (InstalledGame game : TestGames.games().all()) {
      transcripts.games(game.game());
      transcripts.library(game);
    }
  }

  /** The usual rules, options chosen by chance and the presets each take the next language. */
  private void games(Game game) throws IOException {
    List<String> rules = new ArrayList<>(List.of("", anyOptions(game, new Random(1))));
    game.presets().stream().map(Preset::options).filter(not(rules::contains)).forEach(rules::add);
    int count = all ? Math.max(rules.size(), LANGUAGES.size()) : LANGUAGES.size();
    for (int i = 0; i < count; i++) {
      String options = i < rules.size() ? rules.get(i) : anyOptions(game, new Random(i));
      String name = String.join(" ", game.id(), nextLanguage(), "game", options).strip();
      int plies = all ? 200 : i == 0 ? 64 : 10;
      print(name, List.of(GameRecord.of(Referee.of(game, options))), pupil -> pupil.plays(plies));
    }
  }

  private String nextLanguage() {
    String language = LANGUAGES.get(visits++ % LANGUAGES.size());
    Language.choose(Locale.forLanguageTag(language));
    return language;
  }

  private static String anyOptions(Game game, Random random) {
    String options = "";
    for (Option option : game.options()) {
      List<String> choices = option.choices();
      if (option.kind() != Option.Kind.CELLS) {
        String value =
            choices.isEmpty()
                ? String.valueOf(random.nextInt(option.min(), option.max() + 1))
                : choices.get(random.nextInt(choices.size()));
        String more = (options + " " + option.id() + "=" + value).strip();
        options = isPlayable(game, more) ? more : options;
      }
    }
    return options;
  }

  private static boolean isPlayable(Game game, String options) {
    try {
      return Referee.of(game, options).start().outcome() == null;
    } catch (InputException clash) {
      return false;
    }
  }

  private void library(InstalledGame game) throws IOException {
    RecordReader reader = new RecordReader(TestGames.games());
    List<String> files = Library.files(game.game());
    for (String file : all ? files : chosen(files)) {
      int chapters = all || file.startsWith("lessons") ? Integer.MAX_VALUE : 2;
      for (int round = 0; round < (all ? LANGUAGES.size() : 1); round++) {
        String language = nextLanguage();
        RecordFile text = new Translator(Language.current()).fromLibrary(game, file).file();
        List<GameRecord> records =
            IntStream.range(0, text.size()).mapToObj(i -> text.load(i, reader).require()).toList();
        print(game.id() + " " + language + " " + file, records, pupil -> pupil.studies(chapters));
      }
    }
  }

  /** Returns the first lesson and the puzzles, or a sample where there are none. */
  private static List<String> chosen(List<String> files) {
    List<String> taught =
        files.stream().filter(file -> file.matches("lessons/1-.*|puzzles/.*")).toList();
    return taught.isEmpty() ? files.subList(0, 1) : taught;
  }

  private void print(String name, List<GameRecord> records, Consumer<SeededPupil> visit)
      throws IOException {
    String setup = UnpackedPage.of(WebPage.of(records, 0, TestGames.games()).html()).data();
    Pupil pupil = Pupil.withSetup(setup);
    visit.andThen(SeededPupil::handsIn).accept(new SeededPupil(pupil, name.hashCode()));
    out.println(new Gson().toJson(new Heading(name, setup, pupil.actions)));
    pupil.screens.forEach(out::println);
    out.println();
    out.flush();
  }
}
