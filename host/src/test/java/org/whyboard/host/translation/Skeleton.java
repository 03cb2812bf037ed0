package org.whyboard.host.translation;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;

/** All of a record that is the same in every language. */
final class Skeleton {
  private static final Set<String> WORDS =
      Set.of("aim", "note", "discuss", "answer", "recap", "hint");

  private Skeleton() {}

  static String of(GameRecord record) {
    Map<String, String> tags = new TreeMap<>(record.tags());
    tags.put("Result", record.result());
    tags.replaceAll(
        (name, value) ->
            name.matches("Lesson|Event|Source|Annotator|Light|Dark|Black|White|Red|Yellow")
                ? ""
                : value);
    return tags + of(record.root());
  }

  private static String of(Node node) {
    StringBuilder text = new StringBuilder("(" + node.move() + node.notes().marks());
    for (Notes.Command command : node.notes().commands()) {
      String value = WORDS.contains(command.name()) ? "" : command.value();
      boolean worded = command.isCalled("ask");
      text.append(" " + command.name() + " " + (worded ? value.split(":", 2)[0] : value));
    }
    node.children().forEach(child -> text.append(of(child)));
    return text + ")";
  }
}
