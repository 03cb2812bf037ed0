package org.whyboard.host.ui.plugins;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.author.Builder;
import org.whyboard.host.plugin.author.CompilerError;
import org.whyboard.host.plugin.author.Project;
import org.whyboard.host.plugin.install.Checker;
import org.whyboard.host.plugin.install.Installer;
import org.whyboard.host.plugin.install.Proposal;
import org.whyboard.host.plugin.install.Sources;
import org.whyboard.host.plugin.install.Verdict;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Text;

/** From a JAR to an installed game: read, ask, check, install. Reloading rebuilds it first. */
final class InstallFlow {
  /** A JAR to ask about, or else the errors that kept it from being built. */
  private record Prepared(@Nullable Proposal proposal, List<CompilerError> errors) {}

  private record Checked(Verdict verdict, List<Text> harm) {}

  private record Installed(Verdict verdict, List<InstalledGame> games) {}

  private final Workbench workbench;
  private final Changes changes;
  private final Games games;
  private final Installer installer;

  /** The files that their author has asked not to be asked about again. */
  private final Set<Path> trusted = new HashSet<>();

  InstallFlow(Workbench workbench, Changes changes) {
    this.workbench = workbench;
    this.changes = changes;
    this.games = workbench.games();
    this.installer = new Installer(games, Checker.STANDARD);
  }

  void chooseFile() {
    Path file =
        FileDialogs.open(
            changes.front(),
            Messages.text("choose.title"),
            Messages.text("choose.kind"),
            "jar",
            "zip");
    if (file != null) {
      install(file);
    }
  }

  void install(Path file) {
    Background.withProgress(
        changes.front(),
        Messages.text("reading"),
        progress -> propose(file),
        proposal -> ask(proposal, false),
        this::refuse);
  }

  void reloadOpenGame() {
    Descriptor plugin = openPlugin();
    reload(plugin == null ? "" : plugin.id());
  }

  void reload(String id) {
    Background.withProgress(
        changes.front(),
        Messages.text("building"),
        progress -> rebuild(id),
        prepared -> {
          if (prepared.proposal != null) {
            ask(prepared.proposal, true);
          } else if (prepared.errors.isEmpty()) {
            workbench.notify(Notice.info(Messages.text("reload.nothing")));
          } else {
            ProblemSheet.showErrors(changes.front(), prepared.errors);
          }
        },
        this::refuse);
  }

  private Prepared rebuild(String id) throws IOException {
    Path jar = id.isEmpty() ? null : new Sources(games.shelf()).of(id);
    if (jar == null) {
      games.refresh();
      return new Prepared(null, List.of());
    }
    Project project = Builder.hasCompiler() ? Project.around(jar) : null;
    List<CompilerError> errors =
        project == null ? List.of() : Builder.build(project, jar, games.shelf());
    return new Prepared(errors.isEmpty() ? propose(jar) : null, errors);
  }

  private Proposal propose(Path file) {
    try {
      return installer.propose(file);
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  private void ask(Proposal proposal, boolean reloading) {
    if (!(reloading && trusted.contains(proposal.file()))) {
      ConsentSheet.Answer answer = new ConsentSheet(proposal, reloading).ask(changes.front());
      if (answer == ConsentSheet.Answer.NO) {
        return;
      } else if (answer == ConsentSheet.Answer.EVERY_TIME) {
        trusted.add(proposal.file());
      }
    }
    Background.withProgress(
        changes.front(),
        Messages.text("checking", proposal.descriptor().name()),
        progress -> check(proposal),
        checked -> installUnlessDeclined(proposal, checked, reloading),
        this::refuse);
  }

  private Checked check(Proposal proposal) throws InterruptedException {
    Verdict verdict = installer.check(proposal);
    return new Checked(verdict, verdict.passed() ? installer.harm(proposal) : List.of());
  }

  private void installUnlessDeclined(Proposal proposal, Checked checked, boolean reloading) {
    String name = proposal.descriptor().name();
    if (checked.harm.isEmpty() || ProblemSheet.confirmHarm(changes.front(), name, checked.harm)) {
      Background.withProgress(
          changes.front(),
          Messages.text("installing", name),
          progress -> store(proposal, checked.verdict),
          installed -> conclude(proposal, installed, reloading),
          this::refuse);
    }
  }

  private Installed store(Proposal proposal, Verdict checked) throws InterruptedException {
    Verdict verdict = installer.install(proposal, checked);
    List<String> ids = verdict.passed() ? verdict.gameIds() : List.of();
    return new Installed(verdict, ids.stream().map(games::require).toList());
  }

  private void conclude(Proposal proposal, Installed installed, boolean reloading) {
    Descriptor plugin = proposal.descriptor();
    if (!installed.verdict.passed()) {
      ProblemSheet.showFailures(changes.front(), plugin.name(), installed.verdict.failures());
      return;
    }
    Descriptor open = openPlugin();
    if (open != null && open.id().equals(plugin.id())) {
      new Replay(workbench, plugin.name()).offer(reloading);
    } else if (installed.games.isEmpty()) {
      workbench.notify(
          Notice.info(
              Messages.text(
                  "installed.waiting", plugin.name(), installed.verdict.warnings().get(0))));
    } else {
      String key = proposal.downgrade() == null ? "installed" : "installed.older";
      Text done = Messages.text(key, plugin.name(), plugin.version());
      workbench.notify(Notice.info(done, changes.playAction(installed.games.get(0))));
    }
  }

  private @Nullable Descriptor openPlugin() {
    Snapshot now = workbench.session().snapshot();
    return now == null ? null : RunningPlugin.originOf(now.referee().game());
  }

  private void refuse(Throwable failure) {
    Dialogs.error(changes.front(), Messages.text("refused"), Dialogs.describe(failure));
  }
}
