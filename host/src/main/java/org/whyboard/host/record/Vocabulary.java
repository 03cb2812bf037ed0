package org.whyboard.host.record;

import java.util.Locale;
import java.util.Set;

/** The words that people type around their moves, in English, German and French. */
enum Vocabulary {
  /** Between the cells of one move. */
  JOINER(
      "to into onto goes moves moved slides jumps up down left right "
          + "nach auf zu bis zieht springt à vers en sur va"),
  /** Before a move number. */
  COUNTER("move round turn ply no nr zug runde coup tour"),
  /** Before a move, and saying nothing of it. */
  FILLER("from then and player von dann und spieler spielerin de puis et joueur joueuse les"),
  /** Heads the column of the cells on which moves start. */
  START("from von de"),
  /** Between a player and the move. */
  PLAYS(
      "plays played moves moved goes went slides her his chip piece "
          + "places placed puts put disc stone at on in "
          + "spielt spielte zieht zog stein setzt setzte einen auf "
          + "joue a joué pion pose posé place un en sur"),
  /** Says that the cell after it was a move. */
  PUTS(
      "plays played places placed puts put goes went chose took answered replied "
          + "spielt spielte setzt setzte joue joué pose posé"),
  /** Between a move and the piece that it chooses. */
  TAKES("takes taking removes removing nimmt schlägt entfernt prend retire"),
  /** After a move that is talked about, and not made. */
  JUDGES(
      "is isn was wasn would wouldn could might may should seems seemed looks looked "
          + "ist war wäre hätte geht ginge scheint est était serait aurait semble"),
  /** Before a name such as B2, which is no cell. */
  SCHOOL("class room klasse raum classe salle"),
  /** Before the number of one of several games. */
  GAME("game match spiel partie jeu"),
  /** The labels of a score sheet's fields. */
  DATE("date datum"),
  OPTIONS("options optionen"),
  POSITION("position stellung"),
  EXAMPLE("example examples beispiel beispiele exemple exemples"),
  PASS("pass passes passed passt passe z0");

  private final Set<String> words;

  Vocabulary(String words) {
    this.words = Set.of(words.split(" ", -1));
  }

  boolean has(String word) {
    return words.contains(stem(word));
  }

  /** Returns a word in lower case, without the punctuation or the "'s" after it. */
  static String stem(String word) {
    int end = word.length();
    while (end > 0 && ".:!?".indexOf(word.charAt(end - 1)) >= 0) {
      end--;
    }
    end -= end > 2 && "'’".indexOf(word.charAt(end - 2)) >= 0 ? 2 : 0;
    return word.substring(0, end).toLowerCase(Locale.ROOT);
  }
}
