package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.style.CategoryStyler;
import org.whyboard.host.computer.Share;
import org.whyboard.host.computer.TallySummary;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** Shares of the games as labelled bars with confidence intervals, in the theme's colours. */
final class BarChart extends JPanel {
  /** Its label says what it stands for, so all bars have one colour. */
  record Bar(String label, Share share) {}

  /** Enough for the ticks under one game in the longest match, so that no two read alike. */
  private static final int TICK_DECIMALS = 6;

  private final String title;
  private List<Bar> bars = List.of();

  BarChart(String name, String title) {
    this.title = title;
    setName(name);
    getAccessibleContext().setAccessibleName(title);
  }

  void show(List<Bar> changed) {
    bars = changed;
    getAccessibleContext()
        .setAccessibleDescription(
            bars.stream()
                .map(
                    bar ->
                        UI_COMPUTER.say(
                            "chart.bar", bar.label, TallySummary.percent(bar.share.value())))
                .collect(Collectors.joining(" ")));
    setToolTipText(PlainLabel.literal(getAccessibleContext().getAccessibleDescription()));
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    if (!bars.isEmpty() && Math.min(getWidth(), getHeight()) > UIScale.scale(60)) {
      Graphics2D copy = (Graphics2D) graphics.create();
      chart().paint(copy, getWidth(), getHeight());
      copy.dispose();
    }
  }

  CategoryChart chart() {
    CategoryChart chart = new CategoryChart(getWidth(), getHeight());
    chart.setTitle(title);
    style(chart.getStyler());
    List<String> labels = labels();
    chart
        .addSeries(title, labels, each(Share::value))
        .setFillColor(ColorFunctions.mix(Tone.ACCENT.color(), Tone.SURFACE.color(), 0.55f));
    // Error bars are symmetrical and these intervals are not, so a hidden series holds their
    // middles.
    chart
        .addSeries(
            " ",
            labels,
            each(share -> (share.high() + share.low()) / 2),
            each(share -> (share.high() - share.low()) / 2))
        .setFillColor(new Color(0, true));
    return chart;
  }

  /** Cuts the labels to a bar's width, and numbers them if two would then read alike. */
  List<String> labels() {
    List<String> cut = bars.stream().map(bar -> cut(bar.label, 1)).toList();
    if (Set.copyOf(cut).size() == cut.size()) {
      return cut;
    }
    return IntStream.range(0, bars.size())
        .mapToObj(index -> cut((index + 1) + ": " + bars.get(index).label, 2))
        .toList();
  }

  private String cut(String label, int shortest) {
    int room = (getWidth() - UIScale.scale(70)) / bars.size() - UIScale.scale(6);
    String cut = label;
    for (int length = label.length() - 1;
        length >= shortest && getFontMetrics(TextStyle.SMALL.font()).stringWidth(cut) > room;
        length--) {
      cut = label.substring(0, length).strip() + "…";
    }
    return cut;
  }

  private List<Double> each(Function<Share, Double> value) {
    return bars.stream().map(bar -> value.apply(bar.share)).toList();
  }

  private void style(CategoryStyler styler) {
    Color text = Tone.TEXT.color();
    styler.setOverlapped(true);
    styler.setAvailableSpaceFill(0.7);
    styler.setLegendVisible(false);
    styler.setChartPadding(UIScale.scale(8));
    styler.setChartBackgroundColor(Tone.SURFACE.color());
    styler.setPlotBackgroundColor(Tone.SURFACE.color());
    styler.setPlotBorderVisible(false);
    styler.setPlotGridVerticalLinesVisible(false);
    styler.setPlotGridLinesColor(Tone.LINE.color());
    styler.setPlotGridLinesStroke(new BasicStroke(UIScale.scale(1f)));
    styler.setAxisTicksLineVisible(false);
    styler.setAxisTicksMarksVisible(false);
    styler.setChartFontColor(text);
    styler.setChartTitleFontColor(text);
    styler.setChartTitleFont(TextStyle.STRONG.font());
    styler.setAxisTickLabelsColor(text);
    styler.setAxisTickLabelsFont(TextStyle.SMALL.font());
    styler.setErrorBarsColor(text);
    styler.setXAxisTickMarkSpacingHint(1);
    styler.setYAxisMin(0.0);
    styler.setYAxisTickMarkSpacingHint(UIScale.scale(32));
    styler.setYAxisTickLabelsFormattingFunction(tick -> TallySummary.percent(tick, TICK_DECIMALS));
  }
}
