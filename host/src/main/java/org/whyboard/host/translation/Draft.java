package org.whyboard.host.translation;

import static org.whyboard.host.text.Messages.TRANSLATION;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordFile;
import org.whyboard.rules.Text;

/** A translation as its translator sees it: what is still to do, and what is wrong. */
public final class Draft {
  private final String text;
  private final Translation translation;
  private final Passages passages;

  /**
   * Holds a translation against its original.
   *
   * @param name what messages call the translation
   * @param text the translation so far, which may be empty
   */
  public Draft(RecordFile original, String name, String text, Games games) {
    this.text = text.isBlank() ? "# " + TRANSLATION.say("heading", original.name()) + "\n" : text;
    translation = Translation.read(name, text);
    passages = new Passages(translation, games::find);
    for (int i = 0; i < original.size(); i++) {
      passages.translate(original.text(i));
    }
  }

  /** Returns where a file's translation into a language belongs. */
  public static Path beside(Path recordFile, Locale language) {
    List<String> names = Translation.names(String.valueOf(recordFile.getFileName()), language);
    return recordFile.resolveSibling(names.get(names.size() - 1));
  }

  /** Reads a translation on disk, or begins one if the file is not there. */
  public static Draft at(Path file, RecordFile original, Games games) {
    String text = Translation.textAt(file);
    return new Draft(original, file.toString(), text == null ? "" : text, games);
  }

  public List<Passage> passages() {
    return passages.all();
  }

  public List<Passage> missing() {
    return passages.missing();
  }

  /** Returns the entries that name other squares than their original, or translate nothing. */
  public List<Text> faults() {
    List<Text> faults = new ArrayList<>();
    Set<String> leftOver = translation.keys();
    for (Passage passage : passages()) {
      String words = translation.of(passage);
      List<String> differences =
          words == null ? List.of() : List.copyOf(passage.differences(words));
      if (!leftOver.remove(passage.key()) && words != null) {
        faults.add(TRANSLATION.text("shared-key", passage.key()));
      } else if (!differences.isEmpty()) {
        faults.add(TRANSLATION.text("other-squares", passage.key(), differences));
      }
    }
    leftOver.forEach(key -> faults.add(TRANSLATION.text("left-over", key)));
    return faults;
  }

  /** Returns the passages that have no entry yet, not even an empty one. */
  public List<Passage> unlisted() {
    Set<String> listed = translation.keys();
    return passages().stream().filter(passage -> !listed.contains(passage.key())).toList();
  }

  /** Returns the translation with empty entries added at its end. Nothing in it is changed. */
  public String completed() {
    StringBuilder completed = new StringBuilder(text.endsWith("\n") ? text : text + "\n");
    for (Passage passage : unlisted()) {
      String kind = passage.kind().isEmpty() ? "" : "[" + passage.kind() + "] ";
      completed.append("\n# " + kind + passage.words() + "\n" + passage.key() + " =\n");
    }
    return completed.toString();
  }
}
