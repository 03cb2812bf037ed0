package org.teavm.classlib.java.util.regex;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A JavaScript RegExp, which is made when it is first used. */
final class BrowserRegex {
  private final String source;
  private final String flags;
  private final int groups;
  private @Nullable JSObject compiled;

  /** Takes the flag y to match only where the search starts, or g to look further. */
  BrowserRegex(RegexTranslator translation, String flag, String ending) {
    source = "(?:" + translation.source() + ")" + ending;
    flags = flag + (translation.ignoresCase() ? "dui" : "du");
    groups = translation.groups();
  }

  /** Returns the start and the end of the match and of each group, or nothing if none is found. */
  int[] find(String text, int from) {
    if (compiled == null) {
      compiled = compile(source, flags);
    }
    return spans(compiled, text, from, groups);
  }

  @JSBody(
      params = {"source", "flags"},
      script = "return new RegExp(source, flags);")
  private static native JSObject compile(String source, String flags);

  @JSBody(
      params = {"regex", "text", "from", "groups"},
      script =
          """
          regex.lastIndex = from;
          var match = regex.exec(text);
          var spans = match ? match.indices[0] : [];
          for (var group = 1; match && group <= groups; group++) {
            spans = spans.concat(match.indices.groups["g" + group] || [-1, -1]);
          }
          return spans;
          """)
  private static native int[] spans(JSObject regex, String text, int from, int groups);
}
