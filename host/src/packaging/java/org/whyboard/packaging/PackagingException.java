package org.whyboard.packaging;

/** Something that whoever runs the build can put right. Its message says what. */
final class PackagingException extends RuntimeException {
  PackagingException(String message) {
    super(message);
  }
}
