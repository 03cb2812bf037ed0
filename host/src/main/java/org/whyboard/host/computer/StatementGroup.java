package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** Neighbouring statements that are all proved or all estimated, and so share a label. */
public record StatementGroup(boolean proved, List<Text> texts) {
  /** Groups statements without changing their order. */
  public static List<StatementGroup> of(List<Statement> statements) {
    List<StatementGroup> groups = new ArrayList<>();
    for (Statement statement : statements) {
      if (groups.isEmpty() || groups.get(groups.size() - 1).proved != statement.proved()) {
        groups.add(new StatementGroup(statement.proved(), new ArrayList<>()));
      }
      groups.get(groups.size() - 1).texts.add(statement.text());
    }
    return groups;
  }

  public Text label() {
    return COMPUTER.text(proved ? "proved" : "estimated");
  }

  public String words() {
    return Language.join(" ", texts);
  }
}
