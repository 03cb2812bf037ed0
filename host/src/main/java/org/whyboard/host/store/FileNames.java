package org.whyboard.host.store;

import static org.whyboard.host.text.Messages.STORE;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.whyboard.rules.InputException;

/** Turns a name that came from a user or from the system into a path, and makes names for files. */
public final class FileNames {
  /** What Java makes of the bytes of a name that its locale cannot read. */
  private static final char UNREADABLE = '\uFFFD';

  private static final int LONGEST_TITLE = 60;
  private static final String DEVICE =
      "(?is)(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\\$|conout\\$) *(\\..*)?";

  private FileNames() {}

  /** Returns the path, or throws an InputException that says what is wrong with the name. */
  public static Path path(String name) {
    // A script's unset variable must not come to mean the current folder.
    if (name.isEmpty()) {
      throw STORE.error("name.invalid", name);
    }
    Path path = parse(name);
    if (name.indexOf(UNREADABLE) >= 0 && !Files.exists(path)) {
      throw notInLocale(name);
    }
    if (!path.isAbsolute()) {
      // Java looks for it under the current folder's name, which may be the one at fault.
      parse(System.getProperty("user.dir", ""));
    }
    return path;
  }

  /** Turns a title into a name that every system accepts, with or without an extension. */
  public static String fromTitle(String title) {
    String name = title.replaceAll("[\\p{Cntrl}\\\\/:*?\"<>|\\s]+", " ").replaceFirst("^[. ]+", "");
    int letters = Math.min(LONGEST_TITLE, name.codePointCount(0, name.length()));
    name = name.substring(0, name.offsetByCodePoints(0, letters)).replaceFirst("[. ]+$", "");
    if (name.isEmpty()) {
      return "Whyboard";
    }
    return isDevice(name) ? "_" + name : name;
  }

  /** Returns whether Windows takes a name, such as "con" or "Aux.pdn", for a device. */
  public static boolean isDevice(String name) {
    return name.matches(DEVICE);
  }

  /** Returns the name under which files about a plugin or a game are kept. */
  public static String fromId(String id) {
    return fromId(id, Platform.current());
  }

  /** Elsewhere an id such as "aux" may have had its files since 1.0.0. */
  static String fromId(String id, Platform platform) {
    return platform.isWindows() && isDevice(id) ? "_" + id : id;
  }

  /** Returns whether two paths lead to one file, by whatever name or link. */
  public static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }

  private static Path parse(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      // Windows has Unicode names whatever the locale, and says where the bad character is.
      boolean locale = e.getIndex() < 0 && !charset().newEncoder().canEncode(name);
      throw locale ? notInLocale(name) : STORE.error("name.invalid", name);
    }
  }

  private static InputException notInLocale(String name) {
    String locale = "LANG=";
    for (String variable : new String[] {"LANG", "LC_CTYPE", "LC_ALL"}) {
      String value = System.getenv(variable);
      locale = value == null || value.isEmpty() ? locale : variable + "=" + value;
    }
    String key = Encoding.isUnicode(charset()) ? "name.not-unicode" : "name.locale";
    return STORE.error(key, name, locale, charset().name());
  }

  private static Charset charset() {
    return Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
  }
}
