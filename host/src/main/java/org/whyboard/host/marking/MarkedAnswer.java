package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.CheckedAnswer;
import org.whyboard.host.homework.Result;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * One cell of the table of pupils by question, in words.
 *
 * @param source its record, or null if the task was not begun
 * @param result what it counts as, which with a fault is nothing
 * @param checksum stands for the position and the question that the record really holds
 * @param detail the question, and each try with its verdict
 */
public record MarkedAnswer(
    @Nullable Source source,
    Result result,
    @Nullable Fault fault,
    String checksum,
    List<String> tries,
    int hints,
    String detail) {
  static final MarkedAnswer NONE = new MarkedAnswer(null, Result.NONE, null, "", List.of(), 0, "");

  /** Why an answer does not count. */
  public enum Fault {
    /** It is not as the page wrote it. */
    CHANGED,
    DAMAGED;

    String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static MarkedAnswer of(Source source, CheckedAnswer checked) {
    MarkedAnswer answer =
        new MarkedAnswer(
            source,
            checked.result(),
            null,
            checked.checksum(),
            checked.tries().stream().map(Language::say).toList(),
            checked.hints(),
            Language.join("\n", checked.account()));
    return checked.weakDefence() ? answer.changed(MARKING.say("changed.defence")) : answer;
  }

  static MarkedAnswer damaged(Source source, Text cause) {
    return new MarkedAnswer(
        source, Result.NONE, Fault.DAMAGED, "", List.of(), 0, Language.say(cause));
  }

  /** Returns it as an answer to the task that the class was set. */
  MarkedAnswer to(String expected) {
    return fault != null || source == null || checksum.equals(expected)
        ? this
        : changed(MARKING.say("changed.question"));
  }

  private MarkedAnswer changed(String how) {
    return new MarkedAnswer(
        source, Result.NONE, Fault.CHANGED, checksum, tries, hints, how + "\n" + detail);
  }

  /** Returns the result or the fault as scripts know it. */
  public String id() {
    return fault == null ? result.id() : fault.id();
  }

  /** Returns the result or the fault in a few words. */
  public String words() {
    return fault == null ? Language.say(result.text()) : MARKING.say("fault." + fault.id());
  }
}
