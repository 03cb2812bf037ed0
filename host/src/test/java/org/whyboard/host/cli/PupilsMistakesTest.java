package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;

/** What goes wrong in a lesson between {@code plugin new} and {@code plugin install}. */
class PupilsMistakesTest {
  private static final String RULES = "java/minevariant/MineVariant.java";
  private static final String WORDS = "resources/minevariant/MineVariant.properties";
  private static final String DESCRIPTOR = "resources/plugin.properties";

  @TempDir Path root;

  @BeforeEach
  void startAVariant() {
    assertThat(plugin("new", path("mine"), "--from", "Outwit").status()).isZero();
  }

  @Test
  void puttingYourNameOnAnInstalledVariantIsAnUpdate() throws IOException {
    assertThat(buildAndInstall().out()).contains("Installed").doesNotContain("Note:");
    edit(DESCRIPTOR, "Unnamed author", "Group 1");

    assertThat(buildAndInstall().out()).contains("Group 1", "Updated");

    edit(DESCRIPTOR, "Group 1", "Group 2");
    plugin("build", path("mine"), "-o", path("other.jar"));
    assertThat(plugin("install", path("other.jar"), "--yes").err()).contains("already taken");
    assertThat(plugin("remove", "MINE").status()).isZero();
  }

  @Test
  void namingTheFolderPointsToItsJar() {
    for (String action : new String[] {"install", "check"}) {
      CliRun run = plugin(action, path("mine"));

      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("plugin build", path("mine/target/mine.jar"));
      assertThat(plugin(action, path("mine/src")).err()).contains("is a folder");
    }
  }

  @Test
  void buildingNeverOverwritesAnotherKindOfFile() {
    assertThat(plugin("build", path("mine"), "-o", path("mine/pom.xml")).status()).isEqualTo(2);
    assertThat(root.resolve("mine/pom.xml")).content().startsWith("<?xml");
  }

  @Test
  void keepingTheBaseGamesIdIsNamedAsTheCause() throws IOException {
    edit(RULES, "return \"mine\"", "return super.id()");

    assertThat(buildAndInstall().err()).hasLineCount(1).contains("“outwit”", "id()");
  }

  @Test
  void takingTheBasePluginsIdIsNamedAsTheCause() throws IOException {
    edit(DESCRIPTOR, "plugin.id=mine", "plugin.id=outwit");
    Path jar = ProbeJar.withId("outwit").set("plugin.dependencies", "outwit").writeIn(root);

    assertThat(plugin("build", path("mine")).err()).contains("already taken");
    assertThat(plugin("check", jar.toString()).err()).contains("already taken");
    assertThat(plugin("install", jar.toString(), "--yes").err()).contains("taken by Outwit");
  }

  @Test
  void aGameThatIsNotPublicIsToldSo() throws IOException {
    edit(RULES, "public class", "class");

    assertThat(buildAndInstall().err()).contains("MineVariant", "must be public");
  }

  @Test
  void aSpaceInARulesIdComesBeforeTheTextsThatItHides() throws IOException {
    edit(RULES, "closed-a4", "closed a4");

    assertThat(buildAndInstall().err()).startsWith("The rule id \"closed a4\" cannot have a space");
  }

  @Test
  void aStrayBackslashNamesItsFile() throws IOException {
    edit(WORDS, "A closed square", "C:\\users");

    CliRun run = plugin("build", path("mine"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("MineVariant.properties", "backslash");
  }

  @Test
  void theFirstCompilerErrorIsTheCause() throws IOException {
    edit(DESCRIPTOR, "dependencies=outwit", "dependencies=");

    assertThat(plugin("build", path("mine")).err().lines().findFirst().orElseThrow())
        .contains("package org.whyboard.outwit does not exist");
  }

  private CliRun buildAndInstall() {
    assertThat(plugin("build", path("mine")).err()).isEmpty();
    return plugin("install", path("mine/target/mine.jar"), "--yes");
  }

  private void edit(String name, String old, String fresh) throws IOException {
    Path file = root.resolve("mine/src/main").resolve(name);
    assertThat(file).content().contains(old);
    Files.writeString(file, Files.readString(file).replace(old, fresh));
  }

  private String path(String name) {
    return root.resolve(name).toString();
  }

  private CliRun plugin(String... arguments) {
    String[] all = new String[arguments.length + 1];
    all[0] = "plugin";
    System.arraycopy(arguments, 0, all, 1, arguments.length);
    return CliRun.of(root.resolve("data"), all);
  }

  @Test
  void aBlankGameIsNoVariant() {
    CliRun both = plugin("new", path("other"), "--blank", "--from", "outwit");

    assertThat(both.status()).isEqualTo(2);
    assertThat(both.err()).hasLineCount(1).contains("Choose one", "--blank", "--from");
    assertThat(root.resolve("other")).doesNotExist();
    assertThat(plugin("build", path("mine"), "--blank").err()).contains("belong to “plugin new”");
    assertThat(plugin("new", path("mine"), "--blank").err()).contains("not an empty folder");
  }
}
