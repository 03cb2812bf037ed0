package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.compare.RuleSet;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Match;
import org.whyboard.host.computer.Share;
import org.whyboard.host.computer.Tally;
import org.whyboard.host.computer.TallySummary;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** One experiment's charts, with the same figures in words below them. */
final class TallyView {
  private static final int MOST_LENGTH_BARS = 9;

  private final Column column =
      new Column(new MigLayout("insets 8 0 0 0, gap 6, wrap", "[0, grow, fill]"));
  private final JScrollPane scrolling = column.scrolling();
  private final BarChart wins = new BarChart("chart.wins", UI_COMPUTER.say("chart.wins"));
  private final BarChart draws = new BarChart("chart.draws", UI_COMPUTER.say("chart.draws"));
  private final BarChart lengths = new BarChart("chart.lengths", UI_COMPUTER.say("chart.lengths"));
  private final PlainText words = new PlainText("");
  private Tally tally;

  TallyView(Match match) {
    tally = new Tally(match, List.of());
    words.setName("experiment.findings");
    column.add(new PlainText(setting(match)).styled(TextStyle.STRONG, Tone.TEXT));
    List.of(wins, draws, lengths).forEach(chart -> column.add(chart, "h 136!"));
    column.add(words);
  }

  JComponent component() {
    return scrolling;
  }

  Tally tally() {
    return tally;
  }

  void show(Tally changed) {
    tally = changed;
    if (tally.games() == 0) {
      words.setText(UI_COMPUTER.say("experiment.no-games"));
      return;
    }
    Referee referee = tally.match().start().referee();
    wins.show(
        referee.board().seats().stream()
            .map(seat -> bar(referee.name(seat), tally.wins(seat)))
            .toList());
    List<BarChart.Bar> causes = new ArrayList<>();
    tally.drawsByCause().forEach((cause, share) -> causes.add(bar(tally.name(cause), share)));
    draws.show(
        causes.isEmpty()
            ? List.of(bar(UI_COMPUTER.text("chart.no-draws"), tally.draws()))
            : causes);
    lengths.show(lengthBars());
    words.setText(Language.join("\n", new TallySummary(tally).all()));
  }

  private static String setting(Match match) {
    Referee referee = match.start().referee();
    List<Text> players = match.players().stream().map(Level::title).toList();
    List<Text> options = RuleSet.unusual(referee);
    return UI_COMPUTER.say(
        options.isEmpty() ? "experiment.setting" : "experiment.setting.options",
        referee.name(),
        players,
        options);
  }

  private List<BarChart.Bar> lengthBars() {
    int longest = tally.results().stream().mapToInt(Match.Result::plies).max().orElse(0);
    int shortest = tally.results().stream().mapToInt(Match.Result::plies).min().orElse(0);
    int most = Math.max(4, Math.min(MOST_LENGTH_BARS, lengths.getWidth() / UIScale.scale(72)));
    int width =
        IntStream.of(1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000)
            .filter(round -> longest / round - shortest / round < most)
            .findFirst()
            .orElse(2000);
    List<BarChart.Bar> bars = new ArrayList<>();
    for (int bin = shortest / width; bin <= longest / width; bin++) {
      int from = bin * width;
      Share share = tally.share(game -> game.plies() >= from && game.plies() < from + width);
      String label = width == 1 ? String.valueOf(from) : from + "–" + (from + width - 1);
      bars.add(new BarChart.Bar(label, share));
    }
    return bars;
  }

  private static BarChart.Bar bar(Text label, Share share) {
    return new BarChart.Bar(Language.say(label), share);
  }
}
