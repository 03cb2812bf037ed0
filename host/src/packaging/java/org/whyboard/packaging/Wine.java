package org.whyboard.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A Windows of its own for one build, which leaves the user's Wine alone and needs no display. */
final class Wine {
  private static final String DRIVERS = "HKCU\\Software\\Wine\\Drivers";

  private final Path prefix;
  private final Tools tools;

  /** Starts nothing yet. */
  Wine(Path work, Predicate<String> exists) throws IOException {
    if (!exists.test("wine") || !exists.test("wineserver")) {
      throw new PackagingException(
          "Wine runs the Windows JDK's tools, but wine and wineserver are not both on the path. "
              + "On Debian or Ubuntu: apt-get install wine wine64");
    }
    prefix = Files.createTempDirectory("whyboard-wine");
    tools =
        new Tools(
            work,
            List.of("wine"),
            Map.of(
                "WINEPREFIX", prefix.toString(),
                "WINEARCH", "win64",
                "WINEDEBUG", "-all",
                // Or Wine offers to download .NET and a browser, and adds to the user's menus.
                "WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=",
                "LC_ALL", "C.UTF-8"));
  }

  Tools start(Jdk jdk) throws IOException, InterruptedException {
    // This driver's windows are painted, and shown nowhere. It counts from Wine's next start.
    tools.run(List.of("reg", "add", DRIVERS, "/v", "Graphics", "/d", "null", "/f"));
    tools.run(List.of("winecfg", "-v", "win10"));
    awaitEnd();
    // As drives, the JDK and the build have names that every code page can spell.
    Files.createSymbolicLink(prefix.resolve("dosdevices/j:"), jdk.home());
    Files.createSymbolicLink(prefix.resolve("dosdevices/w:"), tools.folder().resolve(".."));
    return tools;
  }

  void stop() throws IOException, InterruptedException {
    tools.run(List.of("wineboot", "--kill"));
    awaitEnd();
    Folders.delete(prefix);
  }

  private void awaitEnd() throws IOException, InterruptedException {
    new Tools(tools.folder(), List.of(), tools.environment()).run(List.of("wineserver", "--wait"));
  }
}
