package org.whyboard.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.whyboard.embed.WhyboardPanel;
import org.whyboard.rules.Game;

/**
 * Compares the public signatures of the rules API, the plugins' hooks and the embeddable panel with
 * the released ones. A line of the record is never removed or changed; an addition is copied into
 * it from {@code target/public-api.txt}, and must not be an abstract method of a released type.
 */
class PublicApiTest {
  private static final Path RECORD = Path.of("src/test/resources/public-api.txt");

  @Test
  void signaturesAreAsRecorded() throws IOException, ClassNotFoundException {
    Set<String> current = currentSignatures();
    Files.write(Files.createDirectories(Path.of("target")).resolve("public-api.txt"), current);
    List<String> released = Files.readAllLines(RECORD);
    assertThat(released.stream().filter(line -> !current.contains(line)))
        .as("released signatures that are gone")
        .isEmpty();
    assertThat(current.stream().filter(line -> !released.contains(line)))
        .as("new public signatures: make them internal, or add them to " + RECORD)
        .isEmpty();
  }

  private static Set<String> currentSignatures() throws IOException, ClassNotFoundException {
    List<JavaClass> types = new ArrayList<>(ArchitectureTest.classesBeside(Game.class));
    ArchitectureTest.classesBeside(WhyboardPanel.class).stream()
        .filter(type -> type.getPackageName().equals("org.whyboard.embed"))
        .forEach(types::add);
    List<URL> jars = new ArrayList<>();
    for (Path jar : BundledJars.all()) {
      jars.add(jar.toUri().toURL());
      try (JarFile file = new JarFile(jar.toFile())) {
        types.addAll(new ClassFileImporter().importJar(file));
      }
    }
    Set<String> lines = new TreeSet<>();
    try (URLClassLoader loader =
        new URLClassLoader(jars.toArray(new URL[0]), PublicApiTest.class.getClassLoader())) {
      for (JavaClass type : types) {
        describe(Class.forName(type.getName(), false, loader), lines);
      }
    }
    return lines;
  }

  private static void describe(Class<?> type, Set<String> lines) {
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
      if (!isVisible(outer.getModifiers())) {
        return;
      }
    }
    String name = type.getName();
    lines.add(name + ": " + brief(type.toGenericString()));
    List<Type> supertypes = new ArrayList<>(List.of(type.getGenericInterfaces()));
    if (type.getGenericSuperclass() != null && type.getSuperclass() != Object.class) {
      supertypes.add(type.getGenericSuperclass());
    }
    supertypes.forEach(parent -> lines.add(name + ": is a " + brief(parent.getTypeName())));
    List<Member> members = new ArrayList<>(List.of(type.getDeclaredFields()));
    members.addAll(List.of(type.getDeclaredConstructors()));
    members.addAll(List.of(type.getDeclaredMethods()));
    for (Member member : members) {
      if (isVisible(member.getModifiers()) && !member.isSynthetic()) {
        String signature =
            member instanceof Field field
                ? field.toGenericString()
                : ((Executable) member).toGenericString();
        lines.add(name + ": " + brief(signature.replace(name + ".", "")));
      }
    }
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String brief(String signature) {
    return signature.replace("org.whyboard.rules.", "").replace("java.lang.", "");
  }
}
