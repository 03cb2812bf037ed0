package org.whyboard.host.translation;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.Notes.Command;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.record.Rewording;
import org.whyboard.host.record.Tags;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.Referee;

/** Knows which parts of a record people read, translates those, and remembers what it has met. */
final class Passages extends Rewording {
  /** The names of the tags that describe. Any other may decide something, and is left alone. */
  private static final Set<String> TAGS = Set.of("lesson", "event", "site", "source", "annotator");

  /** PGN has these in every game. */
  private static final Set<String> USUAL_PLAYERS = Set.of("white", "black");

  private static final Set<String> COMMANDS =
      Set.of("aim", "note", "discuss", "answer", "recap", "hint");

  /** In a question, only what follows the first colon is wording. */
  private static final String QUESTION = "ask";

  private static final Pattern PARAGRAPH = Pattern.compile("\\n\\h*+\\n");

  private final Translation translation;
  private final Function<String, Optional<InstalledGame>> games;
  private final Map<String, Set<String>> seatsByGame = new HashMap<>();
  private final Map<String, Passage> met = new LinkedHashMap<>();
  private Set<String> seats = Set.of();

  /**
   * Prepares to translate the records of one file.
   *
   * @param games finds a game by its id, since players' tags are named after its seats
   */
  Passages(Translation translation, Function<String, Optional<InstalledGame>> games) {
    this.translation = translation;
    this.games = games;
  }

  RecordText translate(RecordText record) {
    String game = Tags.find(record.tags(), Tags.VARIANT);
    seats = game == null ? Set.of() : seatsByGame.computeIfAbsent(lower(game), this::seats);
    return apply(record);
  }

  /** Returns the different passages of the records so far, in their order. */
  List<Passage> all() {
    return List.copyOf(met.values());
  }

  List<Passage> missing() {
    return met.values().stream().filter(passage -> translation.of(passage) == null).toList();
  }

  @Override
  protected String tag(String name, String value, boolean amongProse) {
    boolean player = USUAL_PLAYERS.contains(lower(name)) || seats.contains(lower(name));
    return TAGS.contains(lower(name)) || (player && !amongProse) ? text(name, value) : value;
  }

  @Override
  protected String words(String words) {
    return text("", words);
  }

  @Override
  protected String command(Command command) {
    String name = lower(command.name());
    String value = command.value();
    int colon = value.indexOf(':') + 1;
    if (name.equals(QUESTION) && colon > 0 && !hidesCommand(value)) {
      String wording = value.substring(colon).strip();
      String translated = text(name, wording);
      return translated.equals(wording) ? value : value.substring(0, colon) + " " + translated;
    }
    return COMMANDS.contains(name) ? text(name, value) : value;
  }

  /** Text with a command inside stays as it is, or a teacher's note could come out of hiding. */
  private String text(String kind, String text) {
    if (hidesCommand(text)) {
      return text;
    }
    List<String> before = List.of(PARAGRAPH.split(text, -1));
    List<String> after = before.stream().map(paragraph -> paragraph(kind, paragraph)).toList();
    return after.equals(before) ? text : String.join("\n\n", after);
  }

  private String paragraph(String kind, String paragraph) {
    if (paragraph.codePoints().noneMatch(Character::isLetter)) {
      return paragraph;
    }
    Passage passage = new Passage(kind, paragraph);
    met.putIfAbsent(passage.words(), passage);
    String translated = translation.of(passage);
    return translated == null ? paragraph : translated;
  }

  static boolean hidesCommand(String text) {
    return !ClassText.of(text).equals(text);
  }

  private Set<String> seats(String id) {
    try {
      return games.apply(id).map(Passages::seats).orElse(Set.of());
    } catch (PluginFault fault) {
      return Set.of(); // Reading the record names the plugin.
    }
  }

  private static Set<String> seats(InstalledGame game) {
    return PluginExecutor.call(game.game(), job -> Referee.of(game.game(), "").board().seats())
        .stream()
        .map(seat -> lower(Tags.player(seat)))
        .collect(Collectors.toSet());
  }

  private static String lower(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
