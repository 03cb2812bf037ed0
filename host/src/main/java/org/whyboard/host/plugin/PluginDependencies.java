package org.whyboard.host.plugin;

import static org.whyboard.host.text.Messages.PLUGIN;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.DependencyResolver;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.plugin.jar.PluginVersionManager;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Gathers what a plugin builds on for PF4J's resolver, and puts its objections into words, as an
 * InputException. Runs no plugin's code.
 */
public final class PluginDependencies {
  private final PluginVersionManager versions = new PluginVersionManager();
  private final LocalPluginRepository repository;
  private final @Nullable InstalledPlugin newcomer;

  public PluginDependencies(LocalPluginRepository repository) {
    this.repository = repository;
    this.newcomer = null;
  }

  /** Answers as if a JAR were already installed. */
  public PluginDependencies(LocalPluginRepository repository, PluginArchive newcomer) {
    this.repository = repository;
    this.newcomer = new InstalledPlugin(newcomer, PluginOrigin.OWN, null);
  }

  /** Returns everything that a plugin builds on, directly or not, each after its own bases. */
  public List<InstalledPlugin> all(Descriptor plugin) {
    Map<String, PluginDescriptor> graph = new LinkedHashMap<>();
    gather(plugin, graph);
    DependencyResolver.Result result =
        new DependencyResolver(versions).resolve(List.copyOf(graph.values()));
    if (result.hasCyclicDependency()) {
      Set<String> circle = new TreeSet<>(graph.keySet());
      circle.removeIf(id -> !leadsTo(id, id));
      throw PLUGIN.error(
          "dependency.circle", List.copyOf(circle.isEmpty() ? graph.keySet() : circle));
    }
    if (result.hasWrongVersionDependencies()) {
      DependencyResolver.WrongDependencyVersion wrong = result.getWrongVersionDependencies().get(0);
      throw PLUGIN.error(
          "dependency.version",
          wrong.getDependentId(),
          wrong.getDependencyId(),
          wrong.getRequiredVersion(),
          wrong.getExistingVersion());
    }
    return result.getSortedPlugins().stream()
        .filter(id -> !id.equals(plugin.id()))
        .map(id -> Objects.requireNonNull(find(id)))
        .toList();
  }

  /** Returns the plugins that a descriptor names, less the optional ones that cannot be used. */
  List<InstalledPlugin> direct(Descriptor plugin) {
    List<InstalledPlugin> bases = new ArrayList<>();
    for (PluginDependency dependency : plugin.dependencies()) {
      String id = dependency.getPluginId();
      InstalledPlugin base = find(id);
      if (id.equals(plugin.id())) {
        throw PLUGIN.error("dependency.self", id);
      } else if (dependency.isOptional()) {
        if (base != null
            && suits(base, dependency)
            && !leadsTo(id, plugin.id())
            && resolves(base)) {
          bases.add(base);
        }
      } else if (base == null) {
        Text damage = repository.damage(id);
        throw damage == null
            ? PLUGIN.error("dependency.missing", plugin.id(), id)
            : PLUGIN.error("dependency.broken", plugin.id(), id, damage);
      } else if (!base.equals(newcomer) && !repository.isOn(id)) {
        throw PLUGIN.error("dependency.off", plugin.id(), id);
      } else {
        bases.add(base);
      }
    }
    return bases;
  }

  /** The resolver ignores optional dependencies, so it gets those that are used as plain ones. */
  private void gather(Descriptor plugin, Map<String, PluginDescriptor> graph) {
    DefaultPluginDescriptor node =
        new DefaultPluginDescriptor(plugin.id(), "", "", plugin.version(), "*", "", "");
    if (graph.putIfAbsent(plugin.id(), node) == null) {
      for (InstalledPlugin base : direct(plugin)) {
        for (PluginDependency named : plugin.dependencies()) {
          if (named.getPluginId().equals(base.id())) {
            String wanted = serves(base, named) ? "*" : named.getPluginVersionSupport();
            node.addDependency(new PluginDependency(base.id() + "@" + wanted));
          }
        }
        gather(base.descriptor(), graph);
      }
    }
  }

  private boolean suits(InstalledPlugin base, PluginDependency optional) {
    return (base.equals(newcomer)
            || (repository.plugin(base.id()) != null && repository.isOn(base.id())))
        && serves(base, optional);
  }

  /** A plugin that came with the first release still stands for the version that it had then. */
  private boolean serves(InstalledPlugin base, PluginDependency dependency) {
    String wanted = dependency.getPluginVersionSupport();
    return versions.checkVersionConstraint(base.descriptor().version(), wanted)
        || (BundledPlugins.reserves(base.id())
            && versions.checkVersionConstraint(ArchiveValidator.FIRST_VERSION, wanted));
  }

  private boolean resolves(InstalledPlugin base) {
    try {
      all(base.descriptor());
      return true;
    } catch (InputException unresolved) {
      return false;
    }
  }

  /** Returns whether one plugin names another, directly or not, and optionally or not. */
  public boolean leadsTo(String from, String to) {
    List<String> reached = new ArrayList<>(List.of(from));
    for (int at = 0; at < reached.size(); at++) {
      InstalledPlugin plugin = find(reached.get(at));
      for (PluginDependency next :
          plugin == null ? List.<PluginDependency>of() : plugin.descriptor().dependencies()) {
        if (next.getPluginId().equals(to)) {
          return true;
        } else if (!reached.contains(next.getPluginId())) {
          reached.add(next.getPluginId());
        }
      }
    }
    return false;
  }

  /**
   * Returns whether a plugin may give a game an id other than its own. It may take one that the
   * catalogue yields, unless it builds on that variant and has merely kept its id.
   */
  public boolean mayName(Descriptor plugin, String gameId) {
    return repository.isYielding(gameId)
        ? !leadsTo(plugin.id(), gameId)
        : repository.available(gameId) == null;
  }

  private @Nullable InstalledPlugin find(String id) {
    return newcomer != null && newcomer.id().equals(id) ? newcomer : repository.available(id);
  }
}
