package org.whyboard.host.computer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.whyboard.host.store.Spreadsheet;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** A tally as a spreadsheet: one row a game, with what is needed to play it again. */
public final class MatchCsv {
  private MatchCsv() {}

  /** Writes it as the spreadsheets of a language expect it. */
  public static void save(Tally tally, Path file, Locale language) {
    Match match = tally.match();
    Referee referee = match.start().referee();
    List<Seat> seats = referee.board().seats();
    List<String> heading = new ArrayList<>(List.of("number", "winners", "rule", "plies"));
    seats.forEach(seat -> heading.add(seat.id()));
    heading.addAll(List.of("seed", "game", "options", "position"));
    String position = match.hasUsualStart() ? "" : match.start().position().toString();
    List<Object> setting =
        List.of(match.seed(), referee.gameId(), referee.settings().toString(), position);
    Spreadsheet sheet = new Spreadsheet(language);
    sheet.add(heading);
    for (Match.Result result : tally.results()) {
      String winners = result.winners().stream().map(Seat::id).collect(Collectors.joining(" "));
      List<Object> row =
          new ArrayList<>(List.of(result.number(), winners, result.cause(), result.plies()));
      seats.forEach(
          seat -> row.add(match.players().get(match.playerAt(seat, result.number())).id()));
      row.addAll(setting);
      sheet.add(row);
    }
    sheet.save(file);
  }
}
