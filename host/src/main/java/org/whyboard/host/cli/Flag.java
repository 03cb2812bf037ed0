package org.whyboard.host.cli;

/**
 * A command-line option. Its help is the text {@code flag.NAME} of the command that takes it.
 *
 * @param name what follows the two dashes
 * @param value how help names its value, or empty if it takes none
 * @param letter its short form, or empty
 */
record Flag(String name, String value, String letter) {
  static final Flag DATA_DIR = valued("data-dir", "DIR");
  static final Flag LANG = valued("lang", "TAG");
  static final Flag HELP = new Flag("help", "", "h");
  static final Flag VERSION = new Flag("version", "", "V");
  static final Flag JSON = plain("json");
  static final Flag POSITION = valued("position", "TEXT");
  static final Flag OPTION = valued("option", "K=V");
  static final Flag GAME = valued("game", "ID");
  static final Flag ENCODING = valued("encoding", "NAME");
  static final Flag RECORD = valued("record", "N");
  static final Flag PLY = valued("ply", "N");
  static final Flag OUTPUT = new Flag("output", "OUT", "o");
  static final Flag PAPER = valued("paper", "SIZE");

  static Flag plain(String name) {
    return new Flag(name, "", "");
  }

  static Flag valued(String name, String value) {
    return new Flag(name, value, "");
  }

  boolean takesValue() {
    return !value.isEmpty();
  }
}
