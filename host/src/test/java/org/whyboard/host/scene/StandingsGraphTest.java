package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.host.testing.Screenshots;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

class StandingsGraphTest {
  private static final Referee OUTWIT = TestGames.referee("outwit");
  private static final Referee FOUR = TestGames.referee("game44");
  private static final Referee TEAMS = TestGames.referee("game44-teams");

  /** Returns seeded play whose last plies are a proved win for the second side. */
  private static Review review(Referee referee, int plies, int proved, int... marked) {
    Random random = new Random(plies);
    List<List<Seat>> sides = Standing.sidesOf(referee);
    List<Node> nodes = new ArrayList<>(List.of(GameRecord.of(referee).root()));
    List<Standing> standings = new ArrayList<>();
    List<Verdict> verdicts = new ArrayList<>();
    double[] weights = {1, 1, 1, 1};
    State state = referee.start();
    for (int ply = 0; ply <= plies; ply++) {
      boolean won = ply > plies - proved;
      Double[] shares = new Double[referee.board().seats().size()];
      double sum = IntStream.range(0, sides.size()).mapToDouble(side -> weights[side]).sum();
      for (int side = 0; side < sides.size(); side++) {
        for (Seat seat : sides.get(side)) {
          shares[seat.index()] = !won ? weights[side] / sum : side == 1 ? 1 : 0;
        }
      }
      standings.add(new Standing(List.of(shares), won));
      weights[random.nextInt(sides.size())] *= 0.7 + 0.6 * random.nextDouble();
      if (ply < plies) {
        state = state.play(random.nextInt(state.moveCount()));
        nodes.add(nodes.get(ply).add(state));
      }
    }
    for (int ply : marked) {
      Line line = new Line(nodes.get(ply - 1).replay(), nodes.get(ply).replay());
      String mark = List.of("??", "?", "?!", "!").get(ply % 4);
      verdicts.add(
          new Verdict(
              Verdict.Kind.ALLOWS_WIN,
              mark,
              referee.name(),
              List.of(),
              List.of(),
              line,
              line,
              List.of(),
              1,
              1));
    }
    Verdict turning = verdicts.isEmpty() ? null : verdicts.get(verdicts.size() - 1);
    return new Review(nodes, standings, verdicts, turning, plies, 0);
  }

  private static StandingsGraph graph(Review review, Palette palette) {
    Referee referee = review.nodes().get(0).record().referee();
    return new StandingsGraph(review, Standing.sidesOf(referee), palette, 240, 80, 13);
  }

  @Test
  void partnersShareABand() {
    assertThat(Standing.sidesOf(FOUR)).hasSize(4);
    assertThat(Standing.sidesOf(TEAMS)).hasSize(2).allMatch(side -> side.size() == 2);
  }

  @Test
  void everyPlyIsFoundWhereItIsDrawn() {
    StandingsGraph graph = graph(review(OUTWIT, 300, 0), Palette.LIGHT);
    for (int ply = 0; ply <= 300; ply++) {
      assertThat(graph.plyAt(graph.xOf(ply), 60)).isEqualTo(ply);
    }
    assertThat(graph.plyAt(-50, 60)).isZero();
    assertThat(graph.plyAt(999, 60)).isEqualTo(300);
  }

  @Test
  void marksOnNeighbouringMovesCanEachBeHit() {
    StandingsGraph graph = graph(review(OUTWIT, 300, 3, 296, 297, 298), Palette.LIGHT);
    List<Integer> hits = IntStream.range(0, 240).mapToObj(x -> graph.plyAt(x, 10)).toList();
    for (int ply : List.of(296, 297, 298)) {
      assertThat(hits).filteredOn(hit -> hit == ply).hasSizeGreaterThan(20);
    }
  }

  @Test
  void aCrowdOfMarksLeavesRoomForTheTurningPoint() {
    int[] crowd = IntStream.rangeClosed(101, 140).toArray();
    StandingsGraph graph = graph(review(OUTWIT, 300, 0, crowd), Palette.LIGHT);
    assertThat(IntStream.range(0, 240).filter(x -> graph.plyAt(x, 10) == 140).count())
        .isGreaterThan(20);
  }

  @Test
  void onlyAProvedWinFillsTheWholeHeight() {
    List<Node> nodes = review(OUTWIT, 4, 0).nodes();
    for (boolean proved : List.of(true, false)) {
      List<Standing> won = Collections.nCopies(5, new Standing(List.of(0.001, 0.999), proved));
      StandingsGraph graph = graph(new Review(nodes, won, List.of(), null, 4, 0), Palette.LIGHT);
      BufferedImage image = new BufferedImage(240, 200, BufferedImage.TYPE_INT_RGB);
      graph.paint(image.createGraphics(), -1);
      assertThat(image.getRGB(200, 102) == image.getRGB(200, 40)).isEqualTo(proved);
    }
  }

  @Test
  void findingsDoNotChangeItsHeight() {
    assertThat(graph(review(OUTWIT, 38, 4, 9, 35), Palette.LIGHT).height())
        .isEqualTo(graph(review(OUTWIT, 38, 0), Palette.LIGHT).height());
  }

  @Test
  void itStaysInItsBoxInEveryPalette() {
    List<Review> reviews =
        List.of(
            review(OUTWIT, 38, 4, 9, 22, 34, 35),
            review(FOUR, 16, 2, 1, 10),
            review(TEAMS, 14, 0, 12),
            review(OUTWIT, 300, 6, 100, 295),
            review(OUTWIT, 300, 0, IntStream.range(1, 40).map(i -> i * 7).toArray()),
            review(OUTWIT, 0, 0));
    BufferedImage sheet = new BufferedImage(1500, 1080, BufferedImage.TYPE_INT_RGB);
    for (Palette palette : Palette.values()) {
      for (int i = 0; i < reviews.size(); i++) {
        StandingsGraph graph = graph(reviews.get(i), palette);
        Rectangle2D box = new Rectangle2D.Double(-1, -1, 242, graph.height() + 2);
        assertThat(box.contains(graph.figure().bounds())).as("%s %d", palette, i).isTrue();
        Graphics2D g = sheet.createGraphics();
        g.translate(i * 250, palette.ordinal() * 270);
        g.setColor(palette.isDark() ? Color.DARK_GRAY : Color.WHITE);
        g.fillRect(0, 0, 250, 270);
        graph.paint(g, palette == Palette.PRINT ? -1 : 7);
      }
    }
    Screenshots.save("standings", sheet);
  }
}
