package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** Knows whom a label such as "Light:" or "Ana Roe:" names, and whether the move is theirs. */
final class Labels {
  static final List<Locale> LANGUAGES = List.of(Locale.ROOT, Locale.GERMAN, Locale.FRENCH);

  private final Referee referee;
  private final Map<String, String> tags;
  private final Map<String, List<Seat>> seatsByName = new HashMap<>();

  /** The names that no tag gives, each with the seats for which it has moved. */
  private final Map<String, List<Seat>> players = new LinkedHashMap<>();

  Labels(Referee referee, Map<String, String> tags) {
    this.referee = referee;
    this.tags = tags;
  }

  /** Returns the seats that a word can mean: by their names, their initials or their players. */
  List<Seat> seats(String word) {
    if (seatsByName.isEmpty()) {
      referee.board().seats().forEach(this::learn);
    }
    return seatsByName.getOrDefault(Vocabulary.stem(word), List.of());
  }

  private void learn(Seat seat) {
    List<String> names = new ArrayList<>(List.of(seat.id()));
    LANGUAGES.forEach(language -> names.add(referee.name(seat).in(language)));
    for (String name : List.copyOf(names)) {
      names.addAll(List.of(name + "s", name.replace("ß", "ss"), name.substring(0, 1)));
    }
    String player = Tags.find(tags, Tags.player(seat));
    // PDN calls an unknown player by a colour, which need not be the seat's own.
    if (player != null && !player.isBlank()) {
      names.add(player.strip());
      names.add(player.strip().split("[\\s,]", 2)[0]);
    }
    for (String name : names) {
      List<Seat> seats = seatsByName.computeIfAbsent(Vocabulary.stem(name), n -> new ArrayList<>());
      if (!seats.contains(seat) && !Vocabulary.stem(name).isEmpty()) {
        seats.add(seat);
      }
    }
  }

  /** Whether a word adds nothing to what the rules know. */
  boolean isKnown(String word) {
    return Vocabulary.FILLER.has(word) || Vocabulary.COUNTER.has(word) || !seats(word).isEmpty();
  }

  /** Returns the part of a label that is the name of somebody whom the tags do not know, or "". */
  String name(String label) {
    List<String> words = new ArrayList<>(List.of(label.replace(":", "").split(" ", -1)));
    if (!seats(String.join(" ", words)).isEmpty()) {
      return "";
    }
    boolean counted = words.stream().anyMatch(word -> word.matches("\\d+"));
    words.removeIf(word -> Vocabulary.PLAYS.has(word) || (isKnown(word) && !counted));
    return String.join(" ", words);
  }

  /** Returns why a label cannot stand before a move of this seat, or null. */
  @Nullable Text check(String label, Seat mover) {
    String name = name(label);
    List<Seat> named = seats(label);
    for (String word : label.split(" ", -1)) {
      // In "Ana D." the letter is no seat's.
      boolean initial = Vocabulary.stem(word).length() == 1 && !name.isEmpty();
      named = named.isEmpty() && !initial ? seats(word) : named;
    }
    if (!name.isEmpty()) {
      List<Seat> earlier = players.computeIfAbsent(name, key -> new ArrayList<>());
      // One person may write both sides' moves, or have two seats of four.
      boolean rivals = players.size() > 1 && referee.board().seats().size() == 2;
      named = named.isEmpty() && rivals ? List.copyOf(earlier) : named;
      if (!earlier.contains(mover) && (named.isEmpty() || named.contains(mover))) {
        earlier.add(mover);
      }
    }
    return named.isEmpty() || named.contains(mover)
        ? null
        : RECORD.text(
            "label.wrong",
            RecordProblem.excerpt(label.replace(":", "")),
            referee.name(named.get(0)),
            referee.name(mover));
  }

  /** Returns the one name that a seat's labels gave, if its tag is free to take it, or else "". */
  String player(Seat seat) {
    List<String> names =
        players.keySet().stream()
            .filter(name -> players.getOrDefault(name, List.of()).contains(seat))
            .toList();
    String tag = Tags.find(tags, Tags.player(seat));
    return names.size() == 1 && (tag == null || tag.isBlank()) ? names.get(0) : "";
  }
}
