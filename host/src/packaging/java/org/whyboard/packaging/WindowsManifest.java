package org.whyboard.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes UTF-8 the code page of a launcher. Java takes its arguments, and its own folder, through
 * that code page, which is otherwise the system's and has one alphabet.
 */
final class WindowsManifest {
  private static final Pattern MANIFEST = Pattern.compile("(?s)<assembly\\s.*?</assembly>");
  private static final Pattern SETTINGS_END = Pattern.compile("</(\\w+:)?windowsSettings>");
  private static final String UTF_8 =
      "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">"
          + "UTF-8</activeCodePage>";

  private WindowsManifest() {}

  /** Rewrites the manifest at its old length, so that nothing else in the file moves. */
  static void useUtf8(Path launcher) throws IOException {
    String bytes = Files.readString(launcher, StandardCharsets.ISO_8859_1);
    Matcher found = MANIFEST.matcher(bytes);
    String old = found.find() ? found.group() : "";
    String edited =
        old.contains("activeCodePage")
            ? old
            : SETTINGS_END.matcher(shortened(old)).replaceFirst(UTF_8 + "$0");
    if (!edited.contains(">UTF-8</") || edited.length() > old.length()) {
      throw new PackagingException(
          "The manifest of " + launcher + " cannot be given the code page UTF-8. Try another JDK.");
    }
    String padded = edited + " ".repeat(old.length() - edited.length());
    launcher.toFile().setWritable(true);
    Files.writeString(
        launcher,
        bytes.substring(0, found.start()) + padded + bytes.substring(found.end()),
        StandardCharsets.ISO_8859_1);
  }

  /** Drops what Windows does not read: comments, spacing, the description and needless end tags. */
  private static String shortened(String xml) {
    return xml.replaceAll("(?s)<!--.*?-->|<description>.*?</description>", "")
        .replaceAll(">\\s+<", "><")
        .replaceAll("(<(\\w+)[^<>]*)></\\2>", "$1/>");
  }
}
