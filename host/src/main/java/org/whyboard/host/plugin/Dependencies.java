package org.whyboard.host.plugin;

import java.util.ArrayList;
import java.util.List;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.Inspection;

/** Finds what a plugin builds on, from descriptors alone. Throws InputException if it cannot. */
public final class Dependencies {
  private Dependencies() {}

  /** Returns everything that a plugin builds on, directly or not, each after its own bases. */
  public static List<Plugin> all(Descriptor plugin, Shelf shelf) {
    List<Plugin> order = new ArrayList<>();
    collect(plugin, shelf, new ArrayList<>(), order);
    return order;
  }

  /** Returns the plugins that a descriptor names, less the optional ones that are absent. */
  static List<Plugin> direct(Descriptor plugin, Shelf shelf) {
    List<Plugin> bases = new ArrayList<>();
    for (PluginDependency dependency : plugin.dependencies()) {
      String id = dependency.getPluginId();
      if (id.equals(plugin.id())) {
        throw Messages.error("dependency.self", id);
      }
      Plugin base = dependency.isOptional() ? shelf.plugin(id) : shelf.available(id);
      if (dependency.isOptional() && (base == null || !shelf.isOn(id))) {
        continue;
      }
      if (base == null) {
        throw Messages.error("dependency.missing", plugin.id(), id);
      }
      if (!shelf.isOn(id)) {
        throw Messages.error("dependency.off", plugin.id(), id);
      }
      String wanted = dependency.getPluginVersionSupport();
      String version = base.descriptor().version();
      if (!wanted.equals("*") && !Inspection.satisfies(version, wanted)) {
        throw Messages.error("dependency.version", plugin.id(), id, wanted, version);
      }
      bases.add(base);
    }
    return bases;
  }

  private static void collect(
      Descriptor plugin, Shelf shelf, List<String> path, List<Plugin> order) {
    path.add(plugin.id());
    for (Plugin base : direct(plugin, shelf)) {
      if (path.contains(base.id())) {
        throw Messages.error("dependency.circle", plugin.id(), base.id());
      }
      if (!order.contains(base)) {
        collect(base.descriptor(), shelf, path, order);
        order.add(base);
      }
    }
    path.remove(path.size() - 1);
  }
}
