package org.whyboard.host.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.author.CompilerError;
import org.whyboard.host.plugin.author.PluginBuilder;
import org.whyboard.host.plugin.author.PluginProject;
import org.whyboard.host.plugin.author.ProjectGenerator;
import org.whyboard.host.plugin.install.CheckProcess;
import org.whyboard.host.plugin.install.PluginAdmin;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** {@code plugin}: lists, installs, checks, switches, removes, starts and builds plugins. */
final class PluginCommand extends Command {
  static final Flag YES = new Flag("yes", "", "y");

  private static final Flag FROM = Flag.valued("from", "GAME");
  private static final Flag BLANK = Flag.plain("blank");
  private static final Flag OUTPUT = new Flag("output", "JAR", "o");

  @Override
  List<Flag> flags() {
    return List.of(YES, FROM, BLANK, OUTPUT);
  }

  @Override
  int run(Call call) throws IOException, InterruptedException {
    String action = call.arguments(1, 2).get(0);
    if (((call.has(FROM) || call.has(BLANK)) && !action.equals("new"))
        || (call.has(OUTPUT) && !action.equals("build"))) {
      throw error("misplaced-flag");
    }
    switch (action) {
      case "list" -> list(call);
      case "install" -> {
        return new PluginInstallActions(this, call).install(subject(call));
      }
      case "check" -> {
        return new PluginInstallActions(this, call).check(call.path(subject(call)));
      }
      case "remove", "on", "off" ->
          administer(call, action, subject(call).toLowerCase(Locale.ROOT));
      case "new" -> create(call, call.path(subject(call)));
      case "build" -> {
        return build(call, new PluginProject(call.path(subject(call))));
      }
      case CheckProcess.ARGUMENT -> CheckProcess.main(new String[0]);
      default -> throw error("unknown-action", action, text("usage"));
    }
    return DONE;
  }

  private static String subject(Call call) {
    return call.arguments(2, 2).get(1);
  }

  private void list(Call call) {
    call.arguments(1, 1);
    Games games = call.games();
    Terminal terminal = call.terminal();
    List<PluginStatus> plugins = games.plugins();
    List<CatalogueEntry> offers = new ArrayList<>(games.catalogue());
    offers.addAll(games.displaced());
    int width =
        Stream.concat(
                plugins.stream().map(s -> s.plugin().id()), offers.stream().map(CatalogueEntry::id))
            .mapToInt(String::length)
            .max()
            .orElse(0);
    terminal.say(text("list.installed"));
    for (PluginStatus status : plugins) {
      Descriptor plugin = status.plugin().descriptor();
      Text origin = text("origin." + status.plugin().origin().name().toLowerCase(Locale.ROOT));
      String key = status.on() ? "list.line" : "list.line.off";
      terminal.say(text(key, padded(plugin.id(), width), plugin.version(), plugin.name(), origin));
      if (status.problem() != null) {
        terminal.say(text("list.problem", padded("", width), status.problem()));
      }
    }
    if (!games.repository().unusedFiles().isEmpty()) {
      terminal.out().println();
      terminal.say(text("list.strays"));
      games
          .repository()
          .unusedFiles()
          .forEach(s -> terminal.say(text("list.stray", s.file(), s.problem())));
    }
    if (!offers.isEmpty()) {
      terminal.out().println();
      terminal.say(text("list.catalogue"));
    }
    for (CatalogueEntry offer : offers) {
      String version = offer.descriptor().version();
      terminal.say(text("list.offer", padded(offer.id(), width), version, offer.name()));
      Text obstacle = games.obstacle(offer.id());
      if (obstacle != null) {
        terminal.say(Text.verbatim(padded("", width + 4) + Language.say(obstacle)));
      }
    }
  }

  private static String padded(String id, int width) {
    return id + " ".repeat(width - id.length());
  }

  private void administer(Call call, String action, String id) {
    PluginAdmin admin = new PluginAdmin(call.games());
    List<String> dependants =
        action.equals("off")
            ? admin.dependants(id).stream().map(InstalledPlugin::id).toList()
            : List.of();
    boolean saved =
        switch (action) {
          case "on" -> admin.switchOn(id);
          case "off" -> admin.switchOff(id);
          default -> admin.remove(id);
        };
    if (!saved) {
      throw error("read-only", call.dataFolder().plugins());
    }
    call.terminal().say(text("done." + action, id));
    if (!dependants.isEmpty()) {
      call.terminal().say(text("done.off.dependants", dependants, dependants.size()));
    }
  }

  private void create(Call call, Path folder) {
    if (call.has(BLANK) && call.has(FROM)) {
      throw error("new.blank-and-from");
    }
    Terminal terminal = call.terminal();
    try {
      ProjectGenerator.Generated made;
      if (call.has(BLANK)) {
        made = ProjectGenerator.writeBlank(folder, call.games());
        terminal.say(text("new.done.blank", made.id(), made.rulesFile()));
      } else {
        InstalledGame base = base(call);
        made = ProjectGenerator.write(folder, base, call.games());
        terminal.say(text("new.done", made.id(), base.name(), made.rulesFile()));
      }
      terminal.say(Text.verbatim("  whyboard plugin build " + quoted(folder)));
      terminal.say(
          Text.verbatim("  whyboard plugin install " + quoted(new PluginProject(folder).jar())));
      terminal.say(Text.verbatim("  whyboard explain " + made.id() + " " + made.move()));
    } catch (IOException e) {
      throw FileErrors.writing(folder, e);
    }
  }

  private InstalledGame base(Call call) {
    String from = call.value(FROM);
    return from != null
        ? call.games().require(from.toLowerCase(Locale.ROOT))
        : call.games().all().stream().findFirst().orElseThrow(() -> error("new.no-game"));
  }

  /** Quotes a path so that the commands that are suggested can be pasted into a shell. */
  private static String quoted(Path path) {
    String text = path.toString();
    if (text.matches("[\\p{L}\\p{N}_./:\\\\-]+")) {
      return text;
    }
    return File.separatorChar == '\\' ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
  }

  private int build(Call call, PluginProject project) throws IOException {
    String chosen = call.value(OUTPUT);
    Path jar = chosen == null ? project.jar() : call.path(chosen);
    if (Files.isRegularFile(jar) && !jar.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
      throw error("build.not-a-jar", jar);
    }
    List<CompilerError> errors = PluginBuilder.build(project, jar, call.games().repository());
    for (CompilerError error : errors) {
      call.terminal().complain(error.summary());
      error
          .excerpt()
          .lines()
          .forEach(line -> call.terminal().complain(Text.verbatim("    " + line)));
    }
    if (!errors.isEmpty()) {
      call.terminal().complain(text("build.failed"));
      return WRONG;
    }
    call.terminal().say(text("build.done", jar));
    return DONE;
  }
}
