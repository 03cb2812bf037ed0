package org.whyboard.browser.compiler;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.whyboard.browser.Worker;
import org.whyboard.browser.patch.LongPatches;
import org.whyboard.browser.probe.LibraryProbe;
import org.whyboard.rules.Game;

/** Compiles the pupils' page and the bundled plugins into one script. Maven runs it. */
public final class EngineCompiler {
  private static final String PLUGINS = "org/whyboard/host/plugin/bundled";
  private static final String ENGINE = "org/whyboard/host/export/page/engine.js";

  /** -Dengine.readable keeps Java's names in the script, for a debugger or a profiler. */
  private static final boolean READABLE = Boolean.getBoolean("engine.readable");

  private EngineCompiler() {}

  /** Takes the host's classes, the browser's classes and resources, and a folder to work in. */
  public static void main(String[] arguments)
      throws IOException, TeaVMToolException, URISyntaxException {
    Path hostClasses = Path.of(arguments[0]);
    Path resources = Path.of(arguments[2]);
    Path work = Path.of(arguments[3]);
    List<Path> plugins = plugins(hostClasses.resolve(PLUGINS));
    // The stand-ins must come before TeaVM's class library.
    List<Path> classPath = new ArrayList<>(List.of(Path.of(arguments[1]), resources));
    classPath.add(listGames(plugins, work.resolve("games")));
    classPath.addAll(plugins);
    for (URL library : ((URLClassLoader) EngineCompiler.class.getClassLoader()).getURLs()) {
      classPath.add(Path.of(library.toURI()));
    }

    Path engine = hostClasses.resolve(ENGINE);
    Files.createDirectories(engine.getParent());
    String banner = Files.readString(resources.resolve("banner.txt"));
    Files.writeString(engine, banner + script(Worker.class, classPath, work));
    Files.writeString(work.resolve("probe.js"), script(LibraryProbe.class, classPath, work));
  }

  /** Returns a script that starts itself, which is compiled unless the last one is up to date. */
  private static String script(Class<?> entry, List<Path> classPath, Path work)
      throws IOException, TeaVMToolException {
    String name = entry.getSimpleName() + (READABLE ? "-readable" : "");
    Path compiled = work.resolve(name + ".js");
    Stamp stamp = new Stamp(work.resolve(name + ".stamp"), classPath);
    if (!Files.exists(compiled) || !stamp.isCurrent()) {
      stamp.delete();
      stamp.write(compile(entry, classPath, compiled).getClasses());
    }
    return LongPatches.VIEWS + Files.readString(compiled) + "main();\n";
  }

  private static List<Path> plugins(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  /** Joins the plugins' extension indexes into a service file, which has the same format. */
  private static Path listGames(List<Path> plugins, Path folder) throws IOException {
    List<String> indexes = new ArrayList<>();
    for (Path plugin : plugins) {
      try (JarFile jar = new JarFile(plugin.toFile())) {
        ZipEntry index = jar.getEntry("META-INF/extensions.idx");
        if (index != null) {
          indexes.add(new String(jar.getInputStream(index).readAllBytes(), StandardCharsets.UTF_8));
        }
      }
    }
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.write(services.resolve(Game.class.getName()), indexes);
    return folder;
  }

  private static TeaVMTool compile(Class<?> entry, List<Path> classPath, Path script)
      throws TeaVMToolException {
    TeaVMTool tool = new TeaVMTool();
    tool.setLog(
        new ConsoleTeaVMToolLog(false) {
          @Override
          public void info(String progress) {}
        });
    tool.setClassLoader(EngineCompiler.class.getClassLoader());
    tool.setClassPath(classPath.stream().map(Path::toFile).toList());
    tool.setMainClass(entry.getName());
    Stream.of(Patcher.class, LongRewriter.class, RegexChecker.class)
        .forEach(transformer -> tool.getTransformers().add(transformer.getName()));
    tool.setJsModuleType(JSModuleType.NONE);
    tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    tool.setObfuscated(!READABLE);
    // Without it a bad index or cast gives a wrong value where the JVM throws.
    tool.setStrict(true);
    tool.setTargetDirectory(script.toFile().getParentFile());
    tool.setTargetFileName(script.toFile().getName());
    tool.generate();
    TeaVMProblemRenderer.describeProblems(
        tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), tool.getLog());
    if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
      throw new IllegalStateException(
          "The pupils' page reaches code that a browser cannot run. The calls are listed above:"
              + " avoid them, or add a patch or a stand-in under host/src/browser.");
    }
    return tool;
  }
}
