package org.whyboard.host.ui.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.knowm.xchart.CategoryChart;
import org.whyboard.host.computer.Share;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.computer.BarChart.Bar;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;

class BarChartTest {
  private static BarChart of(int width, Bar... bars) {
    Themes.apply(Theme.LIGHT, 100);
    BarChart chart = new BarChart("chart", "Wins");
    chart.setSize(width, 200);
    chart.show(List.of(bars));
    return chart;
  }

  @ParameterizedTest
  @CsvSource({"2, 10000", "0, 100000", "1, 100000", "13, 10000", "3, 100", "99, 100"})
  void noTwoTicksReadAlike(int wins, int games) {
    List<Double> ticks = new ArrayList<>();
    Function<Double, String> label =
        AppFixture.ask(
            () -> {
              CategoryChart chart = of(600, new Bar("Dark", new Share(wins, games, games))).chart();
              Function<Double, String> real =
                  chart.getStyler().getYAxisTickLabelsFormattingFunction();
              chart
                  .getStyler()
                  .setYAxisTickLabelsFormattingFunction(
                      tick -> {
                        ticks.add(Math.round(tick * 1e12) / 1e12);
                        return real.apply(tick);
                      });
              BufferedImage image = new BufferedImage(600, 200, BufferedImage.TYPE_INT_RGB);
              chart.paint(image.createGraphics(), 600, 200);
              return real;
            });
    assertThat(ticks.stream().distinct().map(label)).hasSizeGreaterThan(2).doesNotHaveDuplicates();
  }

  @Test
  void labelsThatAreCutAlikeAreNumbered() {
    Share share = new Share(1, 2, 2);
    List<String> labels =
        AppFixture.ask(
            () ->
                of(170, new Bar("Drawn by one rule", share), new Bar("Drawn by another", share))
                    .labels());
    assertThat(labels)
        .satisfiesExactly(
            one -> assertThat(one).startsWith("1:"), two -> assertThat(two).startsWith("2:"));
  }
}
