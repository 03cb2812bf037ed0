package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;

/** Checks a record against PDN 3.0's writing grammar, without the reader's help. */
final class PdnGrammar {
  private static final String SQUARE = "(?:[a-h][1-8]|[1-9]\\d?)";
  private static final String MOVE =
      "(?:\\d+\\.(?:\\.\\.)?\\s)?" + SQUARE + "(?:-" + SQUARE + "|(?:x" + SQUARE + ")+)[!?]*";

  private PdnGrammar() {}

  static void assertFollowedBy(String record) {
    String rest =
        record
            .replaceFirst("\\A(?:%.*\n)*+(?:\\[[A-Z]\\w* \"(?:\\\\\"|[^\"\n])*+\"]\n)++", "")
            .replaceAll("\\{[^}]*+}|/[^/]*+/|\\$\\d+|(?<=[\\s(])" + MOVE + "(?=[\\s)])", "#")
            .replaceAll("\\s", "");
    for (String before = ""; !before.equals(rest); rest = rest.replaceAll("\\(#+\\)", "#")) {
      before = rest;
    }
    assertThat(rest).as(record).matches("#*\\*");
  }
}
