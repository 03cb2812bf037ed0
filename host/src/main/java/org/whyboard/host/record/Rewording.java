package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.Notes.Command;
import org.whyboard.host.record.Notes.Part;
import org.whyboard.host.record.Token.Kind;

/**
 * Puts other words into a record's tags and comments, and leaves the rest of its text alone. New
 * words are escaped as a writer's are, so they can never become a move, a tag or a command.
 */
public abstract class Rewording {
  /**
   * Returns a tag's new value.
   *
   * @param amongProse whether the record has words outside its comments, where a player's name may
   *     say whose move follows
   */
  protected abstract String tag(String name, String value, boolean amongProse);

  /** Returns what replaces a run of a comment's words. */
  protected abstract String words(String words);

  /** Returns a command's new value. */
  protected abstract String command(Command command);

  /** Returns a record with the new words. Whatever has a fault stays as it is, to be reported. */
  public final RecordText apply(RecordText record) {
    String text = record.text();
    List<Token> tokens = Lexer.tokens(text, record.line());
    boolean prose = tokens.stream().anyMatch(token -> token.is(Kind.WORD));
    StringBuilder reworded = new StringBuilder();
    int done = 0;
    for (Token token : tokens) {
      if (token.fault() == null && (token.is(Kind.TAG) || token.is(Kind.COMMENT))) {
        String written = text.substring(token.start(), token.end());
        reworded.append(text, done, token.start());
        reworded.append(token.is(Kind.TAG) ? tag(token, written, prose) : comment(token, written));
        done = token.end();
      }
    }
    String whole = reworded.append(text, done, text.length()).toString();
    return new RecordText(record.number(), record.line(), whole, RecordSplitter.tags(whole));
  }

  private String tag(Token tag, String written, boolean prose) {
    String value = tag(tag.text(), tag.value(), prose);
    return value.equals(tag.value()) ? written : TagText.write(tag.text(), value, false);
  }

  private String comment(Token comment, String written) {
    List<Part> before = new ArrayList<>();
    if (!CommentText.read(comment.text(), 0, (part, lines) -> before.add(part))) {
      return written;
    }
    List<Part> after = before.stream().map(this::part).toList();
    if (after.equals(before)) {
      return written;
    }
    List<String> comments =
        new ArrayList<>(
            CommentText.writeLeadIn(after.stream().filter(part -> part.place() < 0).toList()));
    comments.addAll(CommentText.write(after.stream().filter(part -> part.place() >= 0).toList()));
    String text = String.join(" ", comments);
    // As many lines as before, so that a problem further on is reported where the file has it.
    int lost = (int) Math.max(0, written.lines().count() - text.lines().count());
    return text.substring(0, text.length() - 1) + "\n".repeat(lost) + "}";
  }

  private Part part(Part part) {
    Command old = part.command();
    return old == null
        ? new Part(part.place(), part.gap(), words(part.words()), null)
        : new Part(part.place(), part.gap(), "", new Command(old.name(), command(old)));
  }
}
