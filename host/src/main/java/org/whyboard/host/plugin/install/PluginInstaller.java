package org.whyboard.host.plugin.install;

import static org.whyboard.host.text.Messages.PLUGIN_INSTALL;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.LocalPluginRepository;
import org.whyboard.host.plugin.PluginDependencies;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.author.PluginProject;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.plugin.jar.PluginVersionManager;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.FileNames;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Installs or updates a plugin from a JAR: {@link #propose}, the user's consent, {@link #check},
 * any {@link #harm} for the user to weigh, and {@link #install}. Whatever is refused, with an
 * InputException or a failed check, changes nothing.
 */
public final class PluginInstaller {
  private final Games games;
  private final LocalPluginRepository repository;
  private final PluginChecker checker;

  public PluginInstaller(Games games, PluginChecker checker) {
    this.games = games;
    this.repository = games.repository();
    this.checker = checker;
  }

  /** Reads a JAR to be checked, running none of its code. */
  public InstallProposal examine(Path file) throws IOException {
    PluginArchive jar = read(file);
    List<InstalledPlugin> bases = new PluginDependencies(repository, jar).all(jar.descriptor());
    return new InstallProposal(
        file.toAbsolutePath().normalize(),
        jar,
        jar.sha256(),
        bases,
        List.of(),
        null,
        null,
        List.of());
  }

  /** Reads a JAR to be installed, running none of its code, and makes sure that it has a place. */
  public InstallProposal propose(Path file) throws IOException {
    PluginArchive jar = read(file);
    Path source = file.toAbsolutePath().normalize();
    // The id comes first: a variant that has kept its base's would seem to need itself.
    InstalledPlugin old = predecessor(jar, source);
    List<InstalledPlugin> bases = new PluginDependencies(repository, jar).all(jar.descriptor());
    List<InstalledPlugin> absent =
        bases.stream().filter(base -> repository.plugin(base.id()) == null).toList();
    List<UnusedFile> spare =
        old == null || old.origin() == PluginOrigin.OWN
            ? repository.spareCopies(jar.descriptor().id())
            : List.of();
    String id = jar.descriptor().id();
    InstalledPlugin displaced = old == null ? repository.available(id) : null;
    return new InstallProposal(source, jar, jar.sha256(), bases, absent, old, displaced, spare);
  }

  private PluginArchive read(Path file) throws IOException {
    PluginArchive jar = PluginArchive.read(file);
    ArchiveValidator.validate(jar);
    if (!jar.listsExtensions()) {
      throw PLUGIN_INSTALL.error("no-game", jar.fileName());
    }
    // One that is installed already keeps loading, and can be updated.
    String id = jar.descriptor().id();
    if (FileNames.isDevice(id) && repository.available(id) == null) {
      throw PLUGIN_INSTALL.error("device-id", jar.fileName(), id);
    }
    return jar;
  }

  /** Runs the plugin's code, in another process. */
  public CheckResult check(InstallProposal proposal) throws InterruptedException {
    CheckResult result = checker.check(proposal.bases(), proposal.jar());
    // A variant that keeps its base game's id fails on that game's samples, which hides the cause.
    for (InstalledPlugin base : proposal.bases()) {
      if (!result.passed() && result.gameIds().contains(base.id())) {
        return CheckResult.failed(
            PLUGIN_INSTALL.text("game-inherited", proposal.jar().fileName(), base.id()));
      }
    }
    return result;
  }

  /** Checks the plugins that would build on a JAR, and says which of them would be worse off. */
  public List<Text> harm(InstallProposal proposal) throws InterruptedException {
    String id = proposal.descriptor().id();
    PluginDependencies before = new PluginDependencies(repository);
    PluginDependencies after = new PluginDependencies(repository, proposal.jar());
    List<Text> harm = new ArrayList<>();
    for (InstalledPlugin other : repository.plugins()) {
      if (!other.id().equals(id) && repository.isOn(other.id()) && after.leadsTo(other.id(), id)) {
        CheckResult now = check(other, before);
        Text loss = now.gameIds().isEmpty() ? null : check(other, after).lossSince(now);
        if (loss != null) {
          harm.add(PLUGIN_INSTALL.text("harm", other.descriptor().name(), other.id(), loss));
        }
      }
    }
    return harm;
  }

  private CheckResult check(InstalledPlugin plugin, PluginDependencies dependencies)
      throws InterruptedException {
    try {
      return checker.check(dependencies.all(plugin.descriptor()), plugin.jar());
    } catch (InputException unresolved) {
      return CheckResult.failed(unresolved.text());
    }
  }

  /** Installs a plugin if it passed its check, and returns that result or a new objection. */
  public CheckResult install(InstallProposal proposal, CheckResult result)
      throws InterruptedException {
    if (!result.passed()) {
      return result;
    }
    // Another copy of the program may have installed something while the question was open.
    games.refresh();
    InstalledPlugin old = predecessor(proposal.jar(), proposal.file());
    Text clash = gameClash(proposal, result.gameIds());
    if (clash != null) {
      return CheckResult.failed(clash);
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    String id = proposal.descriptor().id();
    if (old == null || old.origin() == PluginOrigin.OWN) {
      Path target = write(proposal, old);
      repository.setInstalledFromCatalogue(id, false);
      boolean fromElsewhere = !proposal.file().equals(target) && Files.exists(proposal.file());
      new InstallSources(repository).remember(id, fromElsewhere ? proposal.file() : null);
    } else if (old.origin() == PluginOrigin.CATALOGUE) {
      repository.setInstalledFromCatalogue(id, true);
    }
    proposal.fromCatalogue().forEach(base -> repository.setInstalledFromCatalogue(base.id(), true));
    repository.setOn(id, true);
    games.refresh();
    return result;
  }

  /** Returns the plugin that a JAR updates, and refuses one that would displace a stranger. */
  private @Nullable InstalledPlugin predecessor(PluginArchive jar, Path source) {
    Descriptor fresh = jar.descriptor();
    InstalledPlugin old = repository.available(fresh.id());
    if (old == null) {
      return null;
    }
    Descriptor holder = old.descriptor();
    String name = jar.fileName();
    if (old.origin() != PluginOrigin.OWN) {
      if (old.origin() == PluginOrigin.CATALOGUE && old.jar().sha256().equals(jar.sha256())) {
        return old;
      } else if (repository.isYielding(fresh.id())) {
        keepDependantsWorking(fresh);
        return null;
      }
      String key = old.origin() == PluginOrigin.SHARED ? "taken.shared" : "taken.bundled";
      throw PLUGIN_INSTALL.error(key, name, fresh.id(), holder.name());
    }
    if (!holder.provider().equals(fresh.provider()) && !isRebuild(fresh.id(), source)) {
      throw PLUGIN_INSTALL.error("taken.own", name, fresh.id(), holder.name(), holder.provider());
    }
    keepDependantsWorking(fresh);
    return old;
  }

  /** An author may put their name on a plugin that they have already installed from its project. */
  private boolean isRebuild(String id, Path source) {
    return source.equals(new InstallSources(repository).of(id))
        && PluginProject.around(source) != null;
  }

  private void keepDependantsWorking(Descriptor fresh) {
    for (InstalledPlugin other : repository.plugins()) {
      for (PluginDependency need : other.descriptor().dependencies()) {
        String wanted = need.getPluginVersionSupport();
        if (need.getPluginId().equals(fresh.id())
            && !need.isOptional()
            && !new PluginVersionManager().checkVersionConstraint(fresh.version(), wanted)) {
          throw PLUGIN_INSTALL.error("breaks", fresh.id(), fresh.version(), other.id(), wanted);
        }
      }
    }
  }

  private @Nullable Text gameClash(InstallProposal proposal, List<String> gameIds) {
    String own = proposal.descriptor().id();
    String name = proposal.jar().fileName();
    PluginDependencies dependencies = new PluginDependencies(repository, proposal.jar());
    for (String id : gameIds) {
      if (gameIds.indexOf(id) != gameIds.lastIndexOf(id)) {
        return PLUGIN_INSTALL.text("game-twice", name, id);
      }
      if (!id.equals(own) && !dependencies.mayName(proposal.descriptor(), id)) {
        return PLUGIN_INSTALL.text("game-taken", name, id, id);
      } else if (!id.equals(own) && repository.isYielding(id) && repository.plugin(id) != null) {
        return PLUGIN_INSTALL.text("game-in-catalogue", name, id);
      }
    }
    for (InstalledGame game : games.all()) {
      boolean clashes = gameIds.contains(game.id()) || own.equals(game.id());
      if (clashes && !game.pluginId().equals(own)) {
        return PLUGIN_INSTALL.text("game-taken", name, game.id(), game.pluginId());
      }
    }
    return null;
  }

  private Path write(InstallProposal proposal, @Nullable InstalledPlugin old) {
    Path folder = repository.ownFolder();
    if (folder == null) {
      throw PLUGIN_INSTALL.error("no-folder");
    }
    String suffix = proposal.jar().suffix();
    Path before = old == null ? null : old.file();
    Path target =
        before != null && before.toString().toLowerCase(Locale.ROOT).endsWith(suffix)
            ? before
            : placeFor(proposal.descriptor().id(), suffix, folder);
    try {
      Files.createDirectories(folder);
      AtomicFile.write(target, proposal.jar()::writeTo);
      if (before != null && !before.equals(target)) {
        Disk.current().delete(before);
      }
      for (UnusedFile spare : proposal.spareCopies()) {
        if (!spare.file().equals(target)) {
          Disk.current().delete(spare.file());
        }
      }
      return target;
    } catch (FileErrors.Held held) {
      throw PLUGIN_INSTALL.error("unwritable.held", proposal.jar().fileName(), held.file());
    } catch (IOException e) {
      String key = e instanceof AccessDeniedException ? "unwritable.denied" : "unwritable";
      InputException error =
          PLUGIN_INSTALL.error(key, proposal.jar().fileName(), folder, FileErrors.reason(e));
      error.initCause(e);
      throw error;
    }
  }

  /**
   * Spares other files, but not this plugin if it is damaged, or a second copy has just put it
   * there.
   */
  static Path placeFor(String id, String suffix, Path folder) {
    Path place = folder.resolve(FileNames.fromId(id) + suffix);
    for (int copy = 2; Files.exists(place) && !holds(place, id); copy++) {
      place = folder.resolve(id + "_" + copy + suffix);
    }
    return place;
  }

  private static boolean holds(Path file, String id) {
    try {
      return PluginArchive.read(file).descriptor().id().equals(id);
    } catch (InputException noPlugin) {
      return PluginArchive.isDamage(noPlugin);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
