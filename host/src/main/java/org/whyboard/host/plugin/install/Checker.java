package org.whyboard.host.plugin.install;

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
import org.whyboard.host.plugin.Plugin;
import org.whyboard.host.plugin.jar.PluginJar;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * Runs the conformance kit on a plugin in a JVM of its own, which can loop, fill its memory or exit
 * without harm to this one. That contains accidents. It is no sandbox.
 */
public final class Checker {
  public static final Checker STANDARD = new Checker(Duration.ofSeconds(30), 256);

  private static final int MOST_OUTPUT = 1 << 20;

  private final Duration time;
  private final int megabytes;
  private final ChildJvm jvm;

  public Checker(Duration time, int megabytes) {
    this(time, megabytes, ChildJvm.current());
  }

  Checker(Duration time, int megabytes, ChildJvm jvm) {
    this.time = time;
    this.megabytes = megabytes;
    this.jvm = jvm;
  }

  /** Checks a JAR on top of its bases, each of which comes after its own. */
  Verdict check(List<Plugin> bases, PluginJar jar) throws InterruptedException {
    List<PluginJar> jars = Stream.concat(bases.stream().map(Plugin::jar), Stream.of(jar)).toList();
    String name = jar.fileName();
    Process child;
    try {
      child = jvm.prepare(megabytes).start();
    } catch (IOException e) {
      return Verdict.failed(Messages.text("cannot-check", name, String.valueOf(e.getMessage())));
    }
    try {
      // Either pipe can block for as long as the child likes, so neither is served here.
      daemon(() -> send(jars, child));
      FutureTask<String> output = new FutureTask<>(() -> receive(child.getInputStream()));
      daemon(output);
      return verdict(name, output.get(time.toMillis(), TimeUnit.MILLISECONDS));
    } catch (TimeoutException e) {
      return Verdict.failed(Messages.text("loops", name, time.toSeconds()));
    } catch (ExecutionException e) {
      return Verdict.failed(Messages.text("cannot-check", name, String.valueOf(e.getMessage())));
    } finally {
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly().waitFor(5, TimeUnit.SECONDS);
    }
  }

  private Verdict verdict(String name, String output) {
    if (output.contains(Finding.DONE.prefix())) {
      return new Verdict(
          lines(output, Finding.GAME),
          lines(output, Finding.FAILURE).stream().map(Text::verbatim).toList(),
          lines(output, Finding.WARNING).stream().map(Text::verbatim).toList());
    }
    if (output.contains(OutOfMemoryError.class.getName())) {
      return Verdict.failed(Messages.text("memory", name, megabytes));
    }
    if (output.contains(Finding.STARTED.prefix())) {
      return Verdict.failed(Messages.text("exits", name));
    }
    String complaint =
        output.lines().filter(line -> !line.startsWith("Picked up")).findFirst().orElse("?");
    return Verdict.failed(Messages.text("cannot-check", name, complaint));
  }

  private static List<String> lines(String output, Finding kind) {
    return output
        .lines()
        .filter(line -> line.startsWith(kind.prefix()))
        .map(line -> line.substring(kind.prefix().length()))
        .toList();
  }

  /** Leaves the pipe open: its closing tells the child that nobody is waiting any more. */
  private static void send(List<PluginJar> jars, Process child) {
    try {
      DataOutputStream out = new DataOutputStream(child.getOutputStream());
      out.writeUTF(Language.current().toLanguageTag());
      out.writeInt(jars.size());
      for (PluginJar jar : jars) {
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
