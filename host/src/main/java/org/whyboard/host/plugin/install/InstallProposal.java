package org.whyboard.host.plugin.install;

import static org.whyboard.host.text.Messages.PLUGIN_INSTALL;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.rules.Text;

/**
 * A JAR that has passed the checks that run none of its code, and waits for consent.
 *
 * @param bases everything that it builds on, each after its own bases
 * @param fromCatalogue those of its bases that installing it would bring along
 * @param replaces the installed plugin that has its id
 * @param displaces the catalogue's variant that has its id, and would make way for it
 * @param spareCopies the unused files of that plugin, which installing deletes
 */
public record InstallProposal(
    Path file,
    PluginArchive jar,
    String sha256,
    List<InstalledPlugin> bases,
    List<InstalledPlugin> fromCatalogue,
    @Nullable InstalledPlugin replaces,
    @Nullable InstalledPlugin displaces,
    List<UnusedFile> spareCopies) {

  /** One line of what somebody must see before they agree. */
  public record Fact(String key, Text label, Text value) {}

  public Descriptor descriptor() {
    return jar.descriptor();
  }

  /** Says that this is older than the version that it replaces, or returns null if it is not. */
  public @Nullable Text downgrade() {
    return replaces != null && descriptor().isOlderThan(replaces.descriptor())
        ? PLUGIN_INSTALL.text("older", descriptor().version(), replaces.descriptor().version())
        : null;
  }

  /** Returns the warning that goes with every request for consent. */
  public static Text warning() {
    return PLUGIN_INSTALL.text("warning");
  }

  /** Returns what to show, so that the window and the command line ask the same question. */
  public List<Fact> facts() {
    Descriptor descriptor = descriptor();
    List<Fact> facts = new ArrayList<>();
    facts.add(fact("name", Text.verbatim(descriptor.name())));
    facts.add(fact("id", Text.verbatim(descriptor.id())));
    facts.add(fact("version", Text.verbatim(descriptor.version())));
    String provider = descriptor.provider();
    facts.add(
        fact(
            "provider",
            provider.isEmpty() ? PLUGIN_INSTALL.text("unstated") : Text.verbatim(provider)));
    facts.add(fact("sha256", Text.verbatim(sha256)));
    if (!bases.isEmpty()) {
      facts.add(fact("needs", names(bases)));
    }
    if (!fromCatalogue.isEmpty()) {
      facts.add(fact("brings", names(fromCatalogue)));
    }
    if (replaces != null) {
      Descriptor old = replaces.descriptor();
      facts.add(
          fact("replaces", PLUGIN_INSTALL.text("name-and-version", old.name(), old.version())));
    }
    if (displaces != null) {
      facts.add(fact("displaces", PLUGIN_INSTALL.text("displaces", displaces.descriptor().name())));
    }
    if (!spareCopies.isEmpty()) {
      facts.add(
          fact(
              "deletes",
              PLUGIN_INSTALL.text("list", spareCopies.stream().map(UnusedFile::name).toList())));
    }
    return facts;
  }

  private static Fact fact(String key, Text value) {
    return new Fact(key, PLUGIN_INSTALL.text("fact." + key), value);
  }

  private static Text names(List<InstalledPlugin> plugins) {
    return PLUGIN_INSTALL.text(
        "list",
        plugins.stream()
            .map(base -> PLUGIN_INSTALL.text("name-and-id", base.descriptor().name(), base.id()))
            .toList());
  }
}
