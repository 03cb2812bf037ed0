package org.whyboard.host.plugin.install;

import static org.whyboard.host.text.Messages.PLUGIN_INSTALL;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * Runs the conformance kit on a plugin in a JVM of its own, which can loop, fill its memory or exit
 * without harm to this one. That contains accidents. It is no sandbox.
 */
public final class PluginChecker {
  public static final PluginChecker STANDARD = new PluginChecker(Duration.ofSeconds(30), 256);

  private static final int MOST_OUTPUT = 1 << 20;

  private final Duration time;
  private final int megabytes;
  private final ChildJvm jvm;

  public PluginChecker(Duration time, int megabytes) {
    this(time, megabytes, ChildJvm.current());
  }

  PluginChecker(Duration time, int megabytes, ChildJvm jvm) {
    this.time = time;
    this.megabytes = megabytes;
    this.jvm = jvm;
  }

  /** Checks a JAR on top of its bases, each of which comes after its own. */
  CheckResult check(List<InstalledPlugin> bases, PluginArchive jar) throws InterruptedException {
    List<PluginArchive> jars =
        Stream.concat(bases.stream().map(InstalledPlugin::jar), Stream.of(jar)).toList();
    String name = jar.fileName();
    Process child;
    try {
      child = jvm.prepare(megabytes).start();
    } catch (IOException e) {
      return CheckResult.failed(
          PLUGIN_INSTALL.text("cannot-check", name, String.valueOf(e.getMessage())));
    }
    try {
      // Either pipe can block for as long as the child likes, so neither is served here.
      daemon(() -> send(jars, child));
      FutureTask<String> output = new FutureTask<>(() -> receive(child.getInputStream()));
      daemon(output);
      return result(name, output.get(time.toMillis(), TimeUnit.MILLISECONDS));
    } catch (TimeoutException e) {
      return CheckResult.failed(PLUGIN_INSTALL.text("loops", name, time.toSeconds()));
    } catch (ExecutionException e) {
      return CheckResult.failed(
          PLUGIN_INSTALL.text("cannot-check", name, String.valueOf(e.getMessage())));
    } finally {
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly().waitFor(5, TimeUnit.SECONDS);
    }
  }

  private CheckResult result(String name, String output) {
    if (output.contains(CheckOutput.DONE.prefix())) {
      return new CheckResult(
          lines(output, CheckOutput.GAME),
          lines(output, CheckOutput.FAILURE).stream().map(Text::verbatim).toList(),
          lines(output, CheckOutput.WARNING).stream().map(Text::verbatim).toList());
    }
    if (output.contains(OutOfMemoryError.class.getName())) {
      return CheckResult.failed(PLUGIN_INSTALL.text("memory", name, megabytes));
    }
    if (output.contains(CheckOutput.STARTED.prefix())) {
      return CheckResult.failed(PLUGIN_INSTALL.text("exits", name));
    }
    String complaint =
        output.lines().filter(line -> !line.startsWith("Picked up")).findFirst().orElse("?");
    return CheckResult.failed(PLUGIN_INSTALL.text("cannot-check", name, complaint));
  }

  private static List<String> lines(String output, CheckOutput kind) {
    return output
        .lines()
        .filter(line -> line.startsWith(kind.prefix()))
        .map(line -> line.substring(kind.prefix().length()))
        .toList();
  }

  /** Leaves the pipe open: its closing tells the child that nobody is waiting any more. */
  private static void send(List<PluginArchive> jars, Process child) {
    try {
      DataOutputStream out = new DataOutputStream(child.getOutputStream());
      out.writeUTF(Language.current().toLanguageTag());
      out.writeInt(jars.size());
      for (PluginArchive jar : jars) {
        out.writeUTF(jar.fileName());
        out.writeInt(jar.size());
        jar.writeTo(out);
      }
      out.flush();
    } catch (IOException childGone) {
      // Its output says why.
    }
  }

  private static String receive(InputStream in) throws IOException {
    return new String(in.readNBytes(MOST_OUTPUT), StandardCharsets.UTF_8);
  }

  private static void daemon(Runnable work) {
    Thread thread = new Thread(work, "whyboard-check");
    thread.setDaemon(true);
    thread.start();
  }
}
