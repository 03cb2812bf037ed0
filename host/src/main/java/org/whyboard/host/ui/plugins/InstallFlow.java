package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.author.CompilerError;
import org.whyboard.host.plugin.author.PluginBuilder;
import org.whyboard.host.plugin.author.PluginProject;
import org.whyboard.host.plugin.install.CheckResult;
import org.whyboard.host.plugin.install.InstallProposal;
import org.whyboard.host.plugin.install.InstallSources;
import org.whyboard.host.plugin.install.PluginChecker;
import org.whyboard.host.plugin.install.PluginInstaller;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Text;

/** From a JAR to an installed game: read, ask, check, install. Reloading rebuilds it first. */
final class InstallFlow {
  /** A JAR to ask about, or else the errors that kept it from being built. */
  private record Prepared(@Nullable InstallProposal proposal, List<CompilerError> errors) {}

  private record Checked(CheckResult result, List<Text> harm) {}

  private record Installed(CheckResult result, List<InstalledGame> games) {}

  private final Session session;
  private final Notices notices;

  private final PluginActions actions;
  private final Games games;
  private final PluginInstaller installer;

  /** The files that their author has asked not to be asked about again. */
  private final Set<Path> trusted = new HashSet<>();

  InstallFlow(Session session, Games games, Notices notices, PluginActions actions) {
    this.session = session;
    this.games = games;
    this.notices = notices;

    this.actions = actions;
    this.installer = new PluginInstaller(games, PluginChecker.STANDARD);
  }

  void chooseFile() {
    Path file =
        FileDialogs.open(
            actions.front(),
            UI_PLUGINS.text("choose.title"),
            UI_PLUGINS.text("choose.kind"),
            "jar",
            "zip");
    if (file != null) {
      install(file);
    }
  }

  void install(Path file) {
    Background.withProgress(
        actions.front(),
        UI_PLUGINS.text("reading"),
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
        actions.front(),
        UI_PLUGINS.text("building"),
        progress -> rebuild(id),
        prepared -> {
          if (prepared.proposal != null) {
            ask(prepared.proposal, true);
          } else if (prepared.errors.isEmpty()) {
            notices.show(Notice.info(UI_PLUGINS.text("reload.nothing")));
          } else {
            PluginProblemsDialog.showErrors(actions.front(), prepared.errors);
          }
        },
        this::refuse);
  }

  private Prepared rebuild(String id) throws IOException {
    Path jar = id.isEmpty() ? null : new InstallSources(games.repository()).of(id);
    if (jar == null) {
      games.refresh();
      return new Prepared(null, List.of());
    }
    PluginProject project = PluginBuilder.hasCompiler() ? PluginProject.around(jar) : null;
    List<CompilerError> errors =
        project == null ? List.of() : PluginBuilder.build(project, jar, games.repository());
    return new Prepared(errors.isEmpty() ? propose(jar) : null, errors);
  }

  private InstallProposal propose(Path file) {
    try {
      return installer.propose(file);
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  private void ask(InstallProposal proposal, boolean reloading) {
    if (!(reloading && trusted.contains(proposal.file()))) {
      ConsentDialog.Answer answer = new ConsentDialog(proposal, reloading).ask(actions.front());
      if (answer == ConsentDialog.Answer.NO) {
        return;
      } else if (answer == ConsentDialog.Answer.EVERY_TIME) {
        trusted.add(proposal.file());
      }
    }
    Background.withProgress(
        actions.front(),
        UI_PLUGINS.text("checking", proposal.descriptor().name()),
        progress -> check(proposal),
        checked -> installUnlessDeclined(proposal, checked, reloading),
        this::refuse);
  }

  private Checked check(InstallProposal proposal) throws InterruptedException {
    CheckResult result = installer.check(proposal);
    return new Checked(result, result.passed() ? installer.harm(proposal) : List.of());
  }

  private void installUnlessDeclined(InstallProposal proposal, Checked checked, boolean reloading) {
    String name = proposal.descriptor().name();
    if (checked.harm.isEmpty()
        || PluginProblemsDialog.confirmHarm(actions.front(), name, checked.harm)) {
      Background.withProgress(
          actions.front(),
          UI_PLUGINS.text("installing", name),
          progress -> store(proposal, checked.result),
          installed -> conclude(proposal, installed, reloading),
          this::refuse);
    }
  }

  private Installed store(InstallProposal proposal, CheckResult checked)
      throws InterruptedException {
    CheckResult result = installer.install(proposal, checked);
    List<String> ids = result.passed() ? result.gameIds() : List.of();
    return new Installed(result, ids.stream().map(games::require).toList());
  }

  private void conclude(InstallProposal proposal, Installed installed, boolean reloading) {
    Descriptor plugin = proposal.descriptor();
    if (!installed.result.passed()) {
      PluginProblemsDialog.showFailures(
          actions.front(), plugin.name(), installed.result.failures());
      return;
    }
    Descriptor open = openPlugin();
    if (open != null && open.id().equals(plugin.id())) {
      new RulesUpdater(session, games, notices, plugin.name()).offer(reloading);
    } else if (installed.games.isEmpty()) {
      notices.show(
          Notice.info(
              UI_PLUGINS.text(
                  "installed.waiting", plugin.name(), installed.result.warnings().get(0))));
    } else {
      String key = proposal.downgrade() == null ? "installed" : "installed.older";
      Text done = UI_PLUGINS.text(key, plugin.name(), plugin.version());
      notices.show(Notice.info(done, actions.playAction(installed.games.get(0))));
    }
  }

  private @Nullable Descriptor openPlugin() {
    Snapshot now = session.snapshot();
    return now == null ? null : RunningPlugin.originOf(now.referee().game());
  }

  private void refuse(Throwable failure) {
    Dialogs.error(actions.front(), UI_PLUGINS.text("refused"), Dialogs.describe(failure));
  }
}
