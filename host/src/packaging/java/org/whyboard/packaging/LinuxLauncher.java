package org.whyboard.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * jpackage's launcher has a shell ask rpm and dpkg, twice, which package it was installed from.
 * That takes longer than starting Java, and for a portable copy the answer is always none.
 */
final class LinuxLauncher {
  private LinuxLauncher() {}

  /** Makes each question a comment. A compiler may have split "dpkg -S" after four bytes. */
  static void skipPackageLookup(Path program) throws IOException {
    String bytes = Files.readString(program, StandardCharsets.ISO_8859_1);
    for (String question : List.of("dpkg", "rpm --queryformat")) {
      bytes = bytes.replace(question, "#" + question.substring(1));
    }
    Files.writeString(program, bytes, StandardCharsets.ISO_8859_1);
  }
}
