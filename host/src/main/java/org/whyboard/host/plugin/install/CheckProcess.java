package org.whyboard.host.plugin.install;

import static org.whyboard.host.text.Messages.PLUGIN_INSTALL;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;
import org.whyboard.rules.kit.Conformance;
import org.whyboard.rules.kit.Report;

/**
 * The child JVM of a {@link PluginChecker}. It reads a language and JARs from standard input, the
 * one to check last, and prints {@link CheckOutput}s.
 */
public final class CheckProcess {
  /** What follows {@code plugin} on the command line where there is no {@code java} to start. */
  public static final String ARGUMENT = "internal-check";

  private final PrintStream out =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

  private final Map<String, RunningPlugin> started = new LinkedHashMap<>();

  private CheckProcess() {}

  /** Never returns, whatever threads or shutdown hooks the plugin has left. */
  public static void main(String[] arguments) throws IOException {
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    System.setErr(System.out);
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    Language.choose(Locale.forLanguageTag(in.readUTF()));
    List<PluginArchive> jars = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      String name = in.readUTF();
      byte[] bytes = new byte[in.readInt()];
      in.readFully(bytes);
      jars.add(new PluginArchive(name, bytes));
    }
    Thread orphanage = new Thread(() -> haltWhenClosed(in));
    orphanage.setDaemon(true);
    orphanage.start();
    new CheckProcess().check(jars);
    Runtime.getRuntime().halt(0);
  }

  /** If the program is killed, a plugin that loops must not be left running. */
  private static void haltWhenClosed(InputStream in) {
    try {
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException closed) {
      // Just as gone.
    }
    Runtime.getRuntime().halt(1);
  }

  private void check(List<PluginArchive> jars) {
    print(CheckOutput.STARTED, "");
    String name = jars.get(jars.size() - 1).fileName();
    try {
      RunningPlugin plugin = start(jars.get(jars.size() - 1), jars);
      if (plugin.games().isEmpty() && plugin.skipped().isEmpty()) {
        throw PLUGIN_INSTALL.error("no-game", name);
      }
      plugin.skipped().forEach(note -> print(CheckOutput.WARNING, note));
      plugin.gameIds().forEach(id -> print(CheckOutput.GAME, id));
      for (Game game : plugin.games()) {
        Report report = Conformance.check(game);
        report.failures().forEach(failure -> print(CheckOutput.FAILURE, failure));
        report.warnings().forEach(warning -> print(CheckOutput.WARNING, warning));
      }
    } catch (InputException refused) {
      print(CheckOutput.FAILURE, refused.text());
    } catch (Throwable thrown) {
      print(CheckOutput.FAILURE, PLUGIN_INSTALL.text("threw", name, PluginFault.describe(thrown)));
    }
    print(CheckOutput.DONE, "");
    List<String> dependantsFirst = new ArrayList<>(started.keySet());
    Collections.reverse(dependantsFirst);
    dependantsFirst.forEach(
        id -> InstalledPlugin.stop(id, Objects.requireNonNull(started.get(id))));
  }

  /** Starts a JAR after its bases, and does without an optional one that fails. */
  private RunningPlugin start(PluginArchive jar, List<PluginArchive> jars) {
    String id = jar.descriptor().id();
    if (!started.containsKey(id)) {
      List<String> named =
          jar.descriptor().dependencies().stream().map(PluginDependency::getPluginId).toList();
      List<RunningPlugin> bases = new ArrayList<>();
      for (PluginArchive base : jars.subList(0, jars.indexOf(jar))) {
        try {
          if (named.contains(base.descriptor().id())) {
            bases.add(start(base, jars));
          }
        } catch (RuntimeException | LinkageError failure) {
          if (jar.descriptor().needs(base.descriptor().id())) {
            throw failure;
          }
        }
      }
      started.put(id, new RunningPlugin(jar, bases));
    }
    return Objects.requireNonNull(started.get(id));
  }

  private void print(CheckOutput kind, Text text) {
    print(kind, Language.say(text));
  }

  private void print(CheckOutput kind, String words) {
    out.print("\n" + kind.prefix() + words.replaceAll("\\s*\\R\\s*", " ") + "\n");
  }
}
