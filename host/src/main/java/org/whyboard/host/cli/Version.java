package org.whyboard.host.cli;

/** The release that is running. */
final class Version {
  private Version() {}

  static String current() {
    String packaged = Version.class.getPackage().getImplementationVersion();
    return packaged == null ? "unpackaged" : packaged;
  }
}
