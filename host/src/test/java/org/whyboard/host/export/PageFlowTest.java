package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageFlowTest {
  @Test
  void aHeadingGoesToThePageOnWhichItsFirstBlockFits() throws IOException {
    try (Pdf pdf = new Pdf(Paper.A4, "")) {
      PageFlow flow = new PageFlow(pdf);
      double page = flow.room();
      flow.skip(page - 250);
      flow.addAbove(flow.blockList().gap(30), List.of(Block.gap(156), Block.gap(100)));
      assertThat(page - flow.room()).isBetween(29.0, 31.0);
    }
  }
}
