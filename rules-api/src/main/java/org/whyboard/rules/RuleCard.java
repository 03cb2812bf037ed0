package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game in teaching order, each with an example. The host plays the example to draw
 * its diagram, so a diagram always shows what the code does. {@link Reason} lists each rule's
 * texts.
 */
public final class RuleCard {
  /** Where a rule comes from. */
  public enum Source {
    /** The game's published rules. */
    PUBLISHED,
    /** The plugin's reading, where the published rules are silent. */
    READING,
    /** What a variant changes. */
    VARIANT,
    /** An addition that makes play practical. */
    HOUSE,
    /** What goes without saying in any game, such as moving only your own pieces. */
    COMMON
  }

  private static final RuleCard EMPTY = new RuleCard(List.of());

  private final List<Entry> entries;

  private RuleCard(List<Entry> entries) {
    this.entries = List.copyOf(entries);
  }

  /** Returns a card with no rules yet. */
  public static RuleCard empty() {
    return EMPTY;
  }

  /** Returns this card with a rule added, or put in the place of the one with its id. */
  public RuleCard with(Source source, Reason reason, @Nullable Example example) {
    List<Entry> changed = new ArrayList<>(entries);
    Entry old = entry(reason);
    Entry entry = new Entry(source, reason, example);
    if (old == null) {
      changed.add(entry);
    } else {
      changed.set(changed.indexOf(old), entry);
    }
    return new RuleCard(changed);
  }

  /** Returns this card with a rule whose example is {@link Example#of} a position and moves. */
  public RuleCard with(Source source, Reason reason, String position, String moves) {
    return with(source, reason, Example.of(position, moves));
  }

  /** Returns this card without a rule that a variant drops. */
  public RuleCard without(Reason reason) {
    List<Entry> changed = new ArrayList<>(entries);
    changed.remove(entry(reason));
    return new RuleCard(changed);
  }

  /** Returns the rules in order. */
  public List<Entry> entries() {
    return entries;
  }

  /** Returns the entry for a rule, or null if the card lacks it. */
  public @Nullable Entry entry(Reason reason) {
    for (Entry entry : entries) {
      if (entry.reason.equals(reason)) {
        return entry;
      }
    }
    return null;
  }

  RuleCard withCommonRules(Board board) {
    if (board.isPlacingOnly()) {
      return unlessListed(Source.COMMON, Reason.PLACE_ON_EMPTY)
          .unlessListed(Source.COMMON, Reason.GAME_OVER);
    }
    RuleCard card =
        unlessListed(Source.HOUSE, Reason.REPETITION)
            .unlessListed(Source.HOUSE, Reason.NO_PROGRESS);
    return (board.isPlacing() ? card.unlessListed(Source.COMMON, Reason.PLACE_ON_EMPTY) : card)
        .unlessListed(Source.COMMON, Reason.NO_PIECE)
        .unlessListed(Source.COMMON, Reason.NOT_YOUR_PIECE)
        .unlessListed(Source.COMMON, Reason.GAME_OVER)
        .unlessListed(Source.COMMON, Reason.AMBIGUOUS);
  }

  /** Returns this card with examples for the two draws that every game has. */
  public RuleCard withDraws(Example repetition, Example noProgress) {
    return with(Source.HOUSE, Reason.REPETITION, repetition)
        .with(Source.HOUSE, Reason.NO_PROGRESS, noProgress);
  }

  private RuleCard unlessListed(Source source, Reason reason) {
    return entry(reason) == null ? with(source, reason, null) : this;
  }

  /** One rule on a card. */
  public static final class Entry {
    private final Source source;
    private final Reason reason;
    private final @Nullable Example example;

    private Entry(Source source, Reason reason, @Nullable Example example) {
      this.source = source;
      this.reason = reason;
      this.example = example;
    }

    /** Returns where the rule comes from. */
    public Source source() {
      return source;
    }

    /** Returns the rule. */
    public Reason reason() {
      return reason;
    }

    /**
     * Plays the rule's example. It returns null if there is none, or if the example does not show
     * this rule in this game, as may happen to one that a variant inherits.
     */
    public @Nullable Demonstration demonstrate(Game game) {
      return example == null ? null : Demonstration.of(game, reason, example);
    }

    /**
     * Plays the rule's example under a referee's options, but for those that the example sets. If
     * they spoil it, as when they move a region, it is played on the nearest cells where it works.
     * It returns null if there are none.
     */
    public @Nullable Demonstration demonstrate(Referee referee) {
      return example == null ? null : Demonstration.of(referee, reason, example);
    }
  }
}
