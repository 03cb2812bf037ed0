package org.whyboard.host.cli;

import java.util.List;

/** The commands by name. Only the one that is called gets loaded, which keeps start-up short. */
final class Commands {
  static final List<String> NAMES =
      List.of(
          "games",
          "moves",
          "explain",
          "perft",
          "replay",
          "review",
          "mark",
          "export",
          "translate",
          "plugin",
          "hint",
          "solve",
          "match",
          "bench");

  /** The shared flags with a value, which is never the name of a command. */
  private static final List<Flag> VALUED =
      List.of(
          Flag.DATA_DIR,
          Flag.LANG,
          Flag.GAME,
          Flag.ENCODING,
          Flag.OPTION,
          Flag.POSITION,
          Flag.RECORD,
          Flag.PLY);

  private Commands() {}

  static Command named(String name) {
    return switch (name) {
      case "games" -> new GamesCommand();
      case "moves" -> new MovesCommand();
      case "explain" -> new ExplainCommand();
      case "perft" -> new PerftCommand();
      case "replay" -> new ReplayCommand();
      case "review" -> new ReviewCommand();
      case "mark" -> new MarkCommand();
      case "export" -> new ExportCommand();
      case "translate" -> new TranslateCommand();
      case "plugin" -> new PluginCommand();
      case "hint" -> new HintCommand();
      case "solve" -> new SolveCommand();
      case "match" -> new MatchCommand();
      case "bench" -> new BenchCommand();
      default -> new WindowCommand();
    };
  }

  /** Takes the command's name out of a command line. With none, the window is meant. */
  static Command take(List<String> arguments) {
    int at = 0;
    while (at < arguments.size() && arguments.get(at).startsWith("-")) {
      at += isValued(arguments.get(at)) ? 2 : 1;
    }
    boolean named = at < arguments.size() && NAMES.contains(arguments.get(at));
    return named(named ? arguments.remove(at) : "");
  }

  private static boolean isValued(String argument) {
    for (Flag flag : VALUED) {
      if (argument.equals("--" + flag.name())) {
        return true;
      }
    }
    return false;
  }
}
