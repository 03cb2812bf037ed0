package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;

/**
 * A record's tokens, tidied so that a tree can be built from them: tags, title and result are taken
 * out, prose has become comments, and brackets are balanced.
 */
final class Movetext {
  private final String text;
  private final List<RecordProblem> problems;
  private final List<Token> tagTokens = new ArrayList<>();
  private final StringJoiner heading = new StringJoiner("\n");
  private final List<Token> tokens;
  private String result = "";

  Movetext(RecordText record, List<RecordProblem> problems) {
    this.text = record.text();
    this.problems = problems;
    ProseParser prose = new ProseParser(text, problems);
    tokens = prose.inBrackets(withoutResults(prose.inLines(scan(record))));
    prose.strayWords(tokens);
  }

  List<Token> tokens() {
    return tokens;
  }

  /** Returns the title above the tags, and the lines that start with a percent sign. */
  String heading() {
    return heading.toString();
  }

  /** Returns the result that ends the moves, or "". */
  String result() {
    return result;
  }

  @Nullable String firstMove() {
    return tokens.stream().filter(t -> t.is(Kind.MOVE)).map(Token::text).findFirst().orElse(null);
  }

  /** Returns the line of a tag, or failing that of the first tag or move. */
  int lineOf(String tag, int otherwise) {
    for (Token token : tagTokens) {
      if (token.text().equalsIgnoreCase(tag)) {
        return token.line();
      }
    }
    List<Token> rest = tagTokens.isEmpty() ? tokens : tagTokens;
    return rest.isEmpty() ? otherwise : rest.get(0).line();
  }

  private List<Token> scan(RecordText record) {
    List<Token> body = new ArrayList<>();
    Lexer lexer = new Lexer(new CharSource(text), record.line());
    int plies = 0;
    for (Token token = lexer.next(); !token.is(Kind.END); token = lexer.next()) {
      Limits.checkNesting(lexer.depth());
      switch (token.kind()) {
        case TAG -> {
          if (tagTokens.isEmpty()) {
            takeTitle(token.start(), body);
          }
          tagTokens.add(token);
        }
        case REMARK -> {
          if (!tagTokens.isEmpty() || record.tags().isEmpty()) {
            heading.add(token.text().strip());
          }
        }
        case UNCLOSED_COMMENT -> {
          problems.add(new RecordProblem(token.line(), RECORD.text("comment.unclosed")));
          body.add(token.as(Kind.COMMENT, token.text()));
        }
        default -> body.add(token);
      }
      if (token.is(Kind.MOVE) && lexer.depth() == 0) {
        Limits.checkPlies(++plies);
      }
    }
    return body;
  }

  /** Comments in braces above the tags stay comments; everything else there is the title. */
  private void takeTitle(int end, List<Token> body) {
    body.removeIf(token -> text.charAt(token.start()) != '{');
    int start = 0;
    for (Token comment : body) {
      addTitle(text.substring(start, comment.start()));
      start = comment.end();
    }
    addTitle(text.substring(start, end));
  }

  private void addTitle(String part) {
    for (String line : part.split("\\R", -1)) {
      String title = line.replace('\uFEFF', ' ').strip();
      if (!title.isEmpty()) {
        heading.add(title.startsWith("%") ? title.substring(1).strip() : title);
      }
    }
  }

  private List<Token> withoutResults(List<Token> all) {
    List<Token> kept = new ArrayList<>(all.size());
    int depth = 0;
    int last = -1;
    for (Token token : all) {
      depth = Math.max(0, depth + (token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0));
      if (token.is(Kind.RESULT) && depth == 0) {
        boolean known = last >= 0 && token.text().equals(Results.OPEN);
        result = known ? result : Notation.tidyResult(token.text());
        last = kept.size();
      } else {
        last = token.is(Kind.MOVE) && depth == 0 && token.startsLine() ? -1 : last;
        kept.add(token);
      }
    }
    if (last >= 0) {
      new ProseParser(text, problems).afterResult(kept, last);
    }
    return kept;
  }
}
