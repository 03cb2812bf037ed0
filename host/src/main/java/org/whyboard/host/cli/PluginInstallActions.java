package org.whyboard.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.PluginDependencies;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.author.PluginProject;
import org.whyboard.host.plugin.install.CheckResult;
import org.whyboard.host.plugin.install.InstallProposal;
import org.whyboard.host.plugin.install.PluginAdmin;
import org.whyboard.host.plugin.install.PluginChecker;
import org.whyboard.host.plugin.install.PluginInstaller;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** {@code plugin install} and {@code plugin check}: showing a JAR, asking, and trying it. */
final class PluginInstallActions {
  private final PluginCommand command;
  private final Call call;
  private final Terminal terminal;
  private final Games games;
  private final PluginInstaller installer;

  PluginInstallActions(PluginCommand command, Call call) {
    this.command = command;
    this.call = call;
    this.terminal = call.terminal();
    this.games = call.games();
    this.installer = new PluginInstaller(games, PluginChecker.STANDARD);
  }

  int install(String jarOrId) throws IOException, InterruptedException {
    String id = jarOrId.toLowerCase(Locale.ROOT);
    // A variant from the catalogue installs whatever the current folder is called.
    boolean mayBeId = Descriptor.isId(id) && !PluginArchive.hasPluginSuffix(Path.of(id));
    Path file = mayBeId ? Path.of(jarOrId) : call.path(jarOrId);
    InstalledPlugin known = games.repository().available(id);
    boolean provided = known != null && known.origin() != PluginOrigin.OWN;
    boolean onDisk = Files.isRegularFile(file) || (!provided && new PluginProject(file).exists());
    if (Descriptor.isId(id) && !onDisk) {
      installFromCatalogue(id);
      return Command.DONE;
    }
    InstallProposal proposal = show(file, true);
    if (proposal == null) {
      return Command.WRONG;
    }
    if (!call.has(PluginCommand.YES) && !terminal.isInteractive()) {
      throw command.error("consent.needed");
    }
    if (!agrees("consent.install")) {
      terminal.complain(command.text("install.declined"));
      return Command.WRONG;
    }
    CheckResult result = installer.check(proposal);
    List<Text> harm = result.passed() ? installer.harm(proposal) : List.of();
    harm.forEach(warning -> terminal.complain(command.text("install.harm", warning)));
    if (!harm.isEmpty() && !agrees("consent.anyway")) {
      terminal.complain(command.text("install.declined"));
      return Command.WRONG;
    }
    if (!report(installer.install(proposal, result))) {
      return Command.WRONG;
    }
    Descriptor plugin = proposal.descriptor();
    String key =
        proposal.replaces() == null
            ? "install.done"
            : proposal.downgrade() == null ? "install.updated" : "install.older";
    terminal.say(command.text(key, plugin.name(), plugin.id(), plugin.version()));
    return Command.DONE;
  }

  /** Running the code is all that this command is for, so a script that calls it is not asked. */
  int check(Path file) throws IOException, InterruptedException {
    InstallProposal proposal = show(file, false);
    if (proposal == null || (terminal.isInteractive() && !agrees("consent.check"))) {
      return Command.WRONG;
    }
    CheckResult result = installer.check(proposal);
    if (!report(result)) {
      return Command.WRONG;
    }
    String key = result.gameIds().isEmpty() ? "check.passed.no-game" : "check.passed";
    terminal.say(command.text(key, proposal.jar().fileName(), result.gameIds()));
    return Command.DONE;
  }

  private void installFromCatalogue(String id) {
    Text obstacle = games.obstacle(id);
    if (obstacle != null) {
      throw new InputException(obstacle);
    }
    CatalogueEntry offer = games.offer(id).orElse(null);
    if (offer == null
        && games.repository().plugin(id) == null
        && games.repository().damage(id) == null) {
      List<String> ids = games.catalogue().stream().map(CatalogueEntry::id).toList();
      throw command.error(ids.isEmpty() ? "install.unknown.all" : "install.unknown", id, ids);
    }
    if (!(offer == null ? new PluginAdmin(games).switchOn(id) : games.install(offer))) {
      throw command.error("read-only", call.dataFolder().plugins());
    }
    if (offer == null) {
      terminal.say(command.text("install.already", id));
      return;
    }
    Descriptor plugin = offer.descriptor();
    terminal.say(command.text("install.done", plugin.name(), id, plugin.version()));
    List<String> bases =
        new PluginDependencies(games.repository())
            .all(plugin).stream().map(InstalledPlugin::id).toList();
    if (!bases.isEmpty()) {
      terminal.say(command.text("install.bases", bases));
    }
  }

  /** Shows what a JAR is, or else says why it is refused and returns null. */
  private @Nullable InstallProposal show(Path file, boolean toInstall) throws IOException {
    PluginProject project = new PluginProject(file);
    if (project.exists()) {
      throw command.error("install.project", file, project.jar());
    }
    if (Files.isDirectory(file)) {
      throw FileErrors.notAFile(file);
    }
    InstallProposal proposal;
    try {
      proposal = toInstall ? installer.propose(file) : installer.examine(file);
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    } catch (InputException refused) {
      terminal.complain(refused.text());
      return null;
    }
    List<InstallProposal.Fact> facts = proposal.facts();
    int width = facts.stream().mapToInt(f -> Language.say(f.label()).length()).max().orElse(0);
    for (InstallProposal.Fact fact : facts) {
      String label = Language.say(fact.label());
      String gap = " ".repeat(width + 2 - label.length());
      terminal.say(Text.verbatim(label + gap + Language.say(fact.value())));
    }
    Text downgrade = proposal.downgrade();
    if (downgrade != null) {
      terminal.say(downgrade);
    }
    terminal.say(InstallProposal.warning());
    terminal.out().flush();
    return proposal;
  }

  private boolean agrees(String question) throws IOException {
    if (call.has(PluginCommand.YES)) {
      return true;
    }
    String answer = terminal.ask(command.text(question));
    List<String> yes = List.of(Language.say(command.text("consent.yes")).split(" ", -1));
    return answer != null && yes.contains(answer.strip().toLowerCase(Locale.ROOT));
  }

  private boolean report(CheckResult result) {
    result.warnings().forEach(warning -> terminal.say(command.text("check.warning", warning)));
    result.failures().forEach(terminal::complain);
    return result.passed();
  }
}
