package org.whyboard.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;

class PackagingTest {
  private static final String BEFORE = "MZ\u0090\0\u00ff";
  private static final String AFTER = "\0\u00e9\r\n";

  @TempDir Path folder;

  private Path jdk(String version, String processor, String programs) throws IOException {
    Files.writeString(
        folder.resolve("release"),
        "JAVA_VERSION=\"" + version + "\"\r\nOS_ARCH=\"" + processor + "\"\r\n");
    Path bin = Files.createDirectories(folder.resolve("bin"));
    for (String program : programs.split(" ")) {
      Files.createFile(bin.resolve(program));
    }
    return folder;
  }

  @ParameterizedTest
  @CsvSource({"17.0.18, x86_64, 17", "25, amd64, 25"})
  void aWindowsJdkNamesTheArchive(String version, String processor, int feature)
      throws IOException {
    Jdk jdk = Jdk.forWindows(jdk(version, processor, "java.exe jlink.exe jpackage.exe"));

    assertThat(jdk.label()).isEqualTo("windows-x64");
    assertThat(jdk.feature()).isEqualTo(feature);
    assertThat(jdk.tool("jlink")).exists();
  }

  @ParameterizedTest
  @CsvSource({
    "17.0.1, x86_64, java jlink jpackage, is not a JDK for Windows",
    "17.0.1, x86_64, java.exe, is only a runtime",
    "1.8.0_412, amd64, java.exe, needs 17 or later",
    "21.0.2, aarch64, java.exe jlink.exe jpackage.exe, Take a JDK for x64"
  })
  void anotherJdkIsRefusedWithTheCause(
      String version, String processor, String programs, String cause) throws IOException {
    Path home = jdk(version, processor, programs);

    assertThatThrownBy(() -> Jdk.forWindows(home)).hasMessageContainingAll(home.toString(), cause);
  }

  @Test
  void aWrongPathIsNamed() {
    assertThatThrownBy(() -> Jdk.forWindows(folder.resolve("jdk.zip")))
        .hasMessageContaining("jdk.zip is not a folder");
    assertThatThrownBy(() -> Jdk.forWindows(folder)).hasMessageContaining("is not a JDK.");
  }

  @Test
  void missingWineIsNamedWithHowToGetIt() {
    assertThatThrownBy(() -> new Wine(folder, program -> false))
        .hasMessageContaining("apt-get install wine");
  }

  @ParameterizedTest
  @CsvSource({"17, candle.exe, msi", "23, wix.exe,", "24, wix.exe, msi", "24, nothing,"})
  void theNewWixCountsOnlyWhereJpackageTakesIt(int feature, String tool, String type) {
    assertThat(Platform.WINDOWS.installerType(feature, tool::equals)).isEqualTo(type);
  }

  @Test
  void linksAreKeptOnlyWhereASignatureCoversThem() {
    assertThat(Platform.MAC.archiver("a", "in", "W")).startsWith("tar", "-czf", "a.tar.gz");
    assertThat(Platform.LINUX.archiver("a", "in", "W")).startsWith("tar", "-czhf", "a.tar.gz");
  }

  @Test
  void aPortableLinuxLauncherAsksNoPackageManager() throws IOException {
    Path launcher = launcher("dpkg -S '%s'\0rpm --queryformat x\0dpkgH\u0089g -S");

    LinuxLauncher.skipPackageLookup(launcher);

    assertThat(Files.readString(launcher, StandardCharsets.ISO_8859_1))
        .isEqualTo(BEFORE + "#pkg -S '%s'\0#pm --queryformat x\0#pkgH\u0089g -S" + AFTER);
  }

  private Path launcher(String manifest) throws IOException {
    return Files.writeString(
        folder.resolve("a.exe"), BEFORE + manifest + AFTER, StandardCharsets.ISO_8859_1);
  }

  @Test
  void aLauncherGetsUtf8AndKeepsItsOtherSettingsAndItsLayout() throws Exception {
    String manifest =
        "<assembly xmlns:v3=\"urn:v3\"><description>A launcher</description>"
            + "<supportedOS Id=\"1\"></supportedOS>".repeat(7)
            + "<v3:windowsSettings><dpiAware>true</dpiAware></v3:windowsSettings></assembly>";
    Path launcher = launcher(manifest);

    WindowsManifest.useUtf8(launcher);

    String bytes = Files.readString(launcher, StandardCharsets.ISO_8859_1);
    assertThat(bytes).startsWith(BEFORE).endsWith(AFTER).hasSameSizeAs(BEFORE + manifest + AFTER);
    String edited = bytes.substring(BEFORE.length(), bytes.length() - AFTER.length());
    var xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(edited)));
    Node codePage = xml.getElementsByTagName("activeCodePage").item(0);
    assertThat(codePage.getTextContent()).isEqualTo("UTF-8");
    assertThat(codePage.getPreviousSibling().getTextContent()).isEqualTo("true");
    assertThat(xml.getElementsByTagName("supportedOS").getLength()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({"no manifest", "<assembly a=\"1\"><windowsSettings>x</windowsSettings></assembly>"})
  void aLauncherWithNoRoomForItStopsTheBuild(String manifest) throws IOException {
    Path launcher = launcher(manifest);

    assertThatThrownBy(() -> WindowsManifest.useUtf8(launcher)).hasMessageContaining("a.exe");
  }
}
