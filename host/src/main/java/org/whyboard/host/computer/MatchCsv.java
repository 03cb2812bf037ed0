package org.whyboard.host.computer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** A tally as a spreadsheet: one row a game, with what is needed to play it again. */
public final class MatchCsv {
  private MatchCsv() {}

  public static void save(Tally tally, Path file) {
    try {
      AtomicFile.write(file, of(tally).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileErrors.writing(file, e);
    }
  }

  static String of(Tally tally) {
    Match match = tally.match();
    Referee referee = match.start().referee();
    List<Seat> seats = referee.board().seats();
    StringBuilder csv = new StringBuilder("number,winners,rule,plies");
    seats.forEach(seat -> csv.append(',').append(field(seat.id())));
    csv.append(",seed,game,options,position\r\n");
    boolean usualStart = match.start().position().equals(referee.start().position());
    String setting =
        String.join(
            ",",
            String.valueOf(match.seed()),
            field(referee.gameId()),
            field(referee.settings().toString()),
            field(usualStart ? "" : match.start().position().toString()));
    for (Match.Result result : tally.results()) {
      String winners = result.winners().stream().map(Seat::id).collect(Collectors.joining(" "));
      csv.append(result.number()).append(',').append(field(winners)).append(',');
      csv.append(field(result.cause())).append(',').append(result.plies()).append(',');
      for (Seat seat : seats) {
        csv.append(match.players().get(match.playerAt(seat, result.number())).id()).append(',');
      }
      csv.append(setting).append("\r\n");
    }
    return csv.toString();
  }

  /** Quotes where needed, and keeps a spreadsheet from running text as a formula. */
  static String field(String text) {
    boolean formula = !text.isBlank() && "=+-@".indexOf(text.strip().charAt(0)) >= 0;
    String safe = formula ? "'" + text : text;
    boolean plain = safe.chars().noneMatch(c -> ",;\"\r\n\t".indexOf(c) >= 0);
    return plain ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }
}
