package org.whyboard.host.plugin;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.record.GameLookup;
import org.whyboard.rules.Text;

/** A variant in the built-in catalogue, known by its descriptor alone: none of its code has run. */
public final class CatalogueEntry {
  private final Descriptor descriptor;

  CatalogueEntry(Descriptor descriptor) {
    this.descriptor = descriptor;
  }

  /** Returns the id of both the plugin and its game. */
  public String id() {
    return descriptor.id();
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  /** Returns the name in the language of the moment. */
  public Text name() {
    return Text.verbatim(descriptor.name());
  }

  List<String> otherNames() {
    String names = descriptor.get("whyboard.reads.names");
    return names.isEmpty() ? List.of() : List.of(names.split(",", -1));
  }

  /** Returns what the game's {@code Dialect} would claim. */
  GameLookup.Claim claim() {
    return new GameLookup.Claim(
        id(),
        tags(),
        pattern("whyboard.reads.move"),
        pattern("whyboard.reads.setup"),
        pattern("whyboard.reads.typical"),
        null);
  }

  /** Returns the claim of a game that cannot be offered, and so guesses at nothing. */
  GameLookup.Claim claimDespite(Text obstacle) {
    return new GameLookup.Claim(
        id(), tags(), move -> false, setup -> false, all -> false, obstacle);
  }

  private Map<String, String> tags() {
    Map<String, String> tags = new TreeMap<>();
    for (String pair : descriptor.get("whyboard.reads.tags").split(" ", -1)) {
      int equals = pair.indexOf('=');
      if (equals > 0) {
        tags.put(pair.substring(0, equals), pair.substring(equals + 1));
      }
    }
    return tags;
  }

  private Predicate<String> pattern(String key) {
    Pattern pattern = Pattern.compile(descriptor.get(key));
    return text -> !pattern.pattern().isEmpty() && pattern.matcher(text).lookingAt();
  }

  @Override
  public String toString() {
    return id();
  }
}
