package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.whyboard.rules.Board;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** The pairs of seats that have promised to help each other. The rules know nothing of them. */
public record Alliances(List<Pair> pairs) {
  public static final Alliances NONE = new Alliances(List.of());

  /** The record command that holds them from its move on: {@code [%allies black+red]}. */
  public static final String COMMAND = "allies";

  private static final String NOBODY = "none";

  /** Two allies, in turn order. */
  public record Pair(Seat first, Seat second) {
    public static Pair of(Seat one, Seat other) {
      return one.index() < other.index() ? new Pair(one, other) : new Pair(other, one);
    }
  }

  public Alliances {
    Set<Pair> ordered =
        new TreeSet<>(
            Comparator.comparingInt((Pair pair) -> pair.first.index())
                .thenComparingInt(pair -> pair.second.index()));
    ordered.addAll(pairs);
    pairs = List.copyOf(ordered);
  }

  /** Returns every alliance that a game allows: none with two seats or with fixed teams. */
  public static List<Pair> possibleIn(Referee referee) {
    List<Seat> seats = referee.board().seats();
    List<Pair> pairs = new ArrayList<>();
    for (Seat one : seats) {
      for (Seat other : seats.subList(one.index() + 1, seats.size())) {
        if (seats.size() == 2 || referee.onSameSide(one, other)) {
          return List.of();
        }
        pairs.add(new Pair(one, other));
      }
    }
    return pairs;
  }

  /**
   * Reads the text form, such as {@code black+red yellow+white}. Three seats joined by plus signs
   * are all allies of each other.
   *
   * @throws org.whyboard.rules.InputException if it names anything but groups of the board's seats
   */
  public static Alliances read(Board board, String text) {
    Alliances read = NONE;
    for (String group : text.strip().replaceAll("\\s*\\+\\s*", "+").split("[\\s,]+", -1)) {
      if (group.isEmpty() || group.equalsIgnoreCase(NOBODY)) {
        continue;
      }
      List<Seat> seats =
          List.of(group.split("\\+", -1)).stream().map(board::seat).distinct().toList();
      if (seats.size() < 2) {
        throw COMPUTER.error("allies.alone", group);
      }
      for (int i = 0; i < seats.size(); i++) {
        for (Seat other : seats.subList(0, i)) {
          read = read.with(Pair.of(seats.get(i), other));
        }
      }
    }
    return read;
  }

  boolean joins(Seat one, Seat other) {
    return pairs.contains(Pair.of(one, other));
  }

  public Alliances with(Pair pair) {
    List<Pair> more = new ArrayList<>(pairs);
    more.add(pair);
    return new Alliances(more);
  }

  public Alliances without(Pair pair) {
    return new Alliances(pairs.stream().filter(other -> !other.equals(pair)).toList());
  }

  /** Returns the text form, which {@link #read} reads. */
  @Override
  public String toString() {
    return pairs.isEmpty()
        ? NOBODY
        : pairs.stream()
            .map(pair -> pair.first.id() + "+" + pair.second.id())
            .collect(Collectors.joining(" "));
  }
}
