package org.whyboard.host.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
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
 * With the argument "all" it takes every preset and library file in every language, and plays on
 * for longer.
 */
public final class Transcripts {
  private static final List<String> LANGUAGES = List.of("en", "de", "fr");

  private record Heading(String name, String setup, List<String> actions) {}

  private final PrintStream out = new PrintStream(new BufferedOutputStream(System.out), false, UTF_8);
  private final boolean all;

  /** How many library files there have been, each of which takes the next language. */
  private int files;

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

  /** Each language has the usual rules, or a preset, or options chosen by chance. */
  private void games(Game game) throws IOException {
    for (int i = 0; i < LANGUAGES.size(); i++) {
      String language = LANGUAGES.get(i);
      List<String> presets = game.presets().stream().map(Preset::options).toList();
      String mixed = anyOptions(game, new Random(i));
      List<String> rules = new ArrayList<>(List.of("", mixed));
      rules.addAll(presets.stream().filter(options -> !options.isEmpty()).toList());
      for (String options : all ? rules : List.of(rules.get(i < rules.size() ? i : 1))) {
        Language.choose(Locale.forLanguageTag(language));
        List<GameRecord> start = List.of(GameRecord.of(Referee.of(game, options)));
        String name = String.join(" ", game.id(), language, "game", options).strip();
        print(name, start, pupil -> pupil.plays(all ? 200 : 60));
      }
    }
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

  /** Unless all are wanted, it takes the start of a game's first lesson, puzzles and sample. */
  private void library(InstalledGame game) throws IOException {
    Set<String> folders = new HashSet<>();
    RecordReader reader = new RecordReader(TestGames.games());
    for (String file : Library.files(game.game())) {
      if (!folders.add(file.substring(0, file.indexOf('/'))) && !all) {
        continue;
      }
      int chapters = all || file.startsWith("lessons") ? Integer.MAX_VALUE : 3;
      for (String language : all ? LANGUAGES : List.of(LANGUAGES.get(files++ % 3))) {
        Language.choose(Locale.forLanguageTag(language));
        RecordFile text = new Translator(Language.current()).fromLibrary(game, file).file();
        List<GameRecord> records =
            IntStream.range(0, text.size()).mapToObj(i -> text.load(i, reader).require()).toList();
        print(game.id() + " " + language + " " + file, records, pupil -> pupil.studies(chapters));
      }
    }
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
