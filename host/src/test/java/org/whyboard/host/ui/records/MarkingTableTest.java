package org.whyboard.host.ui.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Text;

class MarkingTableTest {
  @Test
  void copiedCellsStayTextInASpreadsheet() {
    MarkingRow verdict =
        MarkingRow.unreadable(Path.of("a.pdn"), 0, "=1+1", Text.verbatim("x\ty\nz"));
    String copied =
        AppFixture.ask(
            () -> {
              MarkingTable table = new MarkingTable();
              table.show(List.of(verdict), Map.of(), false);
              return table.asText();
            });
    assertThat(copied).hasLineCount(2).contains("a.pdn\t'=1+1\t").endsWith("\tx y z\n");
  }
}
