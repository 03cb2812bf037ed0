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
  private static final String NO_PACKAGE = "exit 1 #";

  private LinuxLauncher() {}

  /** Overwrites the start of each question with that answer. */
  static void skipPackageLookup(Path program) throws IOException {
    String bytes = Files.readString(program, StandardCharsets.ISO_8859_1);
    for (String question : List.of("dpkg -S ", "rpm --queryformat ")) {
      bytes = bytes.replace(question, NO_PACKAGE + question.substring(NO_PACKAGE.length()));
    }
    Files.writeString(program, bytes, StandardCharsets.ISO_8859_1);
  }
}
