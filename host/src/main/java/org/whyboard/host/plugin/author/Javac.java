package org.whyboard.host.plugin.author;

import static org.whyboard.host.text.Messages.PLUGIN_AUTHOR;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.pf4j.processor.ExtensionAnnotationProcessor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * The JDK's compiler. A runtime without one cannot even load this class: see {@link PluginBuilder}.
 */
final class Javac {
  private static final int MOST_ERRORS = 10;
  private static final String FROM_PROCESSOR = "compiler.err.proc.messager";

  private Javac() {}

  static List<CompilerError> compile(List<Path> files, String classPath, Path output)
      throws IOException {
    List<Source> sources = new ArrayList<>();
    for (Path file : files) {
      sources.add(new Source(file, PluginProject.text(file)));
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options = new ArrayList<>(forJava17());
    options.addAll(List.of("-g", "-sourcepath", "", "-cp", classPath, "-d", output.toString()));
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(found, null, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(Writer.nullWriter(), manager, found, options, null, sources);
      task.setProcessors(List.of(new ExtensionAnnotationProcessor()));
      if (task.call()) {
        return List.of();
      }
    }
    List<CompilerError> errors =
        found.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            // PF4J's processor speaks first, but mostly of what the compiler's own errors cause.
            .sorted(Comparator.comparing(error -> FROM_PROCESSOR.equals(error.getCode())))
            .limit(MOST_ERRORS)
            .map(Javac::readable)
            .toList();
    return errors.isEmpty()
        ? List.of(new CompilerError(PLUGIN_AUTHOR.text("compiler-failed"), ""))
        : errors;
  }

  /** The packaged runtime has a compiler but not the record of old APIs that --release reads. */
  private static List<String> forJava17() {
    return Files.exists(Path.of(System.getProperty("java.home"), "lib", "ct.sym"))
        ? List.of("--release", "17")
        : List.of("-source", "17", "-target", "17");
  }

  private static CompilerError readable(Diagnostic<? extends JavaFileObject> error) {
    String message =
        error
            .getMessage(Language.current())
            .replaceAll("\\b(?:java\\.lang|java\\.util|org\\.whyboard\\.rules)\\.(?=[A-Z])", "")
            .replaceAll("\\R\\s*location:.*", "")
            .replaceAll("\\R\\s*symbol:", ":")
            .replaceAll("\\s*\\R\\s*", "; ")
            .replaceAll(" +", " ");
    if (!(error.getSource() instanceof Source source) || error.getPosition() == Diagnostic.NOPOS) {
      return new CompilerError(Text.verbatim(message), "");
    }
    return new CompilerError(
        PLUGIN_AUTHOR.text(
            "compiler-error", source.file, String.valueOf(error.getLineNumber()), message),
        source.excerpt((int) error.getPosition()));
  }

  /** Decoded by us, since javac rejects the byte-order mark that Notepad may add. */
  private static final class Source extends SimpleJavaFileObject {
    private final Path file;
    private final String text;

    Source(Path file, String text) {
      super(file.toUri(), Kind.SOURCE);
      this.file = file;
      this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    String excerpt(int position) {
      int at = Math.min(position, text.length());
      int start = text.lastIndexOf('\n', at - 1) + 1;
      int end = text.indexOf('\n', at);
      String line = text.substring(start, end < 0 ? text.length() : end).replace('\t', ' ');
      int indent = line.length() - line.stripLeading().length();
      return line.strip() + "\n" + " ".repeat(Math.max(0, at - start - indent)) + "^";
    }
  }
}
