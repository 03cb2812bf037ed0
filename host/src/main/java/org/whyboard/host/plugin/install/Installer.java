package org.whyboard.host.plugin.install;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.Dependencies;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.Origin;
import org.whyboard.host.plugin.Plugin;
import org.whyboard.host.plugin.Shelf;
import org.whyboard.host.plugin.StrayFile;
import org.whyboard.host.plugin.author.Project;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.Inspection;
import org.whyboard.host.plugin.jar.PluginJar;
import org.whyboard.host.plugin.jar.PluginVersions;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Installs or updates a plugin from a JAR: {@link #propose}, the user's consent, {@link #check},
 * any {@link #harm} for the user to weigh, and {@link #install}. Whatever is refused, with an
 * InputException or a failed verdict, changes nothing.
 */
public final class Installer {
  private final Games games;
  private final Shelf shelf;
  private final Checker checker;

  public Installer(Games games, Checker checker) {
    this.games = games;
    this.shelf = games.shelf();
    this.checker = checker;
  }

  /** Reads a JAR to be checked, running none of its code. */
  public Proposal examine(Path file) throws IOException {
    PluginJar jar = read(file);
    List<Plugin> bases = new Dependencies(shelf, jar).all(jar.descriptor());
    return new Proposal(
        file.toAbsolutePath().normalize(), jar, jar.sha256(), bases, List.of(), null, List.of());
  }

  /** Reads a JAR to be installed, running none of its code, and makes sure that it has a place. */
  public Proposal propose(Path file) throws IOException {
    PluginJar jar = read(file);
    Path source = file.toAbsolutePath().normalize();
    // The id comes first: a variant that has kept its base's would seem to need itself.
    Plugin old = predecessor(jar, source);
    List<Plugin> bases = new Dependencies(shelf, jar).all(jar.descriptor());
    List<Plugin> absent = bases.stream().filter(base -> shelf.plugin(base.id()) == null).toList();
    List<StrayFile> spare =
        old == null || old.origin() == Origin.OWN
            ? shelf.spareCopies(jar.descriptor().id())
            : List.of();
    return new Proposal(source, jar, jar.sha256(), bases, absent, old, spare);
  }

  private static PluginJar read(Path file) throws IOException {
    PluginJar jar = PluginJar.read(file);
    Inspection.inspect(jar);
    if (!jar.listsExtensions()) {
      throw Messages.error("no-game", jar.fileName());
    }
    return jar;
  }

  /** Runs the plugin's code, in another process. */
  public Verdict check(Proposal proposal) throws InterruptedException {
    Verdict verdict = checker.check(proposal.bases(), proposal.jar());
    // A variant that keeps its base game's id fails on that game's samples, which hides the cause.
    for (Plugin base : proposal.bases()) {
      if (!verdict.passed() && verdict.gameIds().contains(base.id())) {
        return Verdict.failed(
            Messages.text("game-inherited", proposal.jar().fileName(), base.id()));
      }
    }
    return verdict;
  }

  /** Checks the plugins that would build on a JAR, and says which of them would be worse off. */
  public List<Text> harm(Proposal proposal) throws InterruptedException {
    String id = proposal.descriptor().id();
    Dependencies before = new Dependencies(shelf);
    Dependencies after = new Dependencies(shelf, proposal.jar());
    List<Text> harm = new ArrayList<>();
    for (Plugin other : shelf.plugins()) {
      if (!other.id().equals(id) && shelf.isOn(other.id()) && after.leadsTo(other.id(), id)) {
        Verdict now = check(other, before);
        Text loss = now.gameIds().isEmpty() ? null : check(other, after).lossSince(now);
        if (loss != null) {
          harm.add(Messages.text("harm", other.descriptor().name(), other.id(), loss));
        }
      }
    }
    return harm;
  }

  private Verdict check(Plugin plugin, Dependencies dependencies) throws InterruptedException {
    try {
      return checker.check(dependencies.all(plugin.descriptor()), plugin.jar());
    } catch (InputException unresolved) {
      return Verdict.failed(unresolved.text());
    }
  }

  /** Installs a plugin if it passed its check, and returns the verdict or a new objection. */
  public Verdict install(Proposal proposal, Verdict verdict) throws InterruptedException {
    if (!verdict.passed()) {
      return verdict;
    }
    // Another copy of the program may have installed something while the question was open.
    games.refresh();
    Plugin old = predecessor(proposal.jar(), proposal.file());
    Text clash = gameClash(proposal, verdict.gameIds());
    if (clash != null) {
      return Verdict.failed(clash);
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    String id = proposal.descriptor().id();
    if (old == null || old.origin() == Origin.OWN) {
      Path target = write(proposal, old);
      boolean fromElsewhere = !proposal.file().equals(target) && Files.exists(proposal.file());
      new Sources(shelf).remember(id, fromElsewhere ? proposal.file() : null);
    } else if (old.origin() == Origin.CATALOGUE) {
      shelf.setInstalledFromCatalogue(id, true);
    }
    proposal.fromCatalogue().forEach(base -> shelf.setInstalledFromCatalogue(base.id(), true));
    shelf.setOn(id, true);
    games.refresh();
    return verdict;
  }

  /** Returns the plugin that a JAR updates, and refuses one that would displace a stranger. */
  private @Nullable Plugin predecessor(PluginJar jar, Path source) {
    Descriptor fresh = jar.descriptor();
    Plugin old = shelf.available(fresh.id());
    if (old == null) {
      return null;
    }
    Descriptor holder = old.descriptor();
    String name = jar.fileName();
    if (old.origin() != Origin.OWN) {
      if (old.origin() == Origin.CATALOGUE && old.jar().sha256().equals(jar.sha256())) {
        return old;
      }
      String key = old.origin() == Origin.SHARED ? "taken.shared" : "taken.bundled";
      throw Messages.error(key, name, fresh.id(), holder.name());
    }
    if (!holder.provider().equals(fresh.provider()) && !isRebuild(fresh.id(), source)) {
      throw Messages.error("taken.own", name, fresh.id(), holder.name(), holder.provider());
    }
    keepDependantsWorking(fresh);
    return old;
  }

  /** An author may put their name on a plugin that they have already installed from its project. */
  private boolean isRebuild(String id, Path source) {
    return source.equals(new Sources(shelf).of(id)) && Project.around(source) != null;
  }

  private void keepDependantsWorking(Descriptor fresh) {
    for (Plugin other : shelf.plugins()) {
      for (PluginDependency need : other.descriptor().dependencies()) {
        String wanted = need.getPluginVersionSupport();
        if (need.getPluginId().equals(fresh.id())
            && !need.isOptional()
            && !new PluginVersions().checkVersionConstraint(fresh.version(), wanted)) {
          throw Messages.error("breaks", fresh.id(), fresh.version(), other.id(), wanted);
        }
      }
    }
  }

  private @Nullable Text gameClash(Proposal proposal, List<String> gameIds) {
    String own = proposal.descriptor().id();
    String name = proposal.jar().fileName();
    for (String id : gameIds) {
      if (gameIds.indexOf(id) != gameIds.lastIndexOf(id)) {
        return Messages.text("game-twice", name, id);
      }
      if (!id.equals(own) && shelf.available(id) != null) {
        return Messages.text("game-taken", name, id, id);
      }
    }
    for (InstalledGame game : games.all()) {
      boolean clashes = gameIds.contains(game.id()) || own.equals(game.id());
      if (clashes && !game.pluginId().equals(own)) {
        return Messages.text("game-taken", name, game.id(), game.pluginId());
      }
    }
    return null;
  }

  private Path write(Proposal proposal, @Nullable Plugin old) {
    Path folder = shelf.ownFolder();
    if (folder == null) {
      throw Messages.error("no-folder");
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
        Files.deleteIfExists(before);
      }
      for (StrayFile spare : proposal.spareCopies()) {
        if (!spare.file().equals(target)) {
          Files.deleteIfExists(spare.file());
        }
      }
      return target;
    } catch (IOException e) {
      String key = e instanceof AccessDeniedException ? "unwritable.denied" : "unwritable";
      InputException error =
          Messages.error(key, proposal.jar().fileName(), folder, FileErrors.reason(e));
      error.initCause(e);
      throw error;
    }
  }

  /**
   * Spares other files, but not this plugin if it is damaged, or a second copy has just put it
   * there.
   */
  static Path placeFor(String id, String suffix, Path folder) {
    Path place = folder.resolve(id + suffix);
    for (int copy = 2; Files.exists(place) && !holds(place, id); copy++) {
      place = folder.resolve(id + "_" + copy + suffix);
    }
    return place;
  }

  private static boolean holds(Path file, String id) {
    try {
      return PluginJar.read(file).descriptor().id().equals(id);
    } catch (InputException noPlugin) {
      return PluginJar.isDamage(noPlugin);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
